import { type Dice, pickFrom } from "../../dice/stream.ts";
import { between, drawAnswer, numbersFrom } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

const PIECES = ["pawns", "knights", "towers", "kings", "bishops", "counters"];

export function gamingPuzzle(dice: Dice): Puzzle {
  const most = between(dice, 5, 6);
  const takes = numbersFrom(1, most);
  const { right, correct } = drawAnswer(dice, takes);
  const lastLoses = dice.pick(2) === 0;
  const left = (most + 1) * between(dice, 2, 6) + Number(lastLoses);
  return {
    question:
      `There are ${left + right} ${pickFrom(dice, PIECES)} on the board. You and the board take turns to remove from 1 to ${most} of them, ` +
      `and whoever takes the last one ${lastLoses ? "loses" : "wins"}. The board never blunders. How many do you take first?`,
    answers: takes.map((take) => `Take ${take}`),
    correct,
    explanation: `That leaves ${left}, and you can then make each pair of turns take ${most + 1}, until ${lastLoses ? "one is" : "none are"} left.`,
  };
}
