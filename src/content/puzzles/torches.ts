import { listed } from "../../base/words.ts";
import type { Dice } from "../../dice/stream.ts";
import { between, drawAnswer, numbersFrom, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

const CRESSETS = numbersFrom(1, 7);

const flips = (touched: number, cresset: number): boolean => Math.abs(touched - cresset) <= 1;

export function torchesPuzzle(dice: Dice): Puzzle {
  const offered = someOf(dice, CRESSETS, 5).toSorted((a, b) => a - b);
  const { right, correct } = drawAnswer(dice, offered);
  const tried = someOf(dice, CRESSETS, between(dice, 2, 3));
  const changes = (cresset: number): number => [...tried, right].filter((touched) => flips(touched, cresset)).length;
  const burning = CRESSETS.filter((cresset) => changes(cresset) % 2 === 0);
  const cold = CRESSETS.filter((cresset) => flips(right, cresset));
  return {
    question:
      "Touching a cresset changes it and those next to it in the row: the cold catch, and the burning go out. " +
      `Of the seven, ${burning.length > 0 ? `the flame takes in ${listed(burning.map(String))}` : "none takes the flame"}. ` +
      `You touch ${listed(tried.map(String))}. Which touch will now leave them all burning?`,
    answers: offered.map((cresset) => `Cresset ${cresset}`),
    correct,
    explanation: `Those touches leave ${listed(cold.map(String))} cold, and number ${right} changes just those.`,
  };
}
