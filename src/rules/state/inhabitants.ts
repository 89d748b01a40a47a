import * as z from "zod";

export const WANTS = ["food", "light", "gold", "blood"] as const;

/** Thinking monsters of one kind, who share a level with the party. */
export const factionSchema = z.object({
  kind: z.string(),
  chief: z.string(),
  want: z.enum(WANTS),
  /** Picks its line of prose. */
  quarrel: z.int().min(0),
  /** `leaderless` has lost its chief to the party. */
  mood: z.enum(["wary", "friend", "foe", "leaderless"]),
  known: z.boolean(),
  /** The party has killed some of its rivals. */
  avenged: z.boolean().optional(),
  /** What has been tried on it, and will not work twice. */
  tried: z.array(z.string()),
});
export type Faction = z.infer<typeof factionSchema>;

export const alarmSchema = z.object({
  level: z.int().min(0),
  /** The clock at the last noise, or at the last point that quiet took off. */
  quietSince: z.int(),
  /** The clock at which the last patrol was done with, and at which one that has been heard will arrive. */
  patrolled: z.int().nullable(),
  patrolDue: z.int().nullable(),
  roused: z.boolean(),
  /** The way home has been barred once for this spell of alert. */
  barred: z.boolean(),
});
export type Alarm = z.infer<typeof alarmSchema>;
