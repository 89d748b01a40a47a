import { listed } from "../../base/words.ts";
import { type Dice, shuffled } from "../../dice/stream.ts";
import { drawAnswer, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

const RELICS = ["crown", "harp", "sword", "cup", "ring", "horn", "mask", "lamp", "helm", "seal"];
const RANKS = ["oldest", "second oldest", "third oldest", "second newest", "newest"];

/** Five relics to put in order, from facts that each link two neighbours in age. */
export function lorePuzzle(dice: Dice): Puzzle {
  const relics = someOf(dice, RELICS, RANKS.length);
  const { right, correct } = drawAnswer(dice, relics);
  const byAge = shuffled(dice, relics);
  const facts = byAge
    .slice(1)
    .map((newer, place) =>
      dice.pick(2) === 0
        ? `The ${byAge[place]} was made before the ${newer}.`
        : `The ${newer} was made after the ${byAge[place]}.`,
    );
  return {
    question:
      `Five relics lie under a carved chronicle: "${shuffled(dice, facts).join(" ")}" ` +
      `An empty niche asks for the ${RANKS[byAge.indexOf(right)]}. Which is it?`,
    answers: relics.map((relic) => `The ${relic}`),
    correct,
    explanation: `From oldest to newest they run ${listed(byAge)}.`,
  };
}
