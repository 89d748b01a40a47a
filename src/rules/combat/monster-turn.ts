import type { Routine } from "../../content/schema/monsters.ts";
import { mean } from "../../dice/odds.ts";
import { pickFrom } from "../../dice/stream.ts";
import { conditionWith, isHelpless } from "../creature/conditions.ts";
import { isGone, removeMonster } from "../creature/harm.ts";
import { kindOf, survivors, traitOf } from "../creature/monsters.ts";
import { half, moveOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import { best, sum } from "../lists.ts";
import type { Creature } from "../state/creatures.ts";
import { runTraits } from "./abilities.ts";
import { type Actor, quarry } from "./actor.ts";
import { monsterStrikes, partingAttack, partingAttackers } from "./attack.ts";
import { apart, canSee, inReach, Moves } from "./field.ts";
import { heldBy } from "./grips.ts";
import { teleport } from "./leaps.ts";

/** What a monster reckons a paralysing or holding hit is worth, in points of damage. */
const WORTH_OF_A_RIDER = 3;

const promise = ({ strikes }: Routine): number =>
  sum(strikes, ({ damage, onHit }) => (damage ? mean(damage) : 0) + (onHit ? WORTH_OF_A_RIDER : 0));

function bestRoutine({ game, monster }: Actor, missile: boolean): Routine | undefined {
  const holding = heldBy(game, monster).length > 0 && traitOf(game, monster, "constricts") !== undefined;
  const usable = kindOf(game, monster).routines.filter(({ shots, strikes }, index) => {
    if (!monster.routines.includes(index) || (holding && strikes.some((strike) => strike.onHit))) return false;
    return missile ? shots !== undefined && (monster.tally.shots ?? 0) < shots : shots === undefined;
  });
  return best(usable, promise);
}

function chooseTarget({ game, fight, monster }: Actor, targets: Creature[]): Creature {
  const attackersOf = (hero: Creature): number =>
    survivors(fight.band).filter(({ facing }) => facing === hero.id).length;
  const mobbed = traitOf(game, monster, "gangs-up") && best(targets, attackersOf);
  if (mobbed && attackersOf(mobbed) > 0) return mobbed;
  return targets.find((hero) => hero.id === monster.facing) ?? pickFrom(game.dice, targets);
}

function attackWith(actor: Actor, routine: Routine, targets: Creature[]): void {
  const { game, monster } = actor;
  const missile = routine.shots !== undefined;
  const first = chooseTarget(actor, targets);
  const spread = traitOf(game, monster, "spreads-attacks")
    ? [first, ...targets.filter((hero) => hero !== first)]
    : [first];
  if (missile) monster.tally.shots = (monster.tally.shots ?? 0) + 1;
  routine.strikes.forEach((strike, index) => {
    const target = spread[index % spread.length] ?? first;
    if (target.hp > 0) monsterStrikes(game, monster, target, strike, { missile, parting: false });
  });
  runTraits(actor, "afterAttacking");
}

function speedOf({ game, fight, monster }: Actor): number {
  const webs = traitOf(game, monster, "webs");
  return webs && monster.at !== null && fight.webs.includes(monster.at) ? webs.move : moveOf(game, monster);
}

function flee(actor: Actor): void {
  const { game, fight, monster } = actor;
  if (traitOf(game, monster, "teleports")) {
    teleport(actor);
    return;
  }
  for (const hero of partingAttackers(game, fight, monster)) partingAttack(game, hero, monster);
  if (isGone(monster)) return;
  removeMonster(game, monster, "fled");
  game.emit({ type: "flight", who: who(monster) });
}

/** It strikes whoever is in reach, else shoots, else closes: half a move and a blow, or a whole move. */
function fightOn(actor: Actor): void {
  const { game, fight, monster } = actor;
  const heroes = quarry(actor);
  const melee = bestRoutine(actor, false);
  const adjacent = (): Creature[] => heroes.filter((hero) => inReach(monster, hero));

  if (adjacent().length === 0) {
    const missile = bestRoutine(actor, true);
    const seen = missile ? heroes.filter((hero) => canSee(fight, monster, hero)) : [];
    if (missile && seen.length > 0) {
      attackWith(actor, missile, seen);
      return;
    }
    const moves = new Moves(game, fight, monster);
    const charge = half(speedOf(actor));
    const reachable = heroes.filter((hero) => moves.nextTo(hero, charge) !== undefined);
    const nearest = best(heroes, (hero) => -apart(monster, hero));
    if (reachable.length === 0) {
      monster.at = (nearest && moves.closingOn(fight, nearest, speedOf(actor))) ?? monster.at;
      return;
    }
    const least = Math.min(...reachable.map((hero) => apart(monster, hero)));
    const target = chooseTarget(
      actor,
      reachable.filter((hero) => apart(monster, hero) === least),
    );
    monster.at = moves.nextTo(target, charge) ?? monster.at;
    monster.facing = target.id;
  }
  if (melee) attackWith(actor, melee, adjacent());
}

export function monsterTurn(actor: Actor): void {
  const { game, monster } = actor;
  if (isHelpless(game, monster)) return;
  if (conditionWith(game, monster, "behaviour")) flee(actor);
  else if (monster.at !== null && !runTraits(actor, "act")) fightOn(actor);
}
