import * as z from "zod";
import { creatureEffectSchema } from "./effects.ts";
import { naming } from "./naming.ts";
import { abilitySchema, modifierSchema, oddsSchema, STRAINS, tagSchema } from "./terms.ts";

const amount = modifierSchema.optional();
const flag = z.boolean().optional();
const tags = z.array(tagSchema).optional();

/** The checks that a hero can have a knack for. */
const KNACKS = ["shove", "trip", "taunt", "calm", "track", "lie-low", "talk", "force"] as const;
export type Knack = (typeof KNACKS)[number];

/** What can set a hook off. `opening` is a friend's trick on a foe in reach, and `dodge` a blow that missed the hero. */
export const MOMENTS = [
  "fight-start",
  "fight-won",
  "hit",
  "kill",
  "struck",
  "dodge",
  "shove",
  "trip",
  "topple",
  "taunt",
  "opening",
  "guard",
  "fall-back",
  "friend-falls",
  "cast",
  "room",
  "breather",
  "camp",
  "apart",
  "friend-breaks",
] as const;
export type Moment = (typeof MOMENTS)[number];

/** What a hook can do besides its effects. `rules/talents/deeds.ts` does each. */
export const DEEDS = [
  "strike",
  "stagger",
  "floor",
  "ease",
  "strain",
  "hush",
  "din",
  "lead",
  "listen",
  "recall",
  "forage",
  "hunger",
  "kindle",
  "gutter",
  "beacon",
  "secure",
] as const;
export type HookDeed = (typeof DEEDS)[number];

const hookSchema = z.strictObject({
  when: z.enum(MOMENTS),
  /** `other` is the foe or friend that the moment is about, `near` each foe in reach, and `weakest` the worst hurt friend. */
  to: z.enum(["self", "other", "near", "foes", "allies", "weakest"]).default("self"),
  once: z.enum(["round", "fight", "day"]).default("round"),
  odds: oddsSchema.optional(),
  effects: z.array(creatureEffectSchema).default([]),
  does: z.array(z.enum(DEEDS)).default([]),
});
export type Hook = z.infer<typeof hookSchema>;

/** What a condition, a talent, a worn item or a class does to a creature for as long as it has it. */
export const influenceSchema = z.strictObject({
  attack: amount,
  damage: amount,
  /** Added to armour class, so less is better. */
  ac: amount,
  save: amount,
  /** Added to the score in ability checks. */
  check: amount,
  extraAttacks: z.int().min(0).max(20).optional(),
  /** Added to its side's die, so less is sooner. */
  initiative: amount,
  /** Makes sneaking and hiding this much easier. */
  stealth: amount,
  /** Against evil creatures, armour class and saves are this much better. */
  againstEvil: amount,
  /** Pounds carried besides the hero's own load. */
  carries: amount,
  scores: z.partialRecord(abilitySchema, modifierSchema).optional(),
  /** Raises Strength to this. */
  strength: amount,
  immune: tags,
  /** Takes half damage from these. */
  resists: tags,
  /** Armour and shield count for nothing. */
  bare: flag,
  /** Sheds light, so that no torch need burn. */
  shines: flag,
  /** Gets the whole group over pits and along shafts safely and at once. */
  climbs: flag,
  /** A condition that comes on as each fight begins. */
  opensWith: naming("conditions").optional(),
  /** Makes these checks this much easier. */
  knacks: z.partialRecord(z.enum(KNACKS), modifierSchema).optional(),
  /** Takes no strain from these. */
  spares: z.array(z.enum(STRAINS)).optional(),
  /** Extra damage to a foe that is off its balance, wounded, large or evil. */
  versus: z
    .strictObject({ foe: z.enum(["off-balance", "wounded", "large", "evil"]), damage: modifierSchema })
    .optional(),
  on: z.array(hookSchema).max(8).optional(),
});
export type Influence = z.infer<typeof influenceSchema>;

/** The parts of an influence that add up. */
export type Bonus = {
  [Key in keyof Influence]-?: NonNullable<Influence[Key]> extends number ? Key : never;
}[keyof Influence];
