import * as z from "zod";
import { parseDice } from "../../dice/notation.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export const abilitySchema = z.enum(ABILITIES);
export type Ability = z.infer<typeof abilitySchema>;

export const MARKERS = ["fear", "anger", "disorientation", "exhaustion"] as const;
export const markerSchema = z.enum(MARKERS);
export type Marker = z.infer<typeof markerSchema>;

/** What a blow, spell or condition is made of. Immunities and resistances name these. */
export const tagSchema = z.enum([
  "edged",
  "piercing",
  "blunt",
  "fire",
  "cold",
  "lightning",
  "acid",
  "poison",
  "spores",
  "spell",
  "sleep",
  "hold",
  "fear",
  "paralysis",
  "disease",
  "death",
  "stone",
  "fall",
  "charm",
  "backstab",
]);
export type Tag = z.infer<typeof tagSchema>;

/** Swords' twenty categories of creature. */
export const creatureTypeSchema = z.enum([
  "animal",
  "construct",
  "monster",
  "undead",
  "spirit",
  "giant",
  "dragon",
  "demon",
  "fey",
  "elemental",
  "abomination",
  "beast",
  "humanoid",
  "demi-human",
  "slime",
  "swarm",
  "plant",
  "fighter",
  "mage",
  "fungus",
]);

export type CreatureType = z.infer<typeof creatureTypeSchema>;

export const diceSchema = z.string().superRefine((notation, context) => {
  try {
    parseDice(notation);
  } catch (error) {
    context.addIssue({ code: "custom", message: (error as Error).message });
  }
});

export const idSchema = z.string().regex(/^[a-z0-9][a-z0-9/-]*$/, "use lower-case letters, digits, - and /");
export const rangeSchema = z.tuple([z.int(), z.int()]);
export type Range = z.infer<typeof rangeSchema>;

export const RULE_SETS = ["classic", "oed"] as const;
export type RuleSet = (typeof RULE_SETS)[number];
