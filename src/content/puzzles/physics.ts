import { type Dice, pickFrom } from "../../dice/stream.ts";
import { between, drawAnswer, numbersFrom, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

function lever(dice: Dice): Puzzle {
  const notches = numbersFrom(2, 6);
  const { right, correct } = drawAnswer(dice, notches);
  const stone = between(dice, 4, 9);
  const pull = stone * right;
  // The near weight takes up whatever pull the far one leaves, so it must come out in whole pounds.
  const loads = numbersFrom(2, 6)
    .flatMap((far) => numbersFrom(1, far - 1).map((near) => ({ near, far })))
    .flatMap(({ near, far }) =>
      numbersFrom(2, 8).map((outer) => ({ near, far, outer, inner: (pull - outer * far) / near })),
    )
    .filter(({ inner }) => Number.isInteger(inner) && inner >= 1 && inner <= 12);
  const { near, far, inner, outer } = pickFrom(dice, loads);
  return {
    question:
      "A notched beam must hang level to free the latch. Each weight pulls by its pounds times its notch. " +
      `The left arm bears ${inner} lb at notch ${near} and ${outer} lb at notch ${far}. ` +
      `Where on the right arm do you hang the ${stone} lb stone?`,
    answers: notches.map((notch) => `Notch ${notch}`),
    correct,
    explanation: `The left arm pulls ${inner * near} + ${outer * far} = ${pull}, and so does ${stone} lb at notch ${right}.`,
  };
}

function cogs(dice: Dice): Puzzle {
  const motions = numbersFrom(between(dice, 2, 6), 3).flatMap((turns) =>
    ["left", "right"].map((way) => ({ turns, way })),
  );
  const { right, correct } = drawAnswer(dice, motions);
  const cranks = pickFrom(
    dice,
    numbersFrom(2, 4).filter((count) => count !== right.turns),
  );
  const size = between(dice, 4, 6);
  const [first, last] = [right.turns * size, cranks * size];
  const idlers = someOf(dice, [7, 9, 11, 13, 14, 17], between(dice, 1, 2));
  const opposite = right.way === "left" ? "right" : "left";
  return {
    question:
      `Cogs of ${[first, ...idlers].join(", ")} and ${last} teeth mesh in a row, each driving the next the other way, ` +
      `tooth for tooth. The first will be cranked ${cranks} turns ` +
      `${idlers.length === 1 ? right.way : opposite}. Set the catch wrong and it jams. How will the last cog move?`,
    answers: motions.map(({ turns, way }) => `${turns} turns ${way}`),
    correct,
    explanation:
      `${first * cranks} teeth go by, or ${right.turns} turns of the last cog, ` +
      `and the direction flips ${idlers.length === 1 ? "twice" : "three times"}.`,
  };
}

export const physicsPuzzle = (dice: Dice): Puzzle => pickFrom(dice, [lever, cogs])(dice);
