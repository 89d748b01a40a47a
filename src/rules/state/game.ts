import * as z from "zod";
import { changesFrom, settingsOf } from "../../content/rule-values.ts";
import type { RuleChanges } from "../../content/ruleset.ts";
import { DIFFICULTIES, RULE_SETS, rulesFor } from "../../content/ruleset.ts";
import { boonSchema, effectsSchema, optionSchema, PUZZLE_KINDS } from "../../content/schema/effects.ts";
import { heroSchema as sheetSchema } from "../../content/schema/heroes.ts";
import { acquaintanceSchema, campaignSchema, questStateSchema } from "./campaign.ts";
import { heroSchema, itemSchema } from "./creatures.ts";
import { levelSchema } from "./dungeon.ts";
import { fightSchema } from "./fight.ts";
import { orderedRecord } from "./ordered.ts";

/** How a group gets ready for the encounters of a delay. */
const PRECAUTIONS = ["watch", "dark"] as const;
export type Precaution = (typeof PRECAUTIONS)[number];

const TALLIED = [
  "rooms",
  "fights",
  "falls",
  "blows",
  "foiled",
  "spells",
  "avoided",
  "stress",
  "patrols",
  "strayed",
  "traps",
  "ruined",
  "fled",
] as const;
export type Tallied = (typeof TALLIED)[number];

const scopeSchema = z.object({
  /** Whom the effects touch. Without any, they touch the leader. */
  targets: z.array(z.string()),
  /** What to blame for any harm. */
  cause: z.string(),
  /** Met in passing, as in a delay: loose treasure counts for nothing. */
  passing: z.boolean(),
  precaution: z.enum(PRECAUTIONS).optional(),
  /** From a deadly trap. */
  deadly: z.boolean().optional(),
  /** From the stress table, which waits for a fight to end and spares whoever has fallen meanwhile. */
  stressed: z.boolean().optional(),
  /** From one of the stress rolls that the house rules add. */
  added: z.boolean().optional(),
  /** Names the place's own dice, which settle what it holds whichever way it is come at. */
  place: z.string().optional(),
  /** How many rolls deep this is. */
  nesting: z.int(),
});
export type Scope = z.infer<typeof scopeSchema>;

/** Something a group is in the middle of. The top frame either runs by itself or waits for a choice. */
const frameSchema = z.lazy(() =>
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("effects"), effects: effectsSchema, scope: scopeSchema }),
    z.object({ kind: z.literal("choose"), options: z.array(optionSchema), scope: scopeSchema }),
    /** Deal with whatever the area holds: its monsters, then its traps, then the rest. */
    z.object({ kind: z.literal("arrive"), area: z.string(), monstersMet: z.boolean(), walkIn: z.boolean() }),
    /** Walk to an area, then through one of its exits if one is named. Exploring goes on along plain corridors. */
    z.object({
      kind: z.literal("travel"),
      to: z.string(),
      exit: z.string().nullable(),
      exploring: z.boolean(),
      interrupted: z.boolean().optional(),
    }),
    z.object({ kind: z.literal("door"), exit: z.string(), failed: z.boolean() }),
    z.object({ kind: z.literal("pass"), exit: z.string(), from: z.string(), walkIn: z.boolean() }),
    z.object({ kind: z.literal("trap"), index: z.int() }),
    /** A row's delay or backtrack, or a known `exit` that has been barred. */
    z.object({ kind: z.literal("setback"), what: z.enum(["delay", "backtrack"]), exit: z.string().nullable() }),
    z.object({ kind: z.literal("breaking"), hero: z.string() }),
    z.object({ kind: z.literal("scales"), finds: z.array(z.string()) }),
    z.object({ kind: z.literal("find"), item: itemSchema }),
    z.object({ kind: z.literal("camp"), area: z.string(), minutesLeft: z.int(), disturbed: z.boolean() }),
    z.object({
      kind: z.literal("puzzle"),
      puzzle: z.object({
        kind: z.enum(PUZZLE_KINDS),
        question: z.string(),
        answers: z.array(z.string()),
        correct: z.int(),
        explanation: z.string(),
      }),
      pass: effectsSchema,
      fail: effectsSchema,
      scope: scopeSchema,
    }),
    z.object({ kind: z.literal("pack") }),
    z.object({ kind: z.literal("spellbook") }),
    z.object({ kind: z.literal("leaving") }),
    z.object({ kind: z.literal("town") }),
    /** Words with monsters who are at peace with the party, or beaten. Each topic can be raised once. */
    z.object({
      kind: z.literal("talk"),
      monster: z.string(),
      count: z.int(),
      stance: z.enum(["truce", "friend", "beaten"]),
      raised: z.array(z.string()),
    }),
    z.object({ kind: z.literal("placing"), hero: z.string(), thenActs: z.boolean().optional() }),
    fightSchema(),
  ]),
);
export type Frame = z.infer<typeof frameSchema>;
export type FrameOf<Kind extends Frame["kind"]> = Extract<Frame, { kind: Kind }>;

