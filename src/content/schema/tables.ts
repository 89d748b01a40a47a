import * as z from "zod";
import { effectsSchema } from "./effects.ts";
import { diceSchema, idSchema, rangeSchema } from "./terms.ts";

const rowSchema = z
  .strictObject({
    on: z.union([z.int(), rangeSchema]),
    label: z.string(),
    /** The number this row stands for, on a table of amounts. */
    value: z.number().optional(),
    /** The ruling that this row rests on. */
    ruling: idSchema.optional(),
    effects: effectsSchema.default([]),
  })
  .transform(({ on, ...row }) => {
    const [from, to] = typeof on === "number" ? [on, on] : on;
    return { from, to, ...row };
  });
export type Row = z.infer<typeof rowSchema>;

export const tableSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  dice: diceSchema,
  /** Totals that the printed table leaves out. They are rolled again. */
  gaps: z.array(rangeSchema).optional(),
  /** The DM rolls it behind the screen. */
  secret: z.boolean().optional(),
  /** Its rows add to the map, so it cannot come up once a place is built. */
  architecture: z.boolean().optional(),
  /** It picks monsters at random, so one too strong for the depth is rolled again. */
  random: z.boolean().optional(),
  ruling: idSchema.optional(),
  rows: z.array(rowSchema).min(1),
});
export type Table = z.infer<typeof tableSchema> & { source: string };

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

/** A way of building dungeons: what to do for each job. */
export const styleSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  slots: z.record(z.enum(SLOTS), effectsSchema),
  /** Whether coming back to a room brings a check. */
  revisits: z.boolean(),
  /** Whether stress is rolled as hours pass, lights fail and heroes fall. */
  pressure: z.boolean(),
});
export type Style = z.infer<typeof styleSchema>;

/** Takes over some of a style's jobs. Prose under `ID.key` is spoken in place of the prose under `key`. */
export const themeSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  /** The colour of lit walls. */
  colour: z.enum(["yellow", "red", "green", "blue", "magenta", "cyan"]),
  slots: z.partialRecord(z.enum(SLOTS), effectsSchema),
});
export type Theme = z.infer<typeof themeSchema>;
