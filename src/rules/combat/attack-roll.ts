import { sum } from "../../base/lists.ts";
import { noteOf, signed } from "../../base/words.ts";
import { endOn, isHelpless } from "../creature/conditions.ts";
import { influencesOn, scoreUnder, totalOf } from "../creature/influences.ts";
import { isUnseen } from "../creature/monsters.ts";
import { armourOf, modifierOf, thac0Of } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { currentFight, rule } from "../game.ts";
import { isLit } from "../light.ts";
import type { Creature } from "../state/creatures.ts";
import { kindOf, traitsOf } from "../traits/registry.ts";
import type { Edge } from "./edges.ts";
import { edgesOf } from "./edges.ts";
import { bestRoutine } from "./routines.ts";
import { meleeWeapon, missileWeapon } from "./weapons.ts";

/** How an attack is made: by a hero's weapon, or by a monster's strike. */
export interface Blow {
  weapon: string;
  /** The weapon's or the strike's own bonus to hit. */
  plus: number;
  missile: boolean;
  parting: boolean;
  /** It was wound up for, and is surer and heavier. */
  great?: boolean;
}

type Manner = Pick<Blow, "plus" | "missile" | "great">;

/** Classic's test, with the house rule that a natural 20 always hits and a 1 always misses. */
export function attackHits(natural: number, modifier: number, thac0: number, ac: number): boolean {
  return natural === 20 || (natural !== 1 && thac0 - (natural + modifier) <= ac);
}

/** Adds up all that bears on an attack. Given a list, it also puts each part there by name. */
function attackModifier(world: World, attacker: Creature, target: Creature, blow: Manner, parts?: Edge[]): number {
  const influences = influencesOn(world, attacker);
  const own = totalOf(influences, "attack");
  const helpless = isHelpless(world, target) ? rule(world, "attack.helpless") : 0;
  const great = blow.great ? rule(world, "foes.great-blow") : 0;
  let [nature, blind] = [0, 0];
  if (attacker.side === "monsters") nature = sum(traitsOf(world, attacker), (trait) => trait.toHit?.(world) ?? 0);
  else {
    nature = modifierOf(scoreUnder(world, influences, attacker, blow.missile ? "dex" : "str"));
    blind = isUnseen(world, target) || !isLit(world) ? rule(world, "attack.blind") : 0;
  }
  parts?.push(
    [attacker.side === "monsters" ? "its nature" : blow.missile ? "Dexterity" : "Strength", nature],
    ["weapon", blow.plus],
    ...influences.map((each): Edge => ["name" in each ? String(each.name) : "magic", each.attack ?? 0]),
    ["helpless", helpless],
    ["blind", blind],
    ["great blow", great],
  );
  return own + helpless + great + nature + blind + blow.plus;
}

const NO_EDGES: Edge[] = [];

function edgesNow(world: World, attacker: Creature, target: Creature, missile: boolean): Edge[] {
  const fight = currentFight(world);
  return !fight || fight.open ? NO_EDGES : edgesOf(world, fight, attacker, target, missile);
}

const worthOf = (edges: readonly Edge[]): number => sum(edges, (edge) => edge[1]);

/** The odds of a blow, from where the two now stand. */
export function blowOdds(world: World, attacker: Creature, target: Creature, blow: Manner): number {
  const modifier =
    attackModifier(world, attacker, target, blow) + worthOf(edgesNow(world, attacker, target, blow.missile));
  const needed = thac0Of(world, attacker) - armourOf(world, target, attacker) - modifier;
  return Math.min(19, Math.max(1, 21 - needed)) / 20;
}

export function hitOdds(world: World, attacker: Creature, target: Creature, missile = false): number {
  const plus =
    attacker.side === "party"
      ? (missile ? missileWeapon : meleeWeapon)(world, attacker)?.plus
      : bestRoutine(kindOf(world, attacker), attacker, ({ shots }) => !shots)?.strikes[0]?.toHit;
  return blowOdds(world, attacker, target, { plus: plus ?? 0, missile });
}

const workings = (thac0: number, parts: readonly Edge[]): string =>
  noteOf(`THAC0 ${thac0}`, ...parts.map(([name, amount]) => amount !== 0 && `${name} ${signed(amount)}`));

/** Returns the natural roll of a hit, or 0 for a miss. Attacking gives away whoever was unseen. */
export function rollAttack(game: Game, attacker: Creature, target: Creature, blow: Blow): number {
  // Nobody reads a trial fight, so it does without the words.
  const parts: Edge[] | undefined = game.recording ? [] : undefined;
  const edges = edgesNow(game, attacker, target, blow.missile);
  const modifier = attackModifier(game, attacker, target, blow, parts) + worthOf(edges);
  const thac0 = thac0Of(game, attacker);
  const ac = armourOf(game, target, attacker);
  const attacks = blow.parting ? "'s parting blow at" : " attacks";
  const roll =
    parts &&
    game.record(
      "1d20",
      `${attacker.name}${attacks} AC ${ac}, ${thac0 - ac - modifier} or more (${workings(thac0, [...parts, ...edges])})`,
      "attack",
      attacker.id,
    );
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
      ...(edges.length > 0 && { edges: edges.map(([name]) => name) }),
      ...(blow.great && { great: true }),
    });
  }
  endOn(game, attacker, "exposed");
  return hit ? natural : 0;
}
