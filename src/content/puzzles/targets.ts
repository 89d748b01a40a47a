import { type Dice, shuffled } from "../../dice/stream.ts";
import { drawAnswer, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

const BEASTS = ["hare", "stag", "boar", "wolf", "swan", "fox", "bear", "crow"];
const PLACES = ["first", "second", "third", "fourth", "fifth"];

export function targetsPuzzle(dice: Dice): Puzzle {
  const beasts = someOf(dice, BEASTS, PLACES.length);
  const { right, correct } = drawAnswer(dice, beasts);
  const order = shuffled(dice, beasts);
  const clues = order
    .slice(1)
    .map((later, place) =>
      dice.pick(2) === 0
        ? `The ${order[place]} fell just before the ${later}.`
        : `The ${later} fell just after the ${order[place]}.`,
    );
  return {
    question:
      `Each target is a beast from one day's hunting. "${shuffled(dice, clues).join(" ")} ` +
      `Shoot the one that fell ${PLACES[order.indexOf(right)]}." Which do you aim at?`,
    answers: beasts.map((beast) => `The ${beast}`),
    correct,
    explanation: `They fell in this order: ${order.join(", ")}.`,
  };
}
