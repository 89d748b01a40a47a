import type { Routine } from "../../content/schema/monsters.ts";
import { pickFrom } from "../../dice/stream.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { makeCheck } from "../creature/checks.ts";
import { compulsionOn, isHelpless } from "../creature/conditions.ts";
import { who } from "../events.ts";
import type { Square } from "../geometry.ts";
import { pathTo } from "../geometry.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Intent } from "../state/fight.ts";
import type { Actor } from "../traits/hooks.ts";
import { hookOf, traitsOf } from "../traits/registry.ts";
import { monsterStrikes } from "./attack.ts";
import { canSee, inReach, type Moves, occupantsOf, takePlaceAgainst, withRoom } from "./field.ts";
import { blunder, driveBack, isAtHomeIn, knockDown } from "./hazards.ts";
import { intentOf } from "./intents.ts";
import { prowl, shift } from "./moving.ts";
import { Planner, routineFor, shortlist, THREW_IN } from "./plans.ts";
import { quarry } from "./quarry.ts";
import { fetchHelp } from "./reinforcements.ts";
import { heaviestOf } from "./routines.ts";
import { interpose } from "./stances.ts";
import { footingAt, isDoorway } from "./terrain.ts";
import { bracingCheck } from "./tricks.ts";
import { BROKEN } from "./wind-ups.ts";

function attackWith(actor: Actor, routine: Routine, first: Creature, targets: Creature[], great = false): void {
  const { game, fight, monster } = actor;
  const { strikes, shots, slow } = routine;
  const blow = { missile: shots !== undefined, parting: false, great };
  const spread = hookOf(game, monster, "spread")?.(first, targets);
  const most = hookOf(game, monster, "strikesLeft")?.(monster, strikes.length) ?? Infinity;
  takePlaceAgainst(fight, first);
  if (blow.missile) monster.tally.shots = (monster.tally.shots ?? 0) + 1;
  if (slow) monster.tally[THREW_IN] = fight.round;
  let made = 0;
  for (const strike of great ? heaviestOf(strikes) : strikes) {
    const target = spread?.[made % spread.length] ?? first;
    if (made++ < most && target.hp > 0) monsterStrikes(game, monster, target, strike, blow);
  }
  for (const trait of traitsOf(game, monster)) trait.afterAttacking?.(actor);
}

/** On open ground anyone can be got at, and a monster may shoot as the sides first meet. */
function engageInTheOpen(actor: Actor, targets: Creature[]): void {
  const { game, fight } = actor;
  const routine = routineFor(actor, fight.round === 1 ? "either" : "melee", fight.round);
  const within = withRoom(game, fight, targets);
  if (!routine || within.length === 0) return;
  const marks = shortlist(actor, within);
  attackWith(actor, routine, (marks.length === 1 && marks[0]) || pickFrom(game.dice, marks), within);
}

/** A taunted monster takes the straight way, and whatever lies on it. Returns whether it came to grief. */
function rushHeadlong({ game, fight, monster }: Actor, moves: Moves, to: Square): boolean {
  for (const at of pathTo(moves.reached, to)) {
    const { hazard } = footingAt(game, fight, at);
    if (!hazard || isAtHomeIn(game, monster, hazard) || !moves.canStop(at)) continue;
    if (prowl(game, fight, monster, at)) blunder(game, fight, monster, hazard);
    return true;
  }
  return false;
}

/** A hero who is driven from a doorway is bowled over, and lets the monster through. */
function barge({ game, fight, monster }: Actor, hero: Hero): void {
  const from = hero.at;
  const passed = !makeCheck(game, bracingCheck(game, hero, monster));
  const variant = passed ? "shove-passed" : "shove-failed";
  game.emit({ type: "tactic", variant, who: who(monster), target: who(hero), ruling: "shoving" });
  if (!passed || from === null) return;
  driveBack(game, fight, monster, hero);
  if (!isDoorway(game, from)) return;
  knockDown(game, fight, hero);
  if (occupantsOf(game, fight, from).length === 0) shift(game, fight, monster, from);
}

