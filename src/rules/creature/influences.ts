import type { Bonus, Influence } from "../../content/schema/influences.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import type { World } from "../game.ts";
import { rule } from "../game.ts";
import { isShaken } from "../pressure/strain.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import { gearOf } from "./gear.ts";

const NONE: readonly Influence[] = [];

function influencesOnHero(world: World, hero: Hero): readonly Influence[] {
  const { influences } = gearOf(world, hero);
  if (!hero.strain || !isShaken(world, hero)) return influences;
  return [...influences, { attack: rule(world, "strain.penalty"), check: rule(world, "strain.penalty") }];
}

/** Everything that bears on a creature: its conditions, and a hero's class and equipment. */
export function influencesOn(world: World, creature: Creature): readonly Influence[] {
  const lasting = creature.side === "party" ? influencesOnHero(world, creature) : NONE;
  if (creature.conditions.length === 0) return lasting;
  return [...lasting, ...creature.conditions.map((condition) => kindOfCondition(world, condition))];
}

export function totalOf(influences: readonly Influence[], bonus: Bonus): number {
  let total = 0;
  for (const influence of influences) total += influence[bonus] ?? 0;
  return total;
}

export const bonusOf = (world: World, creature: Creature, bonus: Bonus): number =>
  totalOf(influencesOn(world, creature), bonus);

export const isUnder = (world: World, creature: Creature, property: keyof Influence): boolean =>
  influencesOn(world, creature).some((influence) => influence[property] !== undefined);

/** An ability score as it stands. */
export function scoreUnder(world: World, influences: readonly Influence[], hero: Hero, ability: Ability): number {
  let score = hero.scores[ability];
  for (const { scores, strength = 0 } of influences) {
    score = Math.max(score + (scores?.[ability] ?? 0), ability === "str" ? strength : 0);
  }
  for (const condition of hero.conditions) score += kindOfCondition(world, condition).score?.(ability, condition) ?? 0;
  return score;
}

export const scoreOf = (world: World, hero: Hero, ability: Ability): number =>
  scoreUnder(world, influencesOn(world, hero), hero, ability);
