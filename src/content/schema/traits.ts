import * as z from "zod";

/** A trait as a pack gives it: its name, with whatever settings that trait takes. */
export interface Trait {
  trait: string;
}

/** What checking a pack needs to know of a trait's behaviour. */
export interface Summoning {
  /** The kinds of monster that it can call into a fight. */
  summons?: readonly string[];
}

interface TraitType {
  shape: z.ZodRawShape;
  hooksFor(settings: Trait): Summoning;
}

/** Filled by `defineTrait`, so that a trait's settings can be written beside what it does. */
export const TRAIT_TYPES = new Map<string, TraitType>();

export function traitType(name: string): TraitType {
  const type = TRAIT_TYPES.get(name);
  if (!type) throw new Error(`No trait is defined as "${name}"`);
  return type;
}

let anyTrait: z.ZodType<Trait> | undefined;

function unionOfTraits(): z.ZodType<Trait> {
  const [first, ...rest] = [...TRAIT_TYPES].map(([name, { shape }]) =>
    z.strictObject({ trait: z.literal(name), ...shape }),
  );
  if (!first) throw new Error("Packs must be loaded through rules/load-packs.ts, which defines the traits");
  return z.discriminatedUnion("trait", [first, ...rest]);
}

/** Built when first used, by which time every trait is defined. */
export const traitSchema: z.ZodType<Trait> = z.lazy(() => {
  anyTrait ??= unionOfTraits();
  return anyTrait;
});
