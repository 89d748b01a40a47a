import * as z from "zod";

/** What has been done to a thing, in the words that follow "is". */
const THING_STATES = [
  "searched",
  "moved",
  "toppled",
  "climbed",
  "broken",
  "burning",
  "burnt",
  "lit",
  "doused",
  "wet",
  "oiled",
  "emptied",
  "tasted",
  "read",
  "rung",
  "prayed at",
  "sat on",
  "set as cover",
  "thrown",
  "roped",
  "spiked",
  "prodded",
  "sounded",
  "chalked",
  "worked",
  "blocking the way",
  "used on the trap",
  "gone",
] as const;
export type ThingState = (typeof THING_STATES)[number];

export const HIDING_PLACES = ["inside", "under", "above", "behind", "water", "writing"] as const;
export type HidingPlace = (typeof HIDING_PLACES)[number];

const secretSchema = z.object({
  find: z.enum(["cache", "clue", "lore", "nothing"]),
  where: z.enum(HIDING_PLACES),
  /** It hurts whoever puts a hand in before it is dealt with. */
  hazard: z.enum(["mould", "vermin"]).optional(),
});
export type ThingSecret = z.infer<typeof secretSchema>;

export const placedThingSchema = z.object({
  /** Its own within its area. */
  id: z.string(),
  kind: z.string(),
  at: z.int(),
  /** The latest last. */
  states: z.array(z.enum(THING_STATES)),
  secret: secretSchema.optional(),
  /** The clock at which its flame goes out. */
  until: z.int().optional(),
  /** The index of the area's feature that it is. */
  feature: z.int().optional(),
  /** For the slain: what they are called, and the kinds of item still on them. */
  name: z.string().optional(),
  plural: z.boolean().optional(),
  gear: z.array(z.string()).optional(),
});
export type Thing = z.infer<typeof placedThingSchema>;

/** What the party has done to keep monsters out of an exit. It never stops the party. */
export const barrierSchema = z.object({
  by: z.enum(["spiked", "blocked", "tied", "roped across"]),
  /** The kind of item that comes back when it is undone, or the id of the thing in the way and of its area. */
  item: z.string().optional(),
  thing: z.tuple([z.string(), z.string()]).optional(),
});
export type Barrier = z.infer<typeof barrierSchema>;