/** Carries out a blow, a shot or a shove. Returns false if it has become impossible. */
function press(actor: Actor, intent: Intent, targets: Creature[]): boolean {
  const { game, fight, monster } = actor;
  const mark = targets.find(({ id }) => id === intent.target);
  const routine = routineFor(actor, intent.missile ? "missile" : "melee", fight.round);
  if (!mark || !routine) return false;
  const planner = new Planner(actor, fight.round);
  const post = intent.missile ? planner.perchFor(mark) : planner.postBy(mark);
  // Pressed too close to shoot, it draws on the same hero.
  if (post === undefined) return intent.missile === true && press(actor, { ...intent, missile: false }, targets);
  if (intent.goaded && rushHeadlong(actor, planner.moves, post)) return true;
  if (!prowl(game, fight, monster, post)) return true;
  const target = interpose(game, fight, mark);
  const within = targets.filter((each) => (intent.missile ? canSee(fight, monster, each) : inReach(monster, each)));
  if (intent.kind === "shove" && target.side === "party") barge(actor, target);
  else attackWith(actor, routine, target, within, intent.windUp !== undefined);
  return true;
}

/** It attacks one of these as best it can, with no warning given. */
export function engage(actor: Actor, targets: Creature[]): void {
  const { game, fight, monster } = actor;
  if (fight.open) {
    engageInTheOpen(actor, targets);
    return;
  }
  const intent = new Planner(actor, fight.round).attack(targets);
  if (intent.kind === "attack") press(actor, intent, targets);
  else if (intent.from !== undefined) prowl(game, fight, monster, intent.from);
}

/** A great blow lands where the hero stood when it was wound up, or on nobody. */
function bringDown(actor: Actor, intent: Intent): void {
  const { game, fight, monster } = actor;
  const marks = quarry(actor).filter((hero) => inReach(monster, hero) && fight.stances[hero.id]?.kind !== "fall-back");
  if (!press(actor, intent, marks))
    game.emit({ type: "tactic", variant: "dodged", who: who(monster), ruling: "wind-ups" });
}

function follow(actor: Actor, intent: Intent): void {
  const { game, fight, monster } = actor;
  const targets = quarry(actor);
  if (intent.kind === "help") fetchHelp(actor);
  else if (intent.kind === "attack" && intent.windUp) bringDown(actor, intent);
  else if (intent.windUp) game.emit({ type: "tactic", variant: "dodged", who: who(monster), ruling: "wind-ups" });
  else if (intent.target) {
    if (intent.byTrait || !press(actor, intent, targets)) engage(actor, targets);
  } else if (targets.some((hero) => inReach(monster, hero))) engage(actor, targets);
  else {
    // It showed no attack, so it only closes in, even if a way to strike has opened since.
    const { from } = new Planner(actor, fight.round).attack(targets);
    if (from !== undefined) prowl(game, fight, monster, from);
  }
}

export function monsterTurn(actor: Actor): void {
  const { game, fight, monster } = actor;
  if (isHelpless(game, monster)) return;
  const compulsion = compulsionOn(game, monster);
  if (compulsion) kindOfCondition(game, compulsion).monsterTurn?.(actor, compulsion);
  if (compulsion || monster.at === null) return;
  const traits = traitsOf(game, monster);
  if (fight.open) {
    if (!traits.some((trait) => trait.act?.(actor))) engageInTheOpen(actor, quarry(actor));
    return;
  }
  // A round that was saved half played by an earlier release has no intents.
  const intent = fight.intents[monster.id] ?? intentOf(actor, fight.round);
  if (intent.name === BROKEN.name) return;
  if (!traits.some((trait) => (intent.byTrait || !trait.intends) && trait.act?.(actor))) follow(actor, intent);
}
