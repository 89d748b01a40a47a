import * as z from "zod";
import { creatureEffectSchema } from "./effects.ts";
import { diceSchema, idSchema, tagSchema } from "./terms.ts";

/** What a spell or a used item does, and to whom. */
const powerSchema = z.strictObject({
  /** `foes` is the target and those in and beside its square; `square` is that square alone. */
  target: z.enum(["foe", "square", "foes", "self", "ally", "allies", "door"]),
  when: z.enum(["fight", "explore", "any"]),
  /** The most creatures it can touch. */
  limit: diceSchema.optional(),
  /** How many squares away a foe may be. Without it, any foe in sight will do. */
  range: z.int().optional(),
  effects: z.array(creatureEffectSchema).default([]),
});
export type Power = z.infer<typeof powerSchema>;

export const spellSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  about: z.string(),
  /** A gift rather than a spell: it takes effect at once and a blow cannot spoil it. */
  innate: z.boolean().optional(),
  power: powerSchema,
});
export type Spell = z.infer<typeof spellSchema>;

const weaponSchema = z.strictObject({
  damage: diceSchema,
  tag: tagSchema,
  light: z.boolean().optional(),
  missile: z.boolean().optional(),
  /** The item that each shot uses up. */
  ammunition: idSchema.optional(),
});
export type Weapon = z.infer<typeof weaponSchema>;

export const itemSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  plural: z.string().optional(),
  kind: z.enum([
    "weapon",
    "armour",
    "shield",
    "ammunition",
    "ration",
    "torch",
    "key",
    "gold",
    "valuable",
    "potion",
    "supply",
    "prize",
  ]),
  /** In pounds. */
  weight: z.number().min(0),
  about: z.string(),
  weapon: weaponSchema.optional(),
  /** The armour class it gives, or for a shield how much it improves it. */
  ac: z.int().optional(),
  /** For a coin, its worth in gold pieces. */
  value: z.number().optional(),
  /** How a potion looks until one is drunk. Looks are dealt out afresh in each game. */
  look: z.string().optional(),
  power: powerSchema.optional(),
});
export type ItemKind = z.infer<typeof itemSchema>;

export const conditionSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  about: z.string(),
  good: z.boolean().optional(),
  /** What ends it, besides its rounds running out. Without this it ends with the fight. */
  lasts: z.enum(["rest", "cure", "day", "delve"]).optional(),
  helpless: z.boolean().optional(),
  /** Ends when the creature is hurt. */
  fragile: z.boolean().optional(),
  /** Ends when the creature attacks. */
  unseen: z.boolean().optional(),
  /** Ends when whoever caused it is gone. */
  held: z.boolean().optional(),
  /** The victim can only struggle: a Strength check with this modifier. */
  escape: z.int().optional(),
  behaviour: z.enum(["flee", "berserk", "erratic"]).optional(),
  attack: z.int().optional(),
  damage: z.int().optional(),
  ac: z.int().optional(),
  save: z.int().optional(),
  /** Added to the score in ability checks. */
  check: z.int().optional(),
  /** Cannot cast spells. */
  mute: z.boolean().optional(),
  /** Carries half as much. */
  small: z.boolean().optional(),
  extraAttacks: z.int().optional(),
  immune: z.array(tagSchema).optional(),
  blocksHealing: z.boolean().optional(),
});
export type ConditionKind = z.infer<typeof conditionSchema>;
