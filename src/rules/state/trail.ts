import * as z from "zod";

/** What a side branch leads to. */
export const PULLS = ["hoard", "refuge", "den", "matter", "shortcut"] as const;
export type Pull = (typeof PULLS)[number];

const GUIDES = ["map", "talk", "captive", "rumour", "study"] as const;
export type Guide = (typeof GUIDES)[number];

/** What the party knows of where the trail goes next. It is always true. */
const leadSchema = z.object({
  source: z.enum(["tracks", "thing", "hunch", "round", ...GUIDES]),
  /** How it picks out an exit, and the word that it does it by. */
  by: z.enum(["door", "air", "turn", "not", "sure", "faint"]),
  word: z.string(),
  /** The area that it was found in, and the exits that fit it. */
  area: z.string(),
  exits: z.array(z.string()),
  studied: z.boolean().optional(),
});
export type Lead = z.infer<typeof leadSchema>;

export const trailSchema = z.object({
  /** The exit that it runs through next. With none, it is picked up in the next new place. */
  exit: z.string().nullable(),
  /** Rooms entered along it, and rooms entered since it was left. */
  walked: z.int().min(0),
  strayed: z.int().min(0),
  lead: leadSchema.nullable(),
  /** Who has told the party the way, and for how many more forks. */
  guide: z.object({ by: z.enum(GUIDES), forks: z.int().positive() }).nullable(),
  pulls: z.array(z.enum(PULLS)),
  /** The named find that the level's hoard is known to hold. */
  hoard: z.string().optional(),
});
export type Trail = z.infer<typeof trailSchema>;
