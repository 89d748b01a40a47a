import * as z from "zod";

/** What a roll is for. A `ruling` is any other roll that the rules ask for. */
export const ROLL_USES = [
  "attack",
  "damage",
  "healing",
  "check",
  "save",
  "initiative",
  "morale",
  "table",
  "ruling",
] as const;
export type RollUse = (typeof ROLL_USES)[number];

export const rollSchema = z.object({
  dice: z.string(),
  total: z.int(),
  /** What it was rolled for, in words. */
  purpose: z.string(),
  /** Whose it is: a creature's id, or `party`, `monsters` or `dm`. Saves in formats 1 and 2 lack this and `for`. */
  by: z.string().optional(),
  for: z.enum(ROLL_USES).optional(),
  table: z.string().optional(),
  /** The row it landed on, or what it came to. */
  label: z.string().optional(),
  ruling: z.string().optional(),
  /** Rolled behind the screen, and shown only when the delve is over. */
  secret: z.boolean().optional(),
});
export type Roll = z.infer<typeof rollSchema>;
