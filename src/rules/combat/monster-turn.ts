import { best } from "../../base/lists.ts";
import type { Routine } from "../../content/schema/monsters.ts";
import { pickFrom } from "../../dice/stream.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { compulsionOn, isHelpless } from "../creature/conditions.ts";
import { half, moveOf } from "../creature/stats.ts";
import type { Creature } from "../state/creatures.ts";
import type { Actor } from "../traits/hooks.ts";
import { THIS_FIGHT } from "../traits/hooks.ts";
import { hookOf, kindOf, traitsOf, traitsOfKind } from "../traits/registry.ts";
import { monsterStrikes } from "./attack.ts";
import { apart, canSee, inReach, Moves, takePlaceAgainst, withRoom } from "./field.ts";
import { quarry } from "./quarry.ts";
import { bestRoutine } from "./routines.ts";

const THREW_IN = `${THIS_FIGHT}threw-in`;

function routineFor(actor: Actor, sort: "melee" | "missile" | "either"): Routine | undefined {
  const { game, fight, monster } = actor;
  const kind = kindOf(game, monster);
  return bestRoutine(kind, monster, (routine) => {
    for (const trait of traitsOfKind(kind)) if (trait.forgoes?.(actor, routine)) return false;
    if (routine.shots === undefined) return sort !== "missile";
    const ready = !routine.slow || monster.tally[THREW_IN] !== fight.round - 1;
    return sort !== "melee" && ready && (monster.tally.shots ?? 0) < routine.shots;
  });
}

function chooseTarget(actor: Actor, within: Creature[]): Creature {
  const { game, monster } = actor;
  let targets = within;
  for (const trait of traitsOf(game, monster)) targets = trait.prefers?.(targets) ?? targets;
  const singledOut = hookOf(game, monster, "singlesOut")?.(actor, targets);
  if (singledOut) return singledOut;
  for (const target of targets) if (target.id === monster.facing) return target;
  return pickFrom(game.dice, targets);
}

function attackWith(actor: Actor, { strikes, shots, slow }: Routine, targets: Creature[]): void {
  const { game, fight, monster } = actor;
  const blow = { missile: shots !== undefined, parting: false };
  const first = chooseTarget(actor, targets);
  const spread = hookOf(game, monster, "spread")?.(first, targets);
  const most = hookOf(game, monster, "strikesLeft")?.(monster, strikes.length) ?? Infinity;
  takePlaceAgainst(fight, first);
  if (blow.missile) monster.tally.shots = (monster.tally.shots ?? 0) + 1;
  if (slow) monster.tally[THREW_IN] = fight.round;
  let made = 0;
  for (const strike of strikes) {
    const target = spread?.[made % spread.length] ?? first;
    if (made++ < most && target.hp > 0) monsterStrikes(game, monster, target, strike, blow);
  }
  for (const trait of traitsOf(game, monster)) trait.afterAttacking?.(actor);
}

const speedOf = (actor: Actor): number =>
  hookOf(actor.game, actor.monster, "speed")?.(actor) ?? moveOf(actor.game, actor.monster);

/** Half a move to get at one of these, or else a whole move towards the nearest. Returns whether it can still strike. */
function closeIn(actor: Actor, targets: Creature[]): boolean {
  const { game, fight, monster } = actor;
  const moves = new Moves(game, fight, monster);
  const charge = half(speedOf(actor));
  const reachable = targets.filter((target) => moves.nextTo(target, charge) !== undefined);
  if (reachable.length === 0) {
    const nearest = best(targets, (target) => -apart(monster, target));
    monster.at = (nearest && moves.closingOn(fight, nearest, speedOf(actor))) ?? monster.at;
    return false;
  }
  const least = Math.min(...reachable.map((target) => apart(monster, target)));
  const target = chooseTarget(
    actor,
    reachable.filter((other) => apart(monster, other) === least),
  );
  monster.at = moves.nextTo(target, charge) ?? monster.at;
  monster.facing = target.id;
  return true;
}

/** It strikes whoever is in reach, else shoots, else closes. On open ground it may shoot as the sides first meet. */
export function engage(actor: Actor, targets: Creature[]): void {
  const { fight, monster } = actor;
  const adjacent = (): Creature[] =>
    fight.open ? withRoom(actor.game, fight, targets) : targets.filter((target) => inReach(monster, target));
  if (!fight.open && adjacent().length === 0) {
    const missile = routineFor(actor, "missile");
    const seen = missile ? targets.filter((target) => canSee(fight, monster, target)) : [];
    if (missile && seen.length > 0) attackWith(actor, missile, seen);
    if (seen.length > 0 || !closeIn(actor, targets)) return;
  }
  const routine = routineFor(actor, fight.open && fight.round === 1 ? "either" : "melee");
  const within = adjacent();
  if (routine && within.length > 0) attackWith(actor, routine, within);
}

export function monsterTurn(actor: Actor): void {
  const { game, monster } = actor;
  if (isHelpless(game, monster)) return;
  const compulsion = compulsionOn(game, monster);
  if (compulsion) kindOfCondition(game, compulsion).monsterTurn?.(actor, compulsion);
  else if (monster.at !== null && !traitsOf(game, monster).some((trait) => trait.act?.(actor)))
    engage(actor, quarry(actor));
}
