import { best, sum } from "../../base/lists.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { distribution } from "../../dice/odds.ts";
import type { Check } from "../creature/checks.ts";
import { checkOdds, makeCheck } from "../creature/checks.ts";
import { hasCondition, isHelpless } from "../creature/conditions.ts";
import { harm } from "../creature/harm.ts";
import type { Source } from "../creature/source.ts";
import { half, moveOf, strengthOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import type { Fight, OrderOf } from "../state/fight.ts";
import { springTrick } from "../talents/hooks.ts";
import { awardIdea, HARD, VERY_HARD } from "../things/deed.ts";
import { THIS_FIGHT } from "../traits/hooks.ts";
import { kindOf } from "../traits/registry.ts";
import { blowOdds } from "./attack-roll.ts";
import { Moves } from "./field.ts";
import { diceOfHazard, driveBack, knockDown, landingOf, PRONE, stagger } from "./hazards.ts";
import { approach, leftBehind, withdraw } from "./moving.ts";
import { footingAt } from "./terrain.ts";
import { wrestle } from "./wrestling.ts";

// What a hero can do to a foe besides hit it. Each is an ability check, and is done before the rest of the side acts.

/** A big foe is harder to move, and so is one that has fallen for the trick already. One on oil is easier. */
function bulkOf(world: World, fight: Fight, foe: Monster, trick: "shove" | "trip"): number {
  const wise = foe.tally[`${THIS_FIGHT}${trick}`] ? rule(world, "check.again") : 0;
  const large = kindOf(world, foe).large ? rule(world, "check.large") : 0;
  return strengthOf(world, foe) + large + wise + (footingAt(world, fight, foe.at).oil ? rule(world, "check.oil") : 0);
}

/** There is no getting hold of a spirit, a slime or a swarm. */
export const isSolid = (world: World, foe: Monster): boolean =>
  !["spirit", "slime", "swarm"].includes(kindOf(world, foe).type);

export const canBeTripped = (world: World, foe: Monster): boolean =>
  isSolid(world, foe) && !kindOf(world, foe).fly && !hasCondition(foe, PRONE) && !isHelpless(world, foe);

const shovingCheck = (world: World, fight: Fight, hero: Hero, foe: Monster): Check => ({
  hero,
  ability: "str",
  knack: "shove",
  modifier: rule(world, "check.shove") + bulkOf(world, fight, foe, "shove"),
});

export const bracingCheck = (world: World, hero: Hero, foe: Monster): Check => ({
  hero,
  ability: "str",
  modifier: rule(world, "check.brace") + strengthOf(world, foe),
});

export const trippingCheck = (world: World, fight: Fight, hero: Hero, foe: Monster): Check => ({
  hero,
  ability: "dex",
  knack: "trip",
  modifier: rule(world, "check.trip") + bulkOf(world, fight, foe, "trip") + (kindOf(world, foe).quadruped ? HARD : 0),
});

export const stuntCheck = (world: World, hero: Hero, ability: Ability, foe: Monster): Check => ({
  hero,
  ability,
  modifier: Math.min(VERY_HARD, rule(world, "check.stunt") + strengthOf(world, foe)),
});

/** Of the squares that a hero could shove from, the one that sends the foe into the worst. */
export function shovingPost(world: World, fight: Fight, hero: Hero, foe: Monster, moves?: Moves): Square | undefined {
  const posts = (moves ?? new Moves(world, fight, hero)).postsBy(foe, half(moveOf(world, hero)));
  return best(posts, (at) => {
    const { hazard, slams } = landingOf(world, fight, at, foe);
    const grief = hazard ? (diceOfHazard(world, hazard) ? 6 : 4) : slams ? 2 : 0;
    return grief - 3 * leftBehind(world, fight, hero, at).length - (footingAt(world, fight, at).blaze ? 9 : 0);
  });
}

/** Rolls for a trick, and tells how it went. */
export function tryTrick(
  game: Game,
  trick: "shove" | "trip" | "topple" | "stunt",
  check: Check,
  foe: Creature,
  thing?: string,
): boolean {
  const passed = makeCheck(game, check);
  const ruling = { shove: "shoving", trip: "shoving", topple: "toppling", stunt: "stunts" }[trick];
  const variant = `${trick}-${passed ? "passed" : "failed"}` as const;
  game.emit({ type: "tactic", variant, who: who(check.hero), target: who(foe), ...(thing && { thing }), ruling });
  if (passed && foe.side === "monsters") foe.tally[`${THIS_FIGHT}${trick}`] = 1;
  return passed;
}

/** By OED's rules it takes a hit, and then a d6 that beats the foe's. */
export function shovingOdds(world: World, fight: Fight, hero: Hero, foe: Monster): number {
  if (!rule(world, "oed.grappling")) return checkOdds(world, shovingCheck(world, fight, hero, foe));
  const needed = strengthOf(world, foe) - strengthOf(world, hero);
  const wins = sum([...distribution("1d6-1d6")], ([lead, odds]) => (lead > needed ? odds : 0));
  return wins * blowOdds(world, hero, foe, { plus: 0, missile: false });
}

export function shove(game: Game, fight: Fight, hero: Hero, foe: Monster): void {
  const post = hero.id in fight.steps ? undefined : shovingPost(game, fight, hero, foe);
  if (!(post === undefined ? approach(game, fight, hero, foe) : withdraw(game, fight, hero, post))) return;
  const won = rule(game, "oed.grappling")
    ? wrestle(game, hero, foe, "shove")
    : tryTrick(game, "shove", shovingCheck(game, fight, hero, foe), foe);
  if (!won) return;
  driveBack(game, fight, hero, foe);
  springTrick(game, hero, "shove", foe);
}

export function trip(game: Game, fight: Fight, hero: Hero, foe: Monster): void {
  if (!approach(game, fight, hero, foe) || !tryTrick(game, "trip", trippingCheck(game, fight, hero, foe), foe)) return;
  knockDown(game, fight, foe);
  springTrick(game, hero, "trip", foe);
}

/** The player's own idea. No foe falls for a second from the same hero. */
export function stunt(
  game: Game,
  fight: Fight,
  hero: Hero,
  foe: Monster,
  { ability, words, armed }: OrderOf<"stunt">,
): void {
  fight.stunts.push(hero.id);
  if (!tryTrick(game, "stunt", stuntCheck(game, hero, ability, foe), foe, words)) return;
  const source: Source = { cause: "a stunt", by: hero, tags: ["blunt"], plus: 0 };
  if (armed) harm(game, foe, game.roll(rule(game, "orders.stunt"), "damage", "damage", hero.id), source);
  stagger(game, fight, foe);
  awardIdea(game, hero, "stunt");
}
