import { entry } from "../../content/content.ts";
import type { ConditionKind } from "../../content/schema/powers.ts";
import type { Ability } from "../../content/schema/terms.ts";
import type { World } from "../game.ts";
import type { Condition, Creature, Hero } from "../state/creatures.ts";
import { MINUTES } from "../tuning.ts";

export const SAPPED = "sapped";

export const kindOfCondition = (world: World, condition: Condition): ConditionKind =>
  entry(world.content.conditions, condition.id);

export const hasCondition = (creature: Creature, id: string): boolean =>
  creature.conditions.some((condition) => condition.id === id);

/** The first of a creature's conditions that has this property. */
export function conditionWith(world: World, creature: Creature, property: keyof ConditionKind): Condition | undefined {
  return creature.conditions.find((condition) => kindOfCondition(world, condition)[property] !== undefined);
}

export function conditionTotal(
  world: World,
  creature: Creature,
  stat: "attack" | "damage" | "ac" | "save" | "check" | "extraAttacks",
): number {
  let total = 0;
  for (const condition of creature.conditions) total += kindOfCondition(world, condition)[stat] ?? 0;
  return total;
}

/** An ability score as it stands. A sapped hero is a point of Constitution short for each day left to recover. */
export function scoreOf(world: World, hero: Hero, ability: Ability): number {
  const until = ability === "con" ? hero.conditions.find(({ id }) => id === SAPPED)?.until : undefined;
  return hero.scores[ability] - Math.max(0, Math.ceil(((until ?? 0) - world.state.clock) / MINUTES.day));
}

export const isHelpless = (world: World, creature: Creature): boolean =>
  creature.hp <= 0 || conditionWith(world, creature, "helpless") !== undefined;

/** Neither helpless, held fast nor out of its mind. */
export const isFreeToAct = (world: World, creature: Creature): boolean =>
  !isHelpless(world, creature) &&
  !conditionWith(world, creature, "escape") &&
  !conditionWith(world, creature, "behaviour");

/** The same condition twice keeps the longer duration. Holds by different creatures are kept apart. */
export function addCondition(world: World, creature: Creature, added: Condition): void {
  const { held } = kindOfCondition(world, added);
  const existing = creature.conditions.find(({ id, source }) => id === added.id && (!held || source === added.source));
  if (!existing) creature.conditions.push(added);
  else if (added.until) existing.until = added.until;
  else if (existing.rounds !== null) existing.rounds = added.rounds && Math.max(existing.rounds, added.rounds);
}

/** Returns whether any ended. */
export function endConditions(
  world: World,
  creature: Creature,
  ends: (kind: ConditionKind, condition: Condition) => boolean,
): boolean {
  const before = creature.conditions.length;
  if (before === 0) return false;
  creature.conditions = creature.conditions.filter((condition) => !ends(kindOfCondition(world, condition), condition));
  return creature.conditions.length < before;
}

/** Ends everything that is counted in rounds or lasts only a fight, and whatever has had its day. */
export function endPassingConditions(world: World, creature: Creature): void {
  endConditions(
    world,
    creature,
    (kind, { until = Infinity }) => kind.lasts === undefined || world.state.clock >= until,
  );
}
