import * as z from "zod";
import {
  doorKindSchema,
  doorStateSchema,
  effectsSchema,
  materialSchema,
  optionSchema,
  triggerSchema,
} from "../../content/schema/effects.ts";
import { abilitySchema, habitatSchema, rangeSchema } from "../../content/schema/terms.ts";
import { DIRECTIONS } from "../geometry.ts";
import { bandSchema, itemSchema } from "./creatures.ts";
import { alarmSchema, factionSchema } from "./inhabitants.ts";
import { orderedRecord } from "./ordered.ts";
import { rollSchema } from "./roll.ts";
import { barrierSchema, placedThingSchema } from "./things.ts";
import { PULLS, trailSchema } from "./trail.ts";

const trapSchema = z.object({
  id: z.string(),
  name: z.string(),
  at: z.int(),
  /** The door that sets it off, if it is not the floor. */
  exit: z.string().nullable(),
  /** `known` has been got past once, and is walked around from then on. */
  state: z.enum(["hidden", "found", "known", "spent"]),
  trigger: triggerSchema,
  lasting: z.boolean(),
  deadly: z.boolean(),
  /** It has had its one monster. */
  caught: z.boolean().optional(),
  notice: rangeSchema.optional(),
  effects: effectsSchema,
  /** The rolls that put it here, kept back until it is found or sprung. */
  rolls: z.array(rollSchema),
});
export type Trap = z.infer<typeof trapSchema>;

const featureSchema = z.object({
  id: z.string(),
  name: z.string(),
  glyph: z.string(),
  at: z.int(),
  captive: z.boolean().optional(),
  /** Taking one uses them all up. */
  options: z.array(optionSchema),
});

const stairSchema = z.object({
  to: z.enum(["down", "up", "surface"]),
  kind: z.enum(["stairs", "shaft", "pit"]),
  landing: z.enum(["room", "passage"]),
  at: z.int(),
  /** The area on the other level that it comes out in, once it has been taken. */
  link: z.string().nullable(),
  /** A shaft's length and width in feet, where they were rolled. */
  feet: z.int().optional(),
  width: z.int().optional(),
});
export type Stair = z.infer<typeof stairSchema>;

const DOOR_METHODS = ["pick", "force", "find"] as const;
export type DoorMethod = (typeof DOOR_METHODS)[number];

const exitSchema = z.object({
  id: z.string(),
  /** Its place in the order that the level's exits were made. */
  serial: z.int(),
  /** Names the dice stream for what lies behind it. */
  path: z.string(),
  at: z.int(),
  direction: z.enum(DIRECTIONS),
  from: z.string(),
  to: z.string().nullable(),
  kind: doorKindSchema,
  material: materialSchema,
  state: doorStateSchema,
  secret: z.boolean(),
  /** Its own name, how it is found, and how hard it is to pick and to force, where its row says. */
  name: z.string().optional(),
  find: abilitySchema.optional(),
  findBonus: z.int().optional(),
  guise: z.object({ name: z.string(), key: z.string() }).optional(),
  pickBonus: z.int().optional(),
  reinforced: z.boolean().optional(),
  /** What to roll behind it; null once that is built. With `to` also null, it is a false door. */
  beyond: effectsSchema.nullable(),
  /** What happens when it is first opened. */
  opening: effectsSchema,
  /** Someone has tried the handle. */
  tested: z.boolean(),
  tried: z.array(z.enum(DOOR_METHODS)),
  letter: z.string().nullable(),
  /** What can be sensed of the other side. */
  clue: z.string().nullable(),
  listened: z.boolean(),
  barrier: barrierSchema.optional(),
  chalked: z.boolean().optional(),
  pull: z.enum(PULLS).optional(),
  /** The inhabitants have barred it since the party came through, and whether the party has found that out. */
  wedged: z.enum(["unseen", "seen"]).optional(),
});
export type Exit = z.infer<typeof exitSchema>;

const areaSchema = z.object({
  id: z.string(),
  path: z.string(),
  kind: z.enum(["start", "room", "corridor"]),
  squares: z.array(z.int()).min(1),
  /** Where a group comes to rest: the middle of a room, the far end of a corridor. */
  heart: z.int(),
  exits: z.array(z.string()),
  entered: z.boolean(),
  /** Rooms are numbered in the order they are entered. */
  number: z.int().nullable(),
  name: z.string(),
  scene: z.string().nullable(),
  /** The prose that describes a room which a row has named. */
  place: z.string().nullable(),
  /** The outline it was built with, or `maze`. */
  form: z.string().nullable(),
  goal: z.boolean(),
  hall: z.boolean(),
  /** Its row allows it no exit but the way in. */
  deadEnd: z.boolean().optional(),
  /** It has water or open ground that creatures live in. */
  habitat: habitatSchema.optional(),
  /** Wide enough for only one. */
  narrow: z.boolean(),
  /** A place with lamps of its own, one where no light works, one open to the sky, or one filled with magic daylight. */
  lighting: z.enum(["lit", "dark", "sky", "daylight"]).nullable(),
  bands: z.array(bandSchema),
  traps: z.array(trapSchema),
  features: z.array(featureSchema),
  /** They are laid out when it is first entered. */
  things: z.array(placedThingSchema).optional(),
  /** Attempts that have had their one roll here. */
  tried: z.array(z.string()).optional(),
  stairs: z.array(stairSchema),
  /** Treasure that is gathered as soon as nothing guards it. */
  loot: z.array(itemSchema),
  /** Things left behind on purpose, or as too heavy. */
  floor: z.array(itemSchema),
  /** Things that only a search turns up. */
  mislaid: z.array(itemSchema),
  /** What happens on first entry: before its monsters are met, and after. */
  prelude: effectsSchema,
  arrival: effectsSchema,
  /** The rolls that built it, kept back until it is entered. */
  rolls: z.array(rollSchema),
  searchedBy: z.array(z.string()),
  leftAt: z.int().nullable(),
  /** It will keep out the next thing that comes. */
  safe: z.boolean().optional(),
  /** The name of what it is remembered by. */
  landmark: z.string().optional(),
  /** The kind whose lair it was, until the party took it. */
  robbed: z.string().optional(),
  /** The last thing worth recalling that happened here. */
  memory: z.object({ kind: z.enum(["fight", "death", "trap", "camp"]), of: z.string() }).nullable(),
});
export type Area = z.infer<typeof areaSchema>;

export const levelSchema = z.object({
  depth: z.int().positive(),
  /** How many rooms along the trail it takes to reach the goal. */
  quota: z.int(),
  /** It was built whole beforehand, and nothing is added to it. */
  prepared: z.boolean().optional(),
  trail: trailSchema.optional(),
  alarm: alarmSchema.optional(),
  factions: z.array(factionSchema).optional(),
  /** A priest has learned all that its shrines have to teach. */
  taught: z.boolean().optional(),
  /** The party has set the factions on each other. */
  feud: z.boolean().optional(),
  /** Counts the rooms stocked from tables that take turns. */
  alternations: z.int(),
  /** The step on which the party last left it. */
  leftOnStep: z.int(),
  areas: orderedRecord(areaSchema, ({ id }) => Number(id.slice(1))),
  exits: orderedRecord(exitSchema, ({ serial }) => serial),
});
export type Level = z.infer<typeof levelSchema>;
