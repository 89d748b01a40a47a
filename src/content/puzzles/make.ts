import type { Dice } from "../../dice/stream.ts";
import type { Content } from "../content.ts";
import type { PuzzleKind } from "../schema/effects.ts";
import { alertnessPuzzle } from "./alertness.ts";
import { astrologyPuzzle } from "./astrology.ts";
import { lorePuzzle } from "./lore.ts";
import { mathsPuzzle } from "./maths.ts";
import { musicPuzzle } from "./music.ts";
import { physicsPuzzle } from "./physics.ts";
import type { Puzzle } from "./puzzle.ts";
import { riddlePuzzle } from "./riddle.ts";
import { searchPuzzle } from "./search.ts";
import { witsPuzzle } from "./wits.ts";

const GENERATORS: Record<Exclude<PuzzleKind, "riddle">, (dice: Dice) => Puzzle> = {
  music: musicPuzzle,
  maths: mathsPuzzle,
  physics: physicsPuzzle,
  astrology: astrologyPuzzle,
  lore: lorePuzzle,
  search: searchPuzzle,
  alertness: alertnessPuzzle,
  wits: witsPuzzle,
};

/** Riddles are few and written by hand, so the caller numbers them to keep them from repeating. */
export function makePuzzle(content: Content, kind: PuzzleKind, dice: Dice, riddleNumber: number): Puzzle {
  return kind === "riddle" ? riddlePuzzle(content, dice, riddleNumber) : GENERATORS[kind](dice);
}
