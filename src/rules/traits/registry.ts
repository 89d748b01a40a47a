import type * as z from "zod";
import { sum } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { type Content, entry } from "../../content/content.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import type { Trait } from "../../content/schema/traits.ts";
import { TRAIT_TYPES, traitType } from "../../content/schema/traits.ts";
import type { World } from "../game.ts";
import type { Creature, Monster } from "../state/creatures.ts";
import type { TraitHooks } from "./hooks.ts";

/** Defines a trait: the settings that a pack gives it, and the hooks that those settings make. */
export function defineTrait<Shape extends z.ZodRawShape>(
  name: string,
  shape: Shape,
  hooksFor: (settings: z.infer<z.ZodObject<Shape>>) => TraitHooks,
): void {
  TRAIT_TYPES.set(name, {
    shape,
    hooksFor: (settings) => hooksFor(settings as unknown as z.infer<z.ZodObject<Shape>>),
  });
}

const NONE: readonly TraitHooks[] = [];
const hooksOf = remembered((traits: Trait[]) =>
  traits.map((trait) => traitType(trait.trait).hooksFor(trait) as TraitHooks),
);

/** The hooks of each of a kind's traits, in the order that it lists them. */
export const traitsOfKind = ({ traits }: MonsterKind): readonly TraitHooks[] =>
  traits.length === 0 ? NONE : hooksOf(traits);

// This is asked many times a blow, and a lookup written out here is compiled far better than one inside `entry`.
export const kindOf = (world: World, monster: Monster): MonsterKind =>
  world.content.monsters[monster.kind] ?? entry(world.content.monsters, monster.kind);

/** A fight asks hundreds of times, nearly always of the same kind as last time. */
let latest: { content: Content; kind: string; hooks: readonly TraitHooks[] } | undefined;

export function traitsOf(world: World, creature: Creature): readonly TraitHooks[] {
  if (creature.side === "party") return NONE;
  if (latest?.kind !== creature.kind || latest.content !== world.content)
    latest = { content: world.content, kind: creature.kind, hooks: traitsOfKind(kindOf(world, creature)) };
  return latest.hooks;
}

/** What the first of a creature's traits to have this hook gives for it. */
export function hookOf<Hook extends keyof TraitHooks>(
  world: World,
  creature: Creature,
  hook: Hook,
): TraitHooks[Hook] | undefined {
  for (const trait of traitsOf(world, creature)) if (trait[hook] !== undefined) return trait[hook];
  return undefined;
}

/** The same, of the first of several creatures to have it. */
export function hookAmong<Hook extends keyof TraitHooks>(
  world: World,
  creatures: readonly Creature[],
  hook: Hook,
): TraitHooks[Hook] | undefined {
  for (const creature of creatures) {
    const found = hookOf(world, creature, hook);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Adds up what these monsters' traits do to a roll. A trait counts once, however many have it. */
export function modifierAmong(
  world: World,
  monsters: readonly Monster[],
  ask: (trait: TraitHooks) => number | undefined,
): number {
  const byTrait = new Map<string | undefined, number>();
  for (const monster of monsters) {
    const kind = kindOf(world, monster);
    traitsOfKind(kind).forEach((trait, index) => {
      const name = kind.traits[index]?.trait;
      if (!byTrait.get(name)) byTrait.set(name, ask(trait) ?? 0);
    });
  }
  return sum([...byTrait.values()], Number);
}
