import { type Dice, pickFrom } from "../../dice/stream.ts";
import { between, numbersFrom, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

const MOONS = ["red", "white", "green", "amber", "blue", "copper"];
/** No pair shares a factor or comes round in under 28 nights, so the moons meet only once among the answers. */
const PERIODS = [
  [4, 7],
  [5, 6],
  [5, 7],
  [4, 9],
  [5, 8],
] as const;

export function astrologyPuzzle(dice: Dice): Puzzle {
  const [quick, slow] = pickFrom(dice, PERIODS);
  const [one, other] = someOf(dice, MOONS, 2);
  const meeting = between(dice, 21, 28);
  const firstFull = (period: number): number => ((meeting - 1) % period) + 1;
  // One moon is full on every wrong night, so both have to be followed.
  const halfRight = (night: number): boolean => (night - meeting) % quick === 0 || (night - meeting) % slow === 0;
  const correct = dice.pick(6);
  const nights = [
    ...someOf(dice, numbersFrom(1, meeting - 1).filter(halfRight), correct),
    meeting,
    ...someOf(dice, numbersFrom(meeting + 1, 24).filter(halfRight), 5 - correct),
  ].sort((early, late) => early - late);
  return {
    question:
      `Two moons circle an orrery. The ${one} moon is full on night ${firstFull(quick)} and every ${quick} nights ` +
      `after. The ${other} moon is full on night ${firstFull(slow)} and every ${slow} nights after. ` +
      "It unlocks when both are full at once. To which night do you wind it?",
    answers: nights.map((night) => `Night ${night}`),
    correct,
    explanation: `Counting in ${quick}s from ${firstFull(quick)} and in ${slow}s from ${firstFull(slow)}, both moons come to night ${meeting}.`,
  };
}
