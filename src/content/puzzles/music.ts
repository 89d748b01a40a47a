import { type Dice, pickFrom } from "../../dice/stream.ts";
import { drawAnswer, numbersFrom, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

const SCALE = "ABCDEFG";
const INSTRUMENTS = ["chimes", "bells", "gongs", "pipes"];
const MOVES = [
  { step: 1, told: "climbs one" },
  { step: 2, told: "climbs two" },
  { step: -1, told: "falls one" },
  { step: 0, told: "holds" },
];

const noteAt = (pitch: number): string => SCALE.at(pitch % SCALE.length) ?? "";

/** A tune of three-note bars, in which each note of the bar moves by a step of its own. */
export function musicPuzzle(dice: Dice): Puzzle {
  const voices = someOf(dice, MOVES, 3).map((move) => ({ ...move, pitch: dice.pick(SCALE.length) }));
  // Each note is one of two neighbours, so working out a single note never settles the answer.
  const endings = someOf(dice, numbersFrom(0, 2 ** voices.length), 6);
  const bar = (ending: number, barsBack: number): string =>
    voices.map(({ pitch, step }, place) => noteAt(pitch + ((ending >> place) & 1) - step * barsBack)).join("-");
  const { right, correct } = drawAnswer(dice, endings);
  const [first, second, third] = voices.map(({ told }) => told);
  return {
    question:
      `Seven ${pickFrom(dice, INSTRUMENTS)} stand in a ring, A to G and round to A again. ` +
      `They play three bars by themselves: ${bar(right, 3)}, then ${bar(right, 2)}, then ${bar(right, 1)}. ` +
      "Each note of the bar keeps to a rule of its own. Which bar comes next?",
    answers: endings.map((ending) => bar(ending, 0)),
    correct,
    explanation: `From bar to bar the first note ${first}, the second ${second} and the third ${third}.`,
  };
}