const groupSchema = z.object({
  /** The living, in marching order. */
  heroes: z.array(z.string()).readonly(),
  at: z.int(),
  /** The squares just walked, latest first. The rear ranks stand on them. */
  trail: z.array(z.int()),
  area: z.string(),
  cameFrom: z.string().nullable(),
  frames: z.array(frameSchema),
  /** Minutes left in the burning torch. Zero is darkness. */
  light: z.int().min(0),
  running: z.boolean(),
  /** Caught with hands full, so that a fight starting now begins with drawing weapons. */
  busy: z.boolean(),
  /** Lying in wait, so that the next wanderers to come here are caught unready. */
  ready: z.boolean().optional(),
  /** Encounters still owed for backtracking. */
  owed: z.int(),
  /** For a group that has been cut off, the encounters left until it finds the others. */
  apart: z.int().nullable(),
  /** In a split, it does not know where the others are. */
  astray: z.boolean().optional(),
  /** It has split off on purpose. One that holds a door or waits for a scout takes no turns. */
  errand: z.enum(["scout", "wait", "hold"]).optional(),
  /** Has had its encounter, so play passes to the next group. */
  turnTaken: z.boolean(),
});
export type Group = z.infer<typeof groupSchema>;

/** A save may have been edited, and a value out of its range could stop the game. */
const changesSchema = z.record(z.string(), z.unknown()).transform((given, context): RuleChanges => {
  try {
    return changesFrom(settingsOf(given as RuleChanges));
  } catch (error) {
    context.addIssue((error as Error).message);
    return z.NEVER;
  }
});

const setupSchema = z.object({
  seed: z.string(),
  style: z.string(),
  theme: z.string().nullable(),
  party: z.array(z.string()).min(1),
  /** The sheets of those in the party who are not ready-made. */
  rolled: z.array(sheetSchema),
  rules: z.enum(RULE_SETS).default("classic"),
  /** The level that the heroes set out at. */
  level: z.int().positive().default(1),
  /** The heroes who set out at some other level, by id. */
  levels: z.record(z.string(), z.int().positive()).optional(),
  /** The depth that it begins at, if not the first. */
  depth: z.int().positive().optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  /** The player rolls the heroes' dice; may overrule the DM; plays a level of so many rooms that was built beforehand. */
  ownDice: z.boolean().optional(),
  referee: z.boolean().optional(),
  prepared: z.int().positive().optional(),
  /** The names of the homebrew packs that it is played with. */
  packs: z.array(z.string()).optional(),
  /** The rules that the player changed one by one. */
  set: changesSchema.optional(),
  /** The version of the rules that it was begun under. */
  rulesVersion: z.int().default(1),
  oneShot: z.boolean(),
  asPrinted: z.boolean(),
});
export type Setup = z.infer<typeof setupSchema>;

