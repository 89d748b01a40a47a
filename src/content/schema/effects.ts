import * as z from "zod";
import { naming, proseKey } from "./naming.ts";
import {
  type Ability,
  abilitySchema,
  countSchema,
  creatureTypeSchema,
  diceSchema,
  glyphSchema,
  habitatSchema,
  idSchema,
  markerSchema,
  modifierSchema,
  nameSchema,
  oddsSchema,
  rangeSchema,
  SLOTS,
  STRAINS,
  tagSchema,
  treasureDiceSchema,
} from "./terms.ts";

const verb = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ do: z.literal(name), ...shape });
/** A length in squares. */
const side = z.int().min(1).max(40);
const flag = z.boolean().optional();
const text = z.string();

/** How a victim resists: a saving throw, a check on one ability, or OED's opposed grapple. `bonus` makes it easier. */
const resistance = {
  resist: z.enum(["save", "grapple", ...abilitySchema.options]).optional(),
  bonus: modifierSchema.optional(),
};
/** Whom it can touch: creatures of one type, or of so many hit dice or levels at most. */
const reach = { only: creatureTypeSchema.optional(), maxHitDice: modifierSchema.optional() };
/** The dice are rolled once for `every` so many levels of the caster, rounded up, and at `most` so often. */
const scaling = { scales: z.strictObject({ every: countSchema, most: countSchema }).optional() };
const tags = z.array(tagSchema).optional();

const creatureEffects = [
  /** Resisting avoids it, or with `half` halves it. `byDepth` rolls the dice once for each two depths. */
  verb("damage", { dice: diceSchema, tags, ...resistance, ...reach, ...scaling, half: flag, byDepth: flag }),
  verb("heal", { dice: diceSchema, ...scaling, cures: flag }),
  verb("condition", {
    id: naming("conditions"),
    rounds: diceSchema.optional(),
    tags,
    ...resistance,
    ...reach,
    /** An ancestry that it cannot touch. */
    spares: z.string().optional(),
  }),
  /**
   * Kills outright. On the first four depths it only drops a hero to 0 hit points. It `leaves` a body, unless it says
   * otherwise.
   */
  verb("slay", { tags, ...resistance, ...reach, leaves: z.enum(["statue", "dust", "nothing"]).optional() }),
  /** Ends these conditions. With `curses`, cursed gear also lets go of its wearer. */
  verb("cleanse", { conditions: z.array(naming("conditions")), curses: flag }),
  /** Takes a hero back to the start of the previous level of experience. */
  verb("drain", resistance),
  verb("adjust", { marker: markerSchema }),
  verb("remove", { markers: countSchema }),
] as const;

/** Something that happens to one creature at once, with no decision. Spells, items, bites and rows share these. */
export const creatureEffectSchema = z.discriminatedUnion("do", creatureEffects);
export type CreatureEffect = z.infer<typeof creatureEffectSchema>;

/** `sealed` takes magic or a key. `barred` cannot be opened from the side that it is first met on. */
export const doorStateSchema = z.enum(["open", "closed", "locked", "stuck", "sealed", "barred", "concealed"]);
export const doorKindSchema = z.enum(["passage", "opening", "door", "gate", "bars"]);
export const materialSchema = z.enum(["wood", "metal", "stone"]);
/** +2 to notice the next trap, and +2 to the next search. */
export const boonSchema = z.enum(["trap-sense", "secret-sense"]);
export const triggerSchema = z.enum(["floor", "door", "plate", "tripwire", "chest", "object", "proximity", "feature"]);
export const PUZZLE_KINDS = [
  "riddle",
  "music",
  "maths",
  "physics",
  "astrology",
  "lore",
  "search",
  "alertness",
  "wits",
  "stairs",
  "targets",
  "torches",
  "gaming",
] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

const FORMS = [
  "room",
  "cave",
  "rectangle",
  "t",
  "cross",
  "l",
  "notched",
  "u",
  "z",
  "circle",
  "oval",
  "trapezoid",
  "h",
  "curved",
  "triangle",
  "hexagon",
  "pentagon",
  "octagon",
  "angular",
  "columned",
] as const;
export type Form = (typeof FORMS)[number];

