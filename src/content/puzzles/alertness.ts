import { type Dice, pickFrom, shuffled } from "../../dice/stream.ts";
import { drawAnswer, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

const BEASTS = ["wolf", "stag", "boar", "crow", "hare", "toad", "bear", "swan", "goat", "lion"];
const COLOURS = ["red", "blue", "gold", "grey", "green"];

/** An inscription read twice, in a new order and with one word changed. */
export function alertnessPuzzle(dice: Dice): Puzzle {
  const beasts = someOf(dice, BEASTS, 6);
  const { right, correct } = drawAnswer(dice, beasts);
  // Three colours shared among six beasts, so that the new colour is no stranger to the first reading.
  const palette = someOf(dice, COLOURS, 3);
  const [was, now] = someOf(dice, palette, 2);
  const others = shuffled(dice, [...palette, pickFrom(dice, palette), pickFrom(dice, palette)]);
  const unchanged = beasts.filter((beast) => beast !== right).map((beast, place) => `${others[place]} ${beast}`);
  const reading = (changed: string): string => shuffled(dice, [...unchanged, changed]).join(", ");
  return {
    question:
      `An inscription reads "${reading(`${was} ${right}`)}". You blink, and it reads "${reading(`${now} ${right}`)}". ` +
      "Which beast has changed its coat?",
    answers: beasts.map((beast) => `The ${beast}`),
    correct,
    explanation: `The ${right} was ${was} and is now ${now}, while the rest have only moved about.`,
  };
}
