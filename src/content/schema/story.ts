import * as z from "zod";
import { naming } from "./naming.ts";
import { countSchema, idSchema, nameSchema } from "./terms.ts";

export const QUEST_KINDS = ["recover", "rescue", "slay", "map", "cleanse", "escort", "parley", "escape"] as const;
export type QuestKind = (typeof QUEST_KINDS)[number];

export const questSchema = z
  .strictObject({
    id: idSchema,
    kind: z.enum(QUEST_KINDS),
    /** The depths that it can be set at. */
    depths: z.tuple([countSchema, countSchema]).refine(([from, to]) => from <= to, "put the shallower depth first"),
    /** The errand in a few words, for the top of the screen. */
    title: z.string(),
    patron: z.string(),
    brief: z.string(),
    /** What is to be recovered. */
    prize: naming("items").optional(),
    /** Who is to be rescued, escorted, slain or talked round. */
    person: z.string().optional(),
    /** Who holds the goal. The first comes in numbers that suit the party; the second escorts it, or stands in against a weak party. */
    guards: z.array(naming("monsters")).min(1),
    room: z.strictObject({ name: nameSchema, text: z.string() }),
    /** Traces of the goal, found in this order on the way to it. */
    signs: z.array(z.string()),
    doorClue: z.string(),
    /** Told in the dungeon, when the deed is done. */
    done: z.string().optional(),
    /** Told at home. */
    ending: z.string(),
    failure: z.string().optional(),
    /** Its patron can tell one of the villain's weaknesses. */
    teaches: z.boolean().optional(),
    /** It ends the arc. */
    finale: z.boolean().optional(),
  })
  .refine(
    ({ kind, prize }) => (kind === "recover") === (prize !== undefined),
    "only a quest to recover has a prize, and it must",
  )
  .refine(
    ({ kind, person }) => ["rescue", "escort", "slay", "parley"].includes(kind) === (person !== undefined),
    "a quest to rescue, escort, slay or parley names its person, and no other does",
  );
export type Quest = z.infer<typeof questSchema>;

/** One depth of the campaign. */
export const chapterSchema = z.strictObject({
  id: idSchema,
  depth: countSchema,
  name: nameSchema,
  theme: naming("themes").optional(),
  /** Told in Haven, when the way to it opens. */
  omen: z.string(),
  /** Told on first coming down to it. */
  arrival: z.string(),
});
export type Chapter = z.infer<typeof chapterSchema>;

/** One of the villain's weaknesses. A party that knows it takes `item` to the finale. */
export const secretSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  text: z.string(),
  item: naming("items"),
  /** The stage of the last fight that it changes. */
  answers: z.enum(["shadow", "coffin", "end"]).optional(),
});
export type Secret = z.infer<typeof secretSchema>;

/** What a room once was. Tables give a room's size and contents; a scene gives it a name and a feel. */
export const sceneSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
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

/** What the villain means to do. He makes its moves in order as his clock runs, and after the last Haven is his. */
export const planSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  about: z.string(),
  agent: nameSchema,
  moves: z
    .array(z.strictObject({ does: z.enum(["take", "agent", "tithe", "offer", "feed"]), text: z.string() }))
    .min(1)
    .max(20),
  /** Told if he makes them all. */
  triumph: z.string(),
});
export type VillainPlan = z.infer<typeof planSchema>;
