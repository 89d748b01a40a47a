import type { Dice } from "../../dice/stream.ts";
import type { Content } from "../content.ts";
import type { PuzzleKind } from "../schema/effects.ts";
import { alertnessPuzzle } from "./alertness.ts";
import { astrologyPuzzle } from "./astrology.ts";
import { gamingPuzzle } from "./gaming.ts";
import { lorePuzzle } from "./lore.ts";
import { mathsPuzzle } from "./maths.ts";
import { musicPuzzle } from "./music.ts";
import { physicsPuzzle } from "./physics.ts";
import type { Puzzle } from "./puzzle.ts";
import { riddlePuzzle } from "./riddle.ts";
import { searchPuzzle } from "./search.ts";
import { stairsPuzzle } from "./stairs.ts";
import { targetsPuzzle } from "./targets.ts";
import { torchesPuzzle } from "./torches.ts";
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
  stairs: stairsPuzzle,
  targets: targetsPuzzle,
  torches: torchesPuzzle,
  gaming: gamingPuzzle,
};

/** Riddles are few and written by hand, so the caller numbers them to keep them from repeating. */
export function makePuzzle(content: Content, kind: PuzzleKind, dice: Dice, riddleNumber: number): Puzzle {
  return kind === "riddle" ? riddlePuzzle(content, dice, riddleNumber) : GENERATORS[kind](dice);
}
