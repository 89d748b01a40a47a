import type { Direction } from "../../rules/geometry.ts";
import type { Exit } from "../../rules/state/dungeon.ts";

/** A 10 ft square, counted east and south from the map's top left corner. */
export type Point = [x: number, y: number];

export interface Mark {
  kind: "up" | "down" | "trap" | "feature";
  at: Point;
  /** For a feature: what it is, and the sign that play gives it. */
  name?: string;
  glyph?: string;
}

/** A square cut through a wall, with whatever hangs in it. */
export interface Doorway {
  at: Point;
  /** The way through it, for someone coming from the entrance. */
  direction: Direction;
  kind: Exit["kind"];
  state: Exit["state"];
  /** Secret or concealed: it looks like wall. */
  secret: boolean;
  trapped: boolean;
  /** There is only rock behind it. */
  blind: boolean;
}

export interface KeyedExit {
  direction: Direction;
  /** What it is, and what it takes to get through. */
  door: string;
  /** The labels of the nearest keyed places that it leads to. */
  to: string[];
  /** `corridor` is one with no key of its own, and `nothing` is behind a false door. */
  into: "place" | "corridor" | "nothing";
  /** What happens when it is first opened. */
  opening: string | null;
}

export interface KeyedMonsters {
  /** Names one of the level's stat blocks. */
  id: string;
  name: string;
  count: number;
  hitPoints: number[];
  note: string | null;
}

export interface KeyedPuzzle {
  question: string;
  /** To offer players who are stuck. */
  choices: string[];
  answer: string;
  explanation: string;
  /** What a right answer and a wrong one bring. */
  right: string;
  wrong: string;
}

export interface Key {
  /** A room's number, or `C` and a number for a corridor. */
  label: string;
  labelAt: Point;
  name: string;
  size: string;
  description: string;
  /** What happens when the party first comes in. */
  onEntry: string | null;
  puzzles: KeyedPuzzle[];
  monsters: KeyedMonsters[];
  traps: { name: string; trigger: string; effect: string }[];
  features: { name: string; options: { label: string; effect: string }[] }[];
  /** What else is there to be used, with anything that it hides. */
  things: string[];
  treasure: string[];
  stairs: string[];
  exits: KeyedExit[];
}

export interface Place {
  squares: Point[];
  marks: Mark[];
  /** It needs no torch. */
  lit: boolean;
  /** Null for a bare corridor, and for every place in the players' version. */
  key: Key | null;
}

export interface StatBlock {
  id: string;
  /** The first line names the monster. */
  lines: string[];
}

/**
 * A whole level as plain data. Its text is not escaped: each writer does that for its own format. Words for what happens
 * may go on over further lines, as the list that `outline.ts` reads.
 */
export interface KeyedLevel {
  title: string;
  /** Null in the players' version, since the seed would give them the rest. */
  seed: string | null;
  depth: number;
  /** How it was rolled, in a few words each. */
  summary: string[];
  /** The hook, the factions and the goal, a paragraph each. */
  overview: string[];
  /** In squares, with a border of rock all round. */
  width: number;
  height: number;
  /** The first is the entrance. */
  rooms: Place[];
  corridors: Place[];
  doorways: Doorway[];
  /** One for each face of a die. */
  wanderers: string[];
  statBlocks: StatBlock[];
  /** The rules that the key takes for granted. */
  notes: string[];
}

export const placesOf = ({ rooms, corridors }: KeyedLevel): Place[] => [...rooms, ...corridors];
export const keysOf = (level: KeyedLevel): Key[] => placesOf(level).flatMap(({ key }) => key ?? []);

/** The line under the title. */
export const subtitleOf = ({ summary, seed }: KeyedLevel): string =>
  [...summary, ...(seed === null ? [] : [`seed ${seed}`])].join(", ");
