import type { Content } from "../../content/content.ts";
import type { Into } from "../../content/effect-tree.ts";
import type { Effect, EffectOf, Option } from "../../content/schema/effects.ts";
import type { Power } from "../../content/schema/powers.ts";
import type { Tag } from "../../content/schema/terms.ts";
import type { Source } from "../creature/source.ts";
import type { Plan, PlannedExit } from "../dungeon/plan.ts";
import type { Game, World } from "../game.ts";
import type { Roller } from "../roller.ts";
import type { Band, Creature, Hero, Item } from "../state/creatures.ts";
import type { Scope } from "../state/game.ts";
import type { Roll } from "../state/roll.ts";

/** What a choice can win or cost. */
export type Stake =
  | "treasure"
  | "healing"
  | "boon"
  | "harm"
  | "fight"
  | "noise"
  | "stress"
  | "delay"
  | "separation"
  | "death"
  | "ally"
  | "supplies"
  | "calm"
  | "experience"
  | "warning";

export interface Stakes {
  /** Certain, or if the choice has odds, what success brings. */
  pass: Stake[];
  fail: Stake[];
  /** What a table or a chance might bring. */
  maybe: Stake[];
}

/** What a spell or item is for, and how much of it to expect. */
export interface Gist {
  role:
    | "heal"
    | "harm"
    | "disable"
    | "boost"
    | "calm"
    | "cleanse"
    | "open"
    | "unknown"
    | "wear"
    | NonNullable<Power["works"]>;
  /** Hit points healed or dealt, or the number of creatures likely to be affected. */
  amount: number;
}

/** What following rows needs to know of where it is being done: in a place being built, or in play. */
export interface Setting {
  holds(circumstance: "in-corridor" | "lit" | "bare" | "added-stress"): boolean;
  /** Whether a row with this effect makes no sense here, and is rolled again. */
  rerolls(effect: Effect): boolean;
  /** Counts the picks that are taken in turn. */
  turns: { alternations: number };
}

/** The row being run, and whom it touches. */
export interface Occasion {
  game: Game;
  scope: Scope;
  targets: Hero[];
  /** The first of the targets, or else the leader. */
  subject: Hero;
  /** Names the dice for what this effect finds, if the place has them fixed. */
  place: string | undefined;
}

/** A place whose rows are being followed, before it is built. */
export interface Planning {
  readonly world: World;
  readonly roller: Roller;
  readonly plan: Plan;
  /** The shut doors planned so far. */
  readonly doors: PlannedExit[];
  /** Keeps back the rolls that would give a hidden thing away, and returns them for when it is found. */
  conceal(since?: "door"): Roll[];
  /** Follows what the rows say of one exit's door. */
  hangDoor(exit: PlannedExit, door: readonly Effect[]): void;
}

/** The heroes whom some effects touch, or with `atRandom` may touch. */
export interface Aim {
  heroes: Hero[];
  atRandom?: boolean;
}

/** What an option comes to on the path where every check is passed. */
export interface Prospect {
  odds: number;
  /** Who rolls at what odds, for a test that several heroes make. */
  rollers?: { each: { name: string; odds: number }[]; atRandom: boolean };
  minutes: number;
  stakes: Stakes;
}

export interface Weighing {
  world: World;
  aim: Aim;
  prospect: Prospect;
  into: Into<Aim>;
}

/** Writes some effects into a GM's key. */
export interface KeyPassage {
  readonly game: Game;
  readonly deadly: boolean;
  /** The things given so far, which a later effect may enchant. */
  readonly loot: Item[];
  say(words: string): void;
  give(item: Item): void;
  /** Quotes the prose under a key. */
  quote(key: string): void;
  /** Has the appendix explain a condition. */
  explain(condition: string): void;
  /** Rolls a band's hit points, and returns words for it. */
  muster(band: Band): string;
  /** Something to settle at the table, with what follows from each way that it can go. */
  cases(question: string, ways: [name: string, Effect[] | undefined][], deadly?: boolean): void;
  options(lead: string, options: readonly Option[]): void;
  aimedAt(whom: string, effects: readonly Effect[]): void;
  puzzle(puzzle: EffectOf<"puzzle">): void;
}

/** All that one verb does. Its fields are in `content/schema/effects.ts`, since saves hold effects too. */
export interface VerbHooks<Own> {
  /** For a verb that only leads to other effects: rolls or decides which. */
  follow?(world: World, roller: Roller, effect: Own, setting: Setting): Effect[];
  /** Whether following it has to wait until the party is there. */
  awaitsParty?(effect: Own): boolean;
  /** Adds it to a place that is being built. Without this it waits for the party to arrive. */
  plan?(planning: Planning, effect: Own): void;
  /** Adds it to a door. Without this it waits for the door to be opened. */
  planOnDoor?(planning: Planning, effect: Own, exit: PlannedExit): void;
  /** Does it in play. */
  run?(occasion: Occasion, effect: Own): void;
  /** Does it to one creature, for a spell, a blow or a row. */
  apply?(game: Game, effect: Own, target: Creature, source: Source): void;
  /** For trying a table alone: makes its rolls, and returns the effects that would come straight after. */
  rollAhead?(world: World, roller: Roller, effect: Own): readonly Effect[];

  /** It can happen between two rounds of a fight. Other verbs wait for the end. */
  midFight?: true;
  /** A row with it is rolled again once the place is `built`, or only when met in `passing`, as in a delay. */
  tooLate?: "built" | "passing";
  /** The effects inside it are for another time, so they never cost a row its place. */
  keepsForLater?: true;
  /** Just before monsters, it introduces them. */
  introduces?: true;
  /** What it takes over from the roll that led to it. */
  inherits?: ("deadly" | "notice" | "wandering" | "breathed")[];

  stake?: Stake | ((world: World, effect: Own) => Stake);
  /** What it leads to may not happen. */
  uncertain?: true;
  /** Adds it to an option's prospect, in place of its stakes. */
  weigh?(weighing: Weighing, effect: Own): void;
  /** What a spell or item with it is for, and how much good it should do. Zero means that it would be wasted. */
  role?: Gist["role"];
  expect?(world: World, effect: Own, target: Creature, magic: { level: number; tags: Tag[] }): number;

  /** In a few words, for the player. */
  words?(content: Content, effect: Own): string;
  /** Writes it into a GM's key. A verb that can be followed is, unless it is left `toTheTable` or awaits the party. */
  key?(passage: KeyPassage, effect: Own): void;
  toTheTable?: true;
}
