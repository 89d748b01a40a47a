import * as z from "zod";
import { boundsOf } from "../../dice/formula.ts";
import { parseDice } from "../../dice/notation.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export const abilitySchema = z.enum(ABILITIES);
export type Ability = z.infer<typeof abilitySchema>;

export const MARKERS = ["fear", "anger", "disorientation", "exhaustion"] as const;
export const markerSchema = z.enum(MARKERS);
export type Marker = z.infer<typeof markerSchema>;

/** What wears a hero down. */
export const STRAINS = ["hours", "darkness", "hunger", "horror", "fall", "fear", "alone", "hunted"] as const;
export type Strain = (typeof STRAINS)[number];

/** What a blow, spell or condition is made of. Immunities and resistances name these. */
export const tagSchema = z.enum([
  "edged",
  "piercing",
  "blunt",
  "silver",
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

export const WILD_HABITATS = ["outdoors", "water"] as const;
export const habitatSchema = z.enum(WILD_HABITATS);

/** Dice whose totals stay within `most` of zero. */
export const diceUpTo = (most: number) =>
  z.string().superRefine((notation, context) => {
    try {
      if (boundsOf(parseDice(notation)).some((total) => Math.abs(total) > most))
        context.addIssue({ code: "custom", message: `${notation} can come to more than the limit of ${most}` });
    } catch (error) {
      context.addIssue({ code: "custom", message: (error as Error).message });
    }
  });

/** The rules add, multiply and count up to these numbers, so each has a limit far above real use. */
export const diceSchema = diceUpTo(1000);
export const treasureDiceSchema = diceUpTo(1_000_000);
export const modifierSchema = z.int().min(-1000).max(1000);
export const amountSchema = z.int().min(0).max(1000);
export const countSchema = z.int().min(1).max(1000);
export const worthSchema = z.number().min(0).max(1_000_000);
/** So many in so many. */
export const oddsSchema = z.tuple([amountSchema, countSchema]);

export const nameSchema = z.string().regex(/\S/, "it cannot be blank").max(80);
/** Anything else is two cells wide on some terminal, or missing from it. */
export const glyphSchema = z.string().regex(/^[!-~]$/, "use one ASCII letter, digit or sign");

export const idSchema = z.string().regex(/^[a-z0-9][a-z0-9/-]*$/, "use lower-case letters, digits, - and /");
export const rangeSchema = z.tuple([z.int(), z.int()]);
export type Range = z.infer<typeof rangeSchema>;

/**
 * The jobs that a style gives to its tables. `contents` stocks Classic's rooms and `stock` Swords'; `monster` is a
 * room's monster, `meeting` is d66's, and `encounter` is what a delay brings.
 */
export const SLOTS = [
  "start",
  "room",
  "passage",
  "door",
  "beyond",
  "contents",
  "stock",
  "monster",
  "meeting",
  "wanderer",
  "encounter",
  "stress",
] as const;
