import * as z from "zod";
import { influenceSchema } from "./influences.ts";
import { naming } from "./naming.ts";
import { abilitySchema, countSchema, idSchema, markerSchema, modifierSchema, nameSchema, oddsSchema } from "./terms.ts";

export const classSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  short: z.string().length(3),
  about: z.string(),
  hitDie: z.int().min(2).max(100).multipleOf(2),
  /** Attack bonus per level, as a fraction. */
  attackRate: oddsSchema,
  /** The best armour class that its armour may give. */
  bestArmour: modifierSchema,
  shields: z.boolean(),
  weapons: z.enum(["any", "blunt", "light"]),
  skills: z.array(z.enum(["locks", "traps", "stealth", "backstab", "turning"])),
  /** Not a calling that a player can choose. */
  bystander: z.boolean().optional(),
  /** What every hero of the class has by nature. */
  grants: influenceSchema.optional(),
  /** For each level of hero, how many spells of each level can be memorised. The last row serves from there on. */
  slots: z
    .array(z.array(z.int().min(0).max(20)).max(9))
    .min(1)
    .optional(),
});
export type HeroClass = z.infer<typeof classSchema>;
export type Skill = HeroClass["skills"][number];

/** A side of a hero's character. The hero's remarks are the prose under `remark.ID.OCCASION`. */
export const temperamentSchema = z.strictObject({
  id: idSchema,
  about: z.string(),
  /** It takes one more of this marker to break the hero. */
  bears: markerSchema.optional(),
  /** The first marker comes out as the second. */
  turns: z.tuple([markerSchema, markerSchema]).optional(),
  /** What strains the hero: monsters with these signs, or `dark`, `water`, `narrow` and `alone`. */
  fears: z.strictObject({ name: nameSchema, of: z.array(z.string()).min(1) }).optional(),
});
export type Temperament = z.infer<typeof temperamentSchema>;

export const scoresSchema = z.record(abilitySchema, z.int().min(0).max(25));

export const heroSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  class: naming("classes"),
  ancestry: z.string(),
  about: z.string(),
  scores: scoresSchema,
  /** Item ids, with how many of each. */
  gear: z.record(naming("items"), countSchema),
  spells: z.array(naming("spells")).default([]),
  temperaments: z.array(naming("temperaments")).default([]),
  /** Something of the hero's own, which can be settled from this depth down. */
  matter: z.strictObject({ depth: countSchema, about: z.string(), settled: z.string(), after: z.string() }).optional(),
  /** One of the party that a new game gets unless another is chosen. */
  starter: z.boolean().optional(),
});
export type ReadyHero = z.infer<typeof heroSchema>;

/** Something that a hero picks on gaining a level, or as a `scar` is left with. */
export const talentSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  about: z.string(),
  /** With none, any class may pick it. */
  classes: z.array(naming("classes")).default([]),
  scar: z.boolean().optional(),
  /** Whether it is for pressing a fight, or for lasting. */
  bent: z.enum(["bold", "wary"]).optional(),
  grants: influenceSchema,
});
export type Talent = z.infer<typeof talentSchema>;
