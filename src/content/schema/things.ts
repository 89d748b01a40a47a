import * as z from "zod";
import { naming } from "./naming.ts";
import { glyphSchema, idSchema, nameSchema } from "./terms.ts";

/** What a thing is like. A verb asks for these, and never for a name. */
export const PROPERTIES = [
  // What it is made of. `cloth` covers straw, leather and rope; `glass` pottery; and `earth` dust, salt and ash.
  "wooden",
  "cloth",
  "paper",
  "metal",
  "stone",
  "glass",
  "bone",
  "plant",
  "earth",
  // A `small` thing is carried and a `loose` one dragged, which if it is `heavy` takes Strength. Any other is fixed.
  "small",
  "loose",
  "heavy",
  // Higher than a head; long enough to span a pit; big enough to crouch behind; a mere mark on a surface.
  "tall",
  "long",
  "bulky",
  "trace",
  // It can be looked into; it is a hole to go down; a rope can be tied to it; it can be sat or lain on.
  "hollow",
  "deep",
  "anchor",
  "seat",
  // It holds water; it can be eaten; either is bad for you; it is soaked in something that burns.
  "liquid",
  "edible",
  "foul",
  "oily",
  // It is made to hold a flame, and it has one now.
  "lamp",
  "lit",
  "holy",
  "written",
  "ringing",
  "mechanism",
  "dead",
  // For a tool: it ties, wedges, draws or cuts.
  "cord",
  "wedge",
  "chalky",
  "edged",
  // For a trap: a hole in the floor, an outlet, a part that closes, a glyph, something under tension, a weight overhead.
  "gap",
  "vent",
  "crushing",
  "rune",
  "sprung",
  "hanging",
] as const;
export type Property = (typeof PROPERTIES)[number];

export const wordSchema = z
  .string()
  .refine((word) => /^\p{L}[\p{L}' -]{0,39}$/u.test(word), "use a word or a few, in letters");

export const thingSchema = z.strictObject({
  id: idSchema,
  /** As it follows "the". */
  name: nameSchema,
  /** Its name takes no "a": it is plural, like "chains", or a mass, like "straw". */
  some: z.enum(["plural", "mass"]).optional(),
  is: z.array(z.enum(PROPERTIES)).min(1),
  /** What else a player might call it, or a part of it. */
  words: z.array(wordSchema).max(40).default([]),
  /** What examining it tells. */
  about: z.string(),
  /** What is written on it: one of these, by the place's dice. */
  reads: z.array(z.string()).min(1).optional(),
  /** What working its mechanism does. */
  works: z.string().optional(),
  /** The item that it is once it is taken. */
  yields: naming("items").optional(),
  /** It may stand in any room that has too little in it. */
  common: z.boolean().optional(),
  /** Without one, its properties choose. */
  glyph: glyphSchema.optional(),
});
export type ThingKind = z.infer<typeof thingSchema>;