const plainEffectSchema = z.discriminatedUnion("do", [
  ...creatureEffects,
  /**
   * `table` is an id, or `@slot` for whatever the game's style does for that job. A table that says to roll on itself
   * again gives at most four `results`. A `deadly` trap does double damage, and `wandering` monsters are not at home.
   * With `only`, rows without monsters are rolled again, and the monsters come without the rest of their row.
   */
  verb("roll", {
    table: naming("tables", (id) => (SLOTS.some((slot) => id === `@${slot}`) ? [] : [id]), text),
    reroll: z.array(rangeSchema).optional(),
    results: modifierSchema.optional(),
    deadly: flag,
    wandering: flag,
    notice: oddsSchema.optional(),
    only: z.literal("monsters").optional(),
    breathed: flag,
  }),
  /** Does what a named procedure says. */
  verb("run", { id: naming("procedures") }),
  /** A room's outline and size in squares. Either may be left for another row to give. */
  verb("shape", { form: z.enum(FORMS).optional(), size: z.tuple([side, side]).optional() }),
  /** Adds to a corridor: `length` in squares or `feet` by dice, a `width` in feet, `turns`, a curve or a maze. One that `veers` slants off to that side at once. */
  verb("corridor", {
    length: side.optional(),
    feet: diceSchema.optional(),
    width: diceSchema.optional(),
    turns: z.array(z.enum(["left", "right"])).optional(),
    course: z.enum(["curved", "maze"]).optional(),
    veers: z.enum(["left", "right"]).optional(),
  }),
  /** Names a room, and describes it with the prose under `key`. The first row to name a room wins. A `lit` room needs no torch, and one under the `sky` has daylight by day. */
  verb("place", {
    name: nameSchema,
    key: proseKey(text),
    hall: flag,
    lit: flag,
    sky: flag,
    /** Creatures of this habitat may live here, or wander in. */
    habitat: habitatSchema.optional(),
    /** A smaller room grows to this many squares a side. */
    least: side.optional(),
    /** It is a stretch of corridor this many squares long, whatever room was rolled. */
    length: side.optional(),
  }),
  /** The place has no exit but the way in. Any rolled so far are dropped, and rows that add one are rolled again. */
  verb("dead-end", {}),
  /** The way into the place is a door of this name, and the prose under `key` is spoken as it is opened. */
  verb("way-in", { name: nameSchema, key: proseKey(text) }),
  /** Opens a new way out of the place where the party stands, if a wall has room. */
  verb("breach", { name: nameSchema, to: z.enum(["room", "passage"]), secret: flag }),
  /**
   * Monsters: a named kind, or else one picked by OED's threat rank, of a `type` if given and `deeper` ranks down.
   * Without a `count` they come in OED's numbers. In a room they are at home unless `wandering`.
   */
  verb("encounter", {
    monster: naming("monsters").optional(),
    type: creatureTypeSchema.optional(),
    deeper: modifierSchema.optional(),
    /** The pick is among the creatures of this habitat, and not the dungeon's own. */
    habitat: habitatSchema.optional(),
    count: diceSchema.optional(),
    /** Extra monsters for each level of the party. */
    perLevel: z.int().min(0).max(10).optional(),
    most: flag,
    wandering: flag,
    /** Caught unready and out of armour, which gives the party a free round. */
    surprised: flag,
    /** They attack, whatever their kind's attitude. */
    hostile: flag,
    /** They cannot be scouted, and have the first blow unless the leader spots them. */
    ambush: flag,
    /** They begin within reach of a hero, as after a drop or a leap. */
    close: flag,
  }),
  /** Wanderers come at once, or on the usual check when the row only makes a noise. */
  verb("wanderers", { certain: flag }),
  /** `worth` in gold pieces is a table of amounts, or dice. For coins it is how many. What is `breathed` is not found, but works at once on the targets. */
  verb("give", {
    item: naming("items"),
    count: treasureDiceSchema.optional(),
    worth: naming("tables", (id) => (id.includes("/") ? [id] : []), text).optional(),
    breathed: flag,
  }),
  /** Stress takes a day's supplies or one item; `ration` is a single one. */
  verb("take", { what: z.enum(["rations", "ration", "torches", "item"]) }),
  verb("boon", { id: boonSchema }),
  /** `secrets` opens this place's secret doors to view. `map` does that everywhere known, and shortens the way to the goal. */
  verb("reveal", { what: z.enum(["secrets", "map"]) }),
  verb("xp", { amount: z.union([z.int().min(1).max(1_000_000), treasureDiceSchema]) }),
  /** A hero joins if there is room, or else goes home for experience. No class means any, and no level a recruit's. */
  verb("recruit", {
    class: naming("classes").optional(),
    level: z.int().min(1).max(12).optional(),
    wounds: diceSchema.optional(),
  }),
  /** A way to another level, or out. */
  verb("stairs", {
    to: z.enum(["down", "up", "surface"]),
    kind: z.enum(["stairs", "shaft", "pit"]).optional(),
    /** The lengths and widths rolled after it are its own, and not the corridor's. */
    measured: flag,
  }),
  /** What the stairs or shaft just rolled end in. */
  verb("landing", { in: z.enum(["room", "passage"]) }),
  /** Enchants the weapon or armour just given. */
  verb("enchant", { plus: modifierSchema }),
  /** Takes the whole group to a known room, an unknown one, the level's landing or the lost, or out by a random exit. */
  verb("move", { to: z.enum(["random-room", "random-exit", "unknown-room", "landing", "the-lost"]) }),
  /** No light works in this place from now on. */
  verb("darken", {}),
  /** What sets off the trap just rolled. A door is one that leads on, unless it is the one for `entering`. */
  verb("trigger", { by: triggerSchema, entering: flag }),
  verb("time", { minutes: z.int().min(1).max(1440) }),
  verb("delay", {}),
  verb("backtrack", {}),
  /** A roll on the stress table for one hero, and what brought it on. */
  verb("stress", { from: z.enum([...STRAINS, "place"]) }),
  verb("separate", { who: z.enum(["target", "half"]), to: z.enum(["nearest", "farthest"]).optional() }),
  /** Narrates the prose under `key`. */
  verb("say", { key: proseKey(text) }),
  /** Narrates this very text. */
  verb("tell", { text: z.string() }),
]);

