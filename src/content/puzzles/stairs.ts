import type { Dice } from "../../dice/stream.ts";
import { between, drawAnswer, numbersFrom, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

export function stairsPuzzle(dice: Dice): Puzzle {
  const loop = between(dice, 7, 13);
  const steps = someOf(dice, numbersFrom(1, loop), 5).toSorted((a, b) => a - b);
  const { right, correct } = drawAnswer(dice, steps);
  const [up, down] = [between(dice, 2 * loop, 3 * loop), between(dice, 3, loop - 1)];
  const again = loop + ((right - 1 - up + down + 3 * loop) % loop);
  const net = up - down + again;
  return {
    question:
      `The steps are numbered 1 to ${loop}, and above the last comes the first again. You stand on the first. ` +
      `The words say: "Climb ${up}, go down ${down}, climb ${again}, and stamp." Which step do you stamp on?`,
    answers: steps.map((step) => `Step ${step}`),
    correct,
    explanation: `That is ${net} steps up in all, and each ${loop} bring you back to the first, which leaves ${net % loop} more.`,
  };
}
