import * as z from "zod";
import { effectsSchema } from "./effects.ts";
import { naming } from "./naming.ts";
import { diceUpTo, idSchema, oddsSchema, type Range, rangeSchema, SLOTS } from "./terms.ts";

const TYPED_RANGE = /^(-?\d{1,9}) ?[-–] ?(-?\d{1,9})$/;
const typedRangeSchema = z
  .string()
  .regex(TYPED_RANGE, "write a number, or a range like 1-4")
  .transform((text): Range => {
    const [, from, to] = TYPED_RANGE.exec(text) ?? [];
    // Percentile tables print 100 as 00.
    return [Number(from), to === "00" ? 100 : Number(to)];
  });

export const rowSchema = z
  .strictObject({
    on: z.union([z.int(), rangeSchema, typedRangeSchema], "write a number, or a range like 1-4"),
    label: z.string(),
    /** The number this row stands for, on a table of amounts. */
    value: z.int().min(1).max(1_000_000).optional(),
    /** The ruling that this row rests on. */
    ruling: naming("rulings").optional(),
    effects: effectsSchema.default([]),
  })
  .transform(({ on, ...row }) => {
    const [from, to] = typeof on === "number" ? [on, on] : on;
    return { from, to, ...row };
  });
/** A `told` row is a player's, with only its label to go on. */
export type Row = z.infer<typeof rowSchema> & { told?: true };

export const tableSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  dice: diceUpTo(Number.MAX_SAFE_INTEGER),
  /** Totals that the printed table leaves out. They are rolled again. */
  gaps: z.array(rangeSchema).optional(),
  /** The DM rolls it behind the screen. */
  secret: z.boolean().optional(),
  /** Its rows add to the map, so it cannot come up once a place is built. */
  architecture: z.boolean().optional(),
  /** It picks monsters at random, so one too strong for the depth is rolled again. */
  random: z.boolean().optional(),
  /** The chance, as so many in so many, that it stocks each new room besides the style's own tables. */
  stocks: oddsSchema.optional(),
  ruling: naming("rulings").optional(),
  rows: z.array(rowSchema).min(1),
});
export type Table = Omit<z.infer<typeof tableSchema>, "rows"> & { rows: Row[]; source: string };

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
