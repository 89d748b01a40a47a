import { best, required, sum } from "../../base/lists.ts";
import { signed } from "../../base/words.ts";
import type { Knack } from "../../content/schema/influences.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { type Game, standing, type World } from "../game.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import { gearOf } from "./gear.ts";
import { bonusOf, scoreOf } from "./influences.ts";
import { saveOf, strengthOf } from "./stats.ts";

export const ABILITY_NAMES: Record<Ability, string> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

/** A d20 at or under a score. The modifier adds to the die, so a higher one is harder. */
export interface Check {
  hero: Hero;
  ability: Ability;
  modifier: number;
  knack?: Knack;
}

const highestPassing = (world: World, { hero, ability, modifier, knack }: Check): number =>
  scoreOf(world, hero, ability) +
  bonusOf(world, hero, "check") -
  modifier +
  (knack ? sum(gearOf(world, hero).influences, ({ knacks }) => knacks?.[knack] ?? 0) : 0);
export const inTwenty = (faces: number): number => Math.min(20, Math.max(0, faces)) / 20;

export const checkOdds = (world: World, check: Check): number => inTwenty(highestPassing(world, check));
export const saveOdds = (world: World, creature: Creature, bonus = 0): number =>
  inTwenty(21 + bonus - saveOf(world, creature));

/** The check as made by whichever hero on their feet has the best odds. */
export function bestCheck(
  world: World,
  ability: Ability,
  modifier: number | ((hero: Hero) => number),
  knack?: Knack,
): Check {
  const checks = standing(world).map((hero) => ({
    hero,
    ability,
    modifier: typeof modifier === "number" ? modifier : modifier(hero),
    knack,
  }));
  return required(
    best(checks, (check) => highestPassing(world, check)),
    "a hero who can act",
  );
}

/** Returns how much it was missed by: 0 or less is a pass. */
export function rollCheck(game: Game, check: Check, secret = false): number {
  const needed = highestPassing(game, check);
  const roll = game.record(
    "1d20",
    `${check.hero.name}'s ${ABILITY_NAMES[check.ability]} check, ${needed} or less`,
    "check",
    check.hero.id,
    secret,
  );
  roll.label = roll.total <= needed ? "passed" : "failed";
  return roll.total - needed;
}

export const makeCheck = (game: Game, check: Check, secret = false): boolean => rollCheck(game, check, secret) <= 0;

export function makeSave(game: Game, creature: Creature, bonus = 0, against?: Creature): boolean {
  const needed = saveOf(game, creature, against) - bonus;
  const roll = game.record("1d20", `${creature.name}'s save, ${needed} or more`, "save", creature.id);
  roll.label = roll.total >= needed ? "passed" : "failed";
  return roll.total >= needed;
}

/** OED's opposed check: a d6 and a Strength modifier on each side. A tie leaves things as they are. */
export function overpowers(game: Game, creature: Creature, opposingStrength: number, opponent?: string): boolean {
  const strength = strengthOf(game, creature);
  const own = game.roll("1d6", `${creature.name} wrestles, adding ${strength}`, "check", creature.id) + strength;
  return own > game.roll("1d6", `the other side, adding ${opposingStrength}`, "check", opponent) + opposingStrength;
}

/** A save, a grapple or an ability check. Monsters have no scores, so they save in place of a check. */
export function resists(
  game: Game,
  creature: Creature,
  by: Ability | "save" | "grapple",
  bonus = 0,
  against?: Creature,
): boolean {
  if (by === "grapple" && against) return !overpowers(game, against, strengthOf(game, creature) + bonus, creature.id);
  if (by === "save" || by === "grapple" || creature.side === "monsters")
    return makeSave(game, creature, bonus, against);
  return makeCheck(game, { hero: creature, ability: by, modifier: -bonus });
}

/** `ease` is what the roll gains, and what is shown is what is added to the die: for a check, which must roll low, that is the opposite. */
export function rollName(by: Ability | "save" | "grapple", ease = 0): string {
  const name = by === "save" || by === "grapple" ? "save" : `${ABILITY_NAMES[by]} check`;
  return ease === 0 ? name : `${name} at ${signed(name === "save" ? ease : -ease)}`;
}