const WALLS = ["left", "right", "ahead", "any"] as const;
const TARGETS = ["leader", "front", "near", "random", "all", "worst-hurt"] as const;
const CIRCUMSTANCES = [
  "as-printed",
  "in-corridor",
  "lit",
  "bare",
  "depth",
  "party-level",
  "wounded",
  "running",
  "added-stress",
] as const;
export type Wall = (typeof WALLS)[number];
export type Target = (typeof TARGETS)[number];

export interface Option {
  id: string;
  label: string;
  effects: Effect[];
}

const doorFields = {
  kind: doorKindSchema,
  state: doorStateSchema,
  material: materialSchema.optional(),
  secret: flag,
  /** In place of the usual name for its kind and material. */
  name: nameSchema.optional(),
  /** The ability that finds a concealed door, if not Wisdom. */
  find: abilitySchema.optional(),
  /** Makes a concealed door this much easier to find. */
  findBonus: modifierSchema.optional(),
  /** What a concealed door is called until it is found, and the prose for seeing, finding and missing it. */
  guise: z
    .strictObject({ name: nameSchema, key: proseKey(idSchema, "guise-seen", "guise-found", "guise-missed") })
    .optional(),
  /** Makes its lock this much easier to pick. */
  pickBonus: modifierSchema.optional(),
  /** It cannot be forced. */
  reinforced: flag,
};

