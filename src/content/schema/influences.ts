import * as z from "zod";
import { naming } from "./naming.ts";
import { abilitySchema, modifierSchema, tagSchema } from "./terms.ts";

const amount = modifierSchema.optional();
const flag = z.boolean().optional();
const tags = z.array(tagSchema).optional();

/** What a condition, a worn item or a class does to a creature for as long as it has it. */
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
});
export type Influence = z.infer<typeof influenceSchema>;

/** The parts of an influence that add up. */
export type Bonus = {
  [Key in keyof Influence]-?: NonNullable<Influence[Key]> extends number ? Key : never;
}[keyof Influence];