/** Stands for a level that a save has left on the disk. Whoever runs the game fetches it before a step needs it. */
const shelvedSchema = z.strictObject({ leftOnStep: z.int() });

/** How the party meets a room's monsters: just inside it, from its doorway, or spread out. */
export const FORMATIONS = ["line", "doorway", "loose"] as const;
export type Formation = (typeof FORMATIONS)[number];

/** What the party does at a door without being asked. */
const policySchema = z.object({ listen: z.boolean(), doors: z.enum(["ask", "quiet", "any"]) });
export type Policy = z.infer<typeof policySchema>;

/** A choice that is waiting for the player's dice. Nothing of it has happened yet. */
const askingSchema = z.object({
  choice: z.string(),
  depth: z.int().optional(),
  /** The totals given so far. A null was left to the DM. */
  totals: z.array(z.int().nullable()),
  roll: z.object({ dice: z.string(), purpose: z.string() }),
  /** How the last of them came out. */
  last: z.string(),
});

const momentSchema = z.object({
  setup: setupSchema,
  /** All that were in force when it began. A rule that is newer than the game has its default. */
  rules: changesSchema.transform((rules) => rulesFor({ rules })),
  /** Choices accepted so far. */
  step: z.int().min(0),
  dice: z.object({ c: z.number(), s0: z.number(), s1: z.number(), s2: z.number() }),
  /** Minutes since midnight of the first day. */
  clock: z.int(),
  /** The clock when this delve began. */
  setOutAt: z.int(),
  lastMeal: z.int(),
  lastRest: z.int(),
  /** Minutes on the move, which is what brings wandering checks and stress. */
  watch: z.int(),
  heroes: orderedRecord(heroSchema, ({ serial }) => serial),
  groups: z.array(groupSchema).min(1),
  /** Index of the group being played. */
  active: z.int().min(0),
  /** The level that the party is on, and the others that it has seen, by depth. */
  level: levelSchema,
  otherLevels: z.record(z.string(), z.union([levelSchema, shelvedSchema])),
  /** What play needs to know of the other levels, so that a save can leave them on the disk until they are visited. */
  elsewhere: z.object({ rooms: z.int().min(0), scenes: z.array(z.string()) }),
  /** Counts the encounters rolled on tables that take turns. */
  alternations: z.int(),
  riddlesAsked: z.int(),
  quest: questStateSchema,
  campaign: campaignSchema,
  acquaintances: z.array(acquaintanceSchema),
  /** How many monsters have been given names, so that no two share one. */
  namesGiven: z.int().default(0),
  boons: z.array(boonSchema),
  /** Kinds of magic item known by sight. */
  identified: z.array(z.string()),
  /** Monsters overcome, by kind. */
  overcome: z.record(z.string(), z.int()),
  /** Kinds of monster that the party has fought, and so knows the ways of. */
  studied: z.array(z.string()).default([]),
  /** The ideas that have had their award, each with its depth. */
  ideas: z.array(z.string()).default([]),
  formation: z.enum(FORMATIONS).optional(),
  policy: policySchema.optional(),
  /** What has happened since the party last set out, for the DM to look back on. */
  tally: z.partialRecord(z.enum(TALLIED), z.int().min(0)).optional(),
  asking: askingSchema.optional(),
  /** For making ids. */
  serial: z.int(),
  outcome: z.enum(["won", "lost", "retired"]).nullable(),
});

export const gameStateSchema = momentSchema.extend({
  /** For a referee to go back to: the game as it stood before each of the last few choices, the latest last. */
  past: z
    .array(
      z.object({
        choice: z.string(),
        /** The names of the tables that it rolled on with the dice of play. */
        tables: z.array(z.string()).optional(),
        state: momentSchema.omit({ setup: true, rules: true, otherLevels: true }),
      }),
    )
    .optional(),
});
export type GameState = z.infer<typeof gameStateSchema>;
export type Outcome = NonNullable<GameState["outcome"]>;
