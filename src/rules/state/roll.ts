import * as z from "zod";

export const rollSchema = z.object({
  dice: z.string(),
  total: z.int(),
  /** What it was rolled for. */
  purpose: z.string(),
  table: z.string().optional(),
  /** The row it landed on, or what it came to. */
  label: z.string().optional(),
  ruling: z.string().optional(),
  /** Rolled behind the screen, and shown only when the delve is over. */
  secret: z.boolean().optional(),
});
export type Roll = z.infer<typeof rollSchema>;
