import type { ConditionRules, Ending } from "../conditions/registry.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import type { World } from "../game.ts";
import type { Condition, Creature } from "../state/creatures.ts";

export const hasCondition = (creature: Creature, id: string): boolean =>
  creature.conditions.some((condition) => condition.id === id);

/** The first of a creature's conditions that has this flag or hook. */
export function conditionWith(world: World, creature: Creature, property: keyof ConditionRules): Condition | undefined {
  for (const condition of creature.conditions) {
    if (kindOfCondition(world, condition)[property]) return condition;
  }
  return undefined;
}

export const isHelpless = (world: World, creature: Creature): boolean =>
  creature.hp <= 0 || conditionWith(world, creature, "helpless") !== undefined;

/** Neither helpless, held fast nor out of its mind. */
export const isFreeToAct = (world: World, creature: Creature): boolean =>
  creature.hp > 0 &&
  creature.conditions.every((condition) => {
    const kind = kindOfCondition(world, condition);
    return !kind.helpless && !kind.heroTurn;
  });

/** The same condition twice keeps the longer duration. Holds by different creatures are kept apart. */
export function addCondition(world: World, creature: Creature, added: Condition): void {
  const { held } = kindOfCondition(world, added);
  const existing = creature.conditions.find(({ id, source }) => id === added.id && (!held || source === added.source));
  if (!existing) creature.conditions.push(added);
  else if (added.nights) existing.nights = (existing.nights ?? 0) + added.nights;
  else if (added.until) existing.until = added.until;
  else if (existing.rounds !== null) existing.rounds = added.rounds && Math.max(existing.rounds, added.rounds);
}

/** A condition that nobody caused, and that no count of rounds ends. */
export const putUnder = (world: World, creature: Creature, id: string): void =>
  addCondition(world, creature, { id, rounds: null, source: null });

/** Returns whether any ended. */
export function endConditions(
  world: World,
  creature: Creature,
  ends: (kind: ConditionRules, condition: Condition) => boolean | undefined,
): boolean {
  const before = creature.conditions.length;
  if (before === 0) return false;
  creature.conditions = creature.conditions.filter((condition) => !ends(kindOfCondition(world, condition), condition));
  return creature.conditions.length < before;
}

/** Ends the conditions that end on this. */
export function endOn(world: World, creature: Creature, ending: Ending): void {
  if (creature.conditions.length > 0) endConditions(world, creature, ({ endsOn }) => endsOn?.includes(ending));
}

/** Ends everything that is counted in rounds or lasts only a fight, and whatever has had its day. */
export function endPassingConditions(world: World, creature: Creature): void {
  endOn(world, creature, "lull");
  endConditions(world, creature, (_, { until = Infinity }) => world.state.clock >= until);
}

/** The condition that takes a creature's turn from it, if one does. */
export const compulsionOn = (world: World, creature: Creature): Condition | undefined =>
  conditionWith(world, creature, "restrains") ?? conditionWith(world, creature, "heroTurn");

/** Ends what a night's rest ends, and counts a night off what lasts for several. */
export function sleepOffConditions(world: World, creature: Creature): void {
  for (const condition of creature.conditions) if (condition.nights) condition.nights -= 1;
  endConditions(world, creature, ({ endsOn }, { nights }) => endsOn?.includes("night") || nights === 0);
}
