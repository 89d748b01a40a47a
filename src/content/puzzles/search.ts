import { type Dice, shuffled } from "../../dice/stream.ts";
import { drawAnswer, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

/** Marks that stay distinct in any terminal font, and that no one will take for punctuation. */
const GLYPHS = ["o", "x", "+", "#", "=", "^", "%", "v"];

export function searchPuzzle(dice: Dice): Puzzle {
  const [a, b, c] = someOf(dice, GLYPHS, 3);
  // Every tile bears the same three marks, so the odd one cannot be seen at a glance.
  const orders = [
    [a, b, c],
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a],
  ];
  const tiles = orders.map((marks) => `[${marks.join("")}]`);
  const { right, correct } = drawAnswer(dice, tiles);
  const row = shuffled(dice, [...tiles, ...tiles.filter((tile) => tile !== right)]);
  return {
    question:
      `Eleven tiles run along the wall: ${row.join(" ")}. ` +
      "Each has an exact twin, except the one that hides the catch. Which do you press?",
    answers: tiles,
    correct,
    explanation: `${right} appears only once, and every other tile twice.`,
  };
}
