import { sum } from "../../base/lists.ts";
import { endOn, isHelpless } from "../creature/conditions.ts";
import { influencesOn, scoreUnder, totalOf } from "../creature/influences.ts";
import { isUnseen } from "../creature/monsters.ts";
import { armourOf, modifierOf, thac0Of } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { rule } from "../game.ts";
import { isLit } from "../light.ts";
import type { Creature } from "../state/creatures.ts";
import { kindOf, traitsOf } from "../traits/registry.ts";
import { bestRoutine } from "./routines.ts";
import { meleeWeapon, missileWeapon } from "./weapons.ts";

/** How an attack is made: by a hero's weapon, or by a monster's strike. */
export interface Blow {
  weapon: string;
  /** The weapon's or the strike's own bonus to hit. */
  plus: number;
  missile: boolean;
  parting: boolean;
}

/** Classic's test, with the house rule that a natural 20 always hits and a 1 always misses. */
export function attackHits(natural: number, modifier: number, thac0: number, ac: number): boolean {
  return natural === 20 || (natural !== 1 && thac0 - (natural + modifier) <= ac);
}

function attackModifier(world: World, attacker: Creature, target: Creature, missile: boolean): number {
  const influences = influencesOn(world, attacker);
  const modifier = totalOf(influences, "attack") + (isHelpless(world, target) ? rule(world, "attack.helpless") : 0);
  if (attacker.side === "monsters")
    return modifier + sum(traitsOf(world, attacker), (trait) => trait.toHit?.(world) ?? 0);
  const blind = isUnseen(world, target) || !isLit(world) ? rule(world, "attack.blind") : 0;
  return modifier + blind + modifierOf(scoreUnder(world, influences, attacker, missile ? "dex" : "str"));
}

export function hitOdds(world: World, attacker: Creature, target: Creature, missile = false): number {
  const plus =
    attacker.side === "party"
      ? (missile ? missileWeapon : meleeWeapon)(world, attacker)?.plus
      : bestRoutine(kindOf(world, attacker), attacker, ({ shots }) => !shots)?.strikes[0]?.toHit;
  const modifier = attackModifier(world, attacker, target, missile) + (plus ?? 0);
  const needed = thac0Of(world, attacker) - armourOf(world, target, attacker) - modifier;
  return Math.min(19, Math.max(1, 21 - needed)) / 20;
}

/** Returns the natural roll of a hit, or 0 for a miss. Attacking gives away whoever was unseen. */
export function rollAttack(game: Game, attacker: Creature, target: Creature, blow: Blow): number {
  const modifier = attackModifier(game, attacker, target, blow.missile) + blow.plus;
  const thac0 = thac0Of(game, attacker);
  const ac = armourOf(game, target, attacker);
  // Nobody reads a trial fight, so it does without the words.
  const roll =
    game.recording &&
    game.record("1d20", `${attacker.name} attacks AC ${ac}, ${thac0 - ac - modifier} or more`, "attack", attacker.id);
  const natural = roll ? roll.total : game.dice.die(20);
  const hit = attackHits(natural, modifier, thac0, ac);
  if (roll) {
    const { weapon, missile, parting } = blow;
    roll.label = hit ? "hit" : "miss";
    game.emit({
      type: "attack",
      who: who(attacker),
      target: who(target),
      weapon,
      missile,
      parting,
      natural,
      modifier,
      thac0,
      ac,
      hit,
    });
  }
  endOn(game, attacker, "exposed");
  return hit ? natural : 0;
}
