import { type Dice, pickFrom } from "../../dice/stream.ts";
import { between, drawAnswer, numbersFrom, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

const DIALS = ["iron", "brass", "bone", "jet", "tin", "horn"];

/** Three unknown numbers, given by their sums in pairs. */
function dials(dice: Dice): Puzzle {
  const settings = numbersFrom(between(dice, 1, 4), 6);
  const { right, correct } = drawAnswer(dice, settings);
  const [loose, left, middle] = someOf(dice, DIALS, 3);
  const [onLeft, onMiddle] = [between(dice, 1, 9), between(dice, 1, 9)];
  return {
    question:
      `A lock has three dials, and a rule cut above them: "To open, ${left} and ${middle} add up to ` +
      `${onLeft + onMiddle}, ${middle} and ${loose} add up to ${onMiddle + right}, ${loose} and ${left} add up to ` +
      `${right + onLeft}." Where must the ${loose} dial stand?`,
    answers: settings.map((setting) => `At ${setting}`),
    correct,
    explanation: `Only ${left} at ${onLeft}, ${middle} at ${onMiddle} and ${loose} at ${right} make all three sums.`,
  };
}

/** A run of numbers whose gaps grow evenly. */
function tumblers(dice: Dice): Puzzle {
  const settings = numbersFrom(between(dice, 52, 85), 6);
  const { right, correct } = drawAnswer(dice, settings);
  const [firstGap, growth] = [between(dice, 1, 4), between(dice, 1, 3)];
  const gaps = numbersFrom(0, 5).map((place) => firstGap + growth * place);
  const shown = gaps.map((_, place) => gaps.slice(place).reduce((left, gap) => left - gap, right));
  return {
    question:
      `A lock has six numbered drums in a row. Five have rusted fast at ${shown.join(", ")}. ` +
      'The maker has scratched "Mind the gaps" beneath them. Where must the sixth drum stand?',
    answers: settings.map((setting) => `At ${setting}`),
    correct,
    explanation: `The gaps grow by ${growth} each time (${gaps.join(", ")}), which leads to ${right}.`,
  };
}

export const mathsPuzzle = (dice: Dice): Puzzle => pickFrom(dice, [dials, tumblers])(dice);