/** The closed vocabulary of things a table row can do. */
export type Effect =
  | z.infer<typeof plainEffectSchema>
  | { do: "chance"; odds: [number, number]; effects: Effect[]; otherwise?: Effect[] }
  /** `depth` and `party-level` hold from `atLeast` up. A `bare` room has nothing in it to decide about. */
  | { do: "if"; when: (typeof CIRCUMSTANCES)[number]; atLeast?: number; effects: Effect[]; otherwise?: Effect[] }
  /** One of the lists: at random, or each `inTurn`. */
  | { do: "pick"; among: Effect[][]; inTurn?: boolean }
  /** A roll below one means not at all. */
  | { do: "repeat"; times: string; effects: Effect[] }
  /** Whom the effects touch. With a `count`, `random` is that many different heroes; `worst-hurt` is two. */
  | { do: "target"; who: Target; count?: string; effects: Effect[] }
  /** The group's best hero makes the check, or with `each` every target does. `modifier` adds to the die. */
  | { do: "test"; ability: Ability | "save"; modifier?: number; each?: boolean; pass?: Effect[]; fail?: Effect[] }
  | { do: "choose"; prompt: string; options: Option[] }
  /** A real riddle or puzzle, for the player to answer or leave to a hero's check. */
  | { do: "puzzle"; kind: PuzzleKind; pass: Effect[]; fail: Effect[] }
  /**
   * A way out in each wall. `door` says what hangs in it; a trap or creature rolled there waits on that door.
   * `beyond` is what it leads to, if the door is not to say.
   */
  | { do: "exit"; walls: Wall[]; door: Effect[]; beyond?: Effect[] }
  | ({ do: "door"; beyond: Effect[] } & z.infer<z.ZodObject<typeof doorFields>>)
  /** `notice` is a flat chance of seeing it, in place of the usual check. */
  | {
      do: "trap";
      id: string;
      name: string;
      lasting?: boolean;
      deadly?: boolean;
      notice?: [number, number];
      effects: Effect[];
    }
  /** Something on the map. Its options wait until the player takes one, which uses them all up. A `captive` then leaves. */
  | {
      do: "feature";
      id: string;
      name: string;
      glyph: string;
      captive?: boolean;
      habitat?: z.infer<typeof habitatSchema> | undefined;
      options?: Option[];
    };

export type EffectOf<Verb extends Effect["do"]> = Extract<Effect, { do: Verb }>;

export const effectsSchema: z.ZodType<Effect[]> = z.lazy(() => effectListSchema);
export const optionSchema = z.strictObject({ id: idSchema, label: z.string(), effects: effectsSchema });
const branches = { effects: effectsSchema, otherwise: effectsSchema.optional() };

export const effectSchema: z.ZodType<Effect> = z.discriminatedUnion("do", [
  ...plainEffectSchema.options,
  verb("chance", { odds: oddsSchema, ...branches }),
  verb("if", { when: z.enum(CIRCUMSTANCES), atLeast: modifierSchema.optional(), ...branches }),
  verb("pick", { among: z.array(effectsSchema).min(1), inTurn: flag }),
  verb("repeat", { times: diceSchema, effects: effectsSchema }),
  verb("target", { who: z.enum(TARGETS), count: diceSchema.optional(), effects: effectsSchema }),
  verb("test", {
    ability: z.union([abilitySchema, z.literal("save")]),
    modifier: modifierSchema.optional(),
    each: flag,
    pass: effectsSchema.optional(),
    fail: effectsSchema.optional(),
  }),
  verb("choose", { prompt: proseKey(text), options: z.array(optionSchema).min(2) }),
  verb("puzzle", { kind: z.enum(PUZZLE_KINDS), pass: effectsSchema, fail: effectsSchema }),
  verb("exit", { walls: z.array(z.enum(WALLS)).min(1), door: effectsSchema, beyond: effectsSchema.optional() }),
  verb("door", { ...doorFields, beyond: effectsSchema }),
  verb("trap", {
    id: proseKey(idSchema, "trap-found", "trap-sprung"),
    name: nameSchema,
    lasting: flag,
    deadly: flag,
    notice: oddsSchema.optional(),
    effects: effectsSchema,
  }),
  verb("feature", {
    id: proseKey(idSchema, "feature"),
    name: nameSchema,
    glyph: glyphSchema,
    captive: flag,
    /** As for a place. */
    habitat: habitatSchema.optional(),
    options: z.array(optionSchema).optional(),
  }),
]);

const effectListSchema = z.array(effectSchema);
