import * as z from "zod";
import { heroSchema } from "./creatures.ts";

/** What sets a quest apart from the others on the board. */
export const TERMS = ["rich", "urgent", "modest"] as const;
export type Terms = (typeof TERMS)[number];

export const WORKS = ["yard", "infirmary", "watch-house", "library", "forge"] as const;
export type Work = (typeof WORKS)[number];

const ENDINGS = ["dawn", "ashes", "rest", "bargain", "fallen"] as const;
export type CampaignEnding = (typeof ENDINGS)[number];

const villainSchema = z.object({
  plan: z.string(),
  /** The day that his clock counts from. Setting him back moves it later. */
  since: z.int(),
  moves: z.int().min(0),
  /** How often he has fed, which the last fight will show. */
  fed: z.int().min(0),
  /** Townsfolk whom he holds. */
  taken: z.array(z.string()),
  /** His agent is waiting below; his offer is waiting for an answer. */
  agent: z.boolean(),
  offer: z.boolean(),
});
export type Villain = z.infer<typeof villainSchema>;

export const questStateSchema = z.object({
  id: z.string(),
  depth: z.int().positive(),
  /** `achieved` and `failed` wait for the party to come home, which closes the quest. */
  status: z.enum(["open", "achieved", "failed", "closed"]),
  signsSeen: z.int(),
  /** The hero id of whoever is being rescued or escorted. */
  follower: z.string().nullable(),
  /** In a parley, the arguments that have been tried and how many of them told. */
  argued: z.array(z.string()),
  points: z.int(),
  terms: z.enum(TERMS).optional(),
  /** The named find that the board promised at its goal. */
  find: z.string().optional(),
  /** How often the villain's spies have reported the party. */
  reports: z.int().min(0).optional(),
  /** The party has been down after it. */
  begun: z.boolean(),
});
export type QuestState = z.infer<typeof questStateSchema>;

const delveSchema = z.object({
  quest: z.string(),
  depth: z.int(),
  result: z.enum(["won", "failed", "unfinished", "lost"]),
  /** The clock when it ended. */
  endedAt: z.int(),
});
export type Delve = z.infer<typeof delveSchema>;

export const campaignSchema = z.object({
  /** The deepest level that the well's winch reaches, which is where quests are set. */
  depth: z.int().positive(),
  /** Gold kept in Haven. It outlives any party. */
  purse: z.int().min(0),
  delves: z.array(delveSchema),
  /** The villain's weaknesses that are known. */
  secrets: z.array(z.string()),
  graves: z.array(z.object({ hero: heroSchema, depth: z.int() })),
  /** Those who were freed, and live in Haven now. */
  folk: z.array(z.object({ name: z.string(), greeted: z.boolean() })),
  /** What has been done on this visit to Haven, of the things that can be done only once. */
  used: z.array(z.string()),
  finished: z.boolean(),
  villain: villainSchema.optional(),
  ending: z.enum(ENDINGS).optional(),
  works: z.array(z.enum(WORKS)).optional(),
  /** What the temple has lent, which comes out of the next sale. */
  debt: z.int().min(0).optional(),
  /** The named finds that have turned up. */
  finds: z.array(z.string()).optional(),
});
export type Campaign = z.infer<typeof campaignSchema>;

/** A monster that the party has dealt with, and may meet again. */
export const acquaintanceSchema = z.object({
  name: z.string(),
  kind: z.string(),
  mood: z.enum(["friend", "grudge"]),
  /** The clock when they parted. */
  since: z.int().optional(),
});
export type Acquaintance = z.infer<typeof acquaintanceSchema>;
