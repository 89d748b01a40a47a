import * as z from "zod";
import { idSchema } from "./terms.ts";

export const questSchema = z.strictObject({
  id: idSchema,
  /** The errand in a few words, for the top of the screen. */
  title: z.string(),
  brief: z.string(),
  prize: idSchema,
  /** Who guards the prize. The first comes in numbers that suit the party; the second escorts it, or stands in against a weak party. */
  guards: z.array(idSchema).min(1),
  room: z.strictObject({ name: z.string(), text: z.string() }),
  /** Traces of the prize, found in this order on the way to it. */
  signs: z.array(z.string()),
  doorClue: z.string(),
  ending: z.string(),
  xp: z.int(),
});
export type Quest = z.infer<typeof questSchema>;

/** What a room once was. Tables give a room's size and contents; a scene gives it a name and a feel. */
export const sceneSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  size: z.enum(["small", "any", "large"]),
  text: z.string(),
});
export type Scene = z.infer<typeof sceneSchema>;

export const riddleSchema = z.strictObject({
  id: idSchema,
  question: z.string(),
  answer: z.string(),
  /** Answers that fit some of the riddle, but not all of it. */
  decoys: z.array(z.string()).min(3),
});
export type Riddle = z.infer<typeof riddleSchema>;
