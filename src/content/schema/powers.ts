import * as z from "zod";
import { creatureEffectSchema } from "./effects.ts";
import { influenceSchema } from "./influences.ts";
import { naming } from "./naming.ts";
import {
  amountSchema,
  countSchema,
  diceSchema,
  idSchema,
  modifierSchema,
  nameSchema,
  tagSchema,
  worthSchema,
} from "./terms.ts";
import { PROPERTIES } from "./things.ts";

const flag = z.boolean().optional();

/** What magic can do to a place or a party, rather than to one creature. `rules/magic/utility.ts` does each. */
export const UTILITIES = ["daylight", "unveil", "scry", "identify", "food"] as const;
export type Utility = (typeof UTILITIES)[number];

/** What a spell or a used item does, and to whom. */
const powerSchema = z.strictObject({
  /** `square` is the target's square, `foes` adds the four beside it, and `line` runs from the user through it. */
  target: z.enum(["foe", "square", "foes", "line", "self", "ally", "allies", "door"]),
  when: z.enum(["fight", "explore", "any"]),
  /** The most creatures it can touch. */
  limit: diceSchema.optional(),
  /** How many squares away a foe may be. Without it, any foe in sight will do. */
  range: amountSchema.optional(),
  effects: z.array(creatureEffectSchema).default([]),
  works: z.enum(UTILITIES).optional(),
  /** The only kind of monster that it can be aimed at. */
  baneOf: naming("monsters").optional(),
});
export type Power = z.infer<typeof powerSchema>;

export const spellSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  about: z.string(),
  class: naming("classes"),
  level: countSchema.default(1),
  /** A gift rather than a spell: it takes effect at once, a blow cannot spoil it, and it fills no slot. */
  innate: flag,
  power: powerSchema,
});
export type Spell = z.infer<typeof spellSchema>;

const weaponSchema = z.strictObject({
  damage: diceSchema,
  tag: tagSchema,
  light: flag,
  silver: flag,
  missile: flag,
  /** The item that each shot uses up. */
  ammunition: naming("items").optional(),
  plus: modifierSchema.optional(),
  /** It strikes at any foe in sight, and comes back to the hand. */
  returns: flag,
  onHit: z.array(creatureEffectSchema).optional(),
});
export type Weapon = z.infer<typeof weaponSchema>;

/** Any number of things can hang from a belt or be led on a rein. The other places take one each. */
export const PLACES_WORN = ["finger", "shoulders", "feet", "hands", "wrists", "belt", "rein"] as const;

export const itemSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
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
    "scroll",
    "ring",
    "wand",
    "wonder",
    "mount",
    "supply",
    "prize",
  ]),
  /** In pounds. */
  weight: worthSchema,
  about: z.string(),
  weapon: weaponSchema.optional(),
  /** The armour class it gives, or for a shield how much it improves it. */
  ac: modifierSchema.optional(),
  /** For metal gear, the rounds of contact that it takes to corrode away. */
  metal: countSchema.optional(),
  /** For a coin, its worth in gold pieces. */
  value: worthSchema.optional(),
  /** What a new one costs, in gold pieces. */
  price: worthSchema.optional(),
  /** How it looks until it is known. Looks are dealt out afresh in each game, among things of one kind. */
  look: z.string().optional(),
  /** What it is called until it is known, for a thing whose look never changes. */
  unknownAs: z.string().optional(),
  power: powerSchema.optional(),
  /** Without charges, a thing with a power is used up. */
  charges: diceSchema.optional(),
  /** A scroll holds one spell of this class. */
  spellOf: naming("classes").optional(),
  /** The only classes that can use it. */
  usedBy: z.array(naming("classes")).optional(),
  wornOn: z.enum(PLACES_WORN).optional(),
  /** What it does while it is worn or wielded. */
  grants: influenceSchema.optional(),
  /** Once put on, it cannot be taken off. */
  cursed: flag,
  /** What it is like as a thing, beyond what its kind and figures say. */
  is: z.array(z.enum(PROPERTIES)).optional(),
  /** A named find, which turns up once at most, on this depth or below the arc. */
  find: z.strictObject({ depth: countSchema, history: z.string() }).optional(),
  /** A caster of this class can use it up to learn a spell. */
  teaches: naming("classes").optional(),
  /** For a mount: it stands its ground in a fight. */
  warTrained: flag,
});
export type ItemKind = z.infer<typeof itemSchema>;

export const conditionSchema = influenceSchema.extend({
  id: idSchema,
  name: nameSchema,
  about: z.string(),
  good: flag,
  /** What ends it, besides its rounds running out. Without this it ends with the fight. */
  lasts: z.enum(["rest", "cure", "day", "delve", "nights"]).optional(),
  helpless: flag,
  /** Ends when the creature is hurt. */
  fragile: flag,
  /** Ends when the creature attacks. */
  unseen: flag,
  /** Ends when whoever caused it is gone. */
  held: flag,
  /** The victim can only struggle: a Strength check with this modifier. */
  escape: modifierSchema.optional(),
  /** `berserk` strikes at friends, and `frenzy` at foes for as long as there are any. */
  behaviour: z.enum(["flee", "berserk", "erratic", "frenzy"]).optional(),
  /** Cannot cast spells. */
  mute: flag,
  /** Carries half as much. */
  small: flag,
  blocksHealing: flag,
  /** What happens to a hero who has it, after each night in camp. */
  atNight: z.array(creatureEffectSchema).optional(),
});
export type ConditionKind = z.infer<typeof conditionSchema>;
