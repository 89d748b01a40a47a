import { noteOf, percent } from "../../base/words.ts";
import { ABILITY_NAMES, checkOdds } from "../../rules/creature/checks.ts";
import { stakesIn } from "../../rules/effects/stakes.ts";
import { answerPuzzle, leavePuzzleTo, puzzleCheck } from "../../rules/exploring/puzzles.ts";
import type { World } from "../../rules/game.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import type { Offer } from "../choice.ts";
import { stakesInWords } from "./stakes.ts";

/** The player can give an answer, which takes no dice, or leave it to the best hero's check. */
export function puzzleOffers(world: World, frame: FrameOf<"puzzle">): Offer[] {
  const { puzzle, pass, fail } = frame;
  const check = puzzleCheck(world, puzzle.kind);
  const odds = checkOdds(world, check);
  const stakes = { pass: stakesIn(world, pass), fail: stakesIn(world, fail), maybe: [] };
  return [
    ...puzzle.answers.map(
      (label, index): Offer => ({
        id: `answer:${index + 1}`,
        kind: "answer",
        label,
        resolve: (game) => answerPuzzle(game, frame, index),
      }),
    ),
    {
      id: "check",
      kind: "attempt",
      label: `Leave it to ${check.hero.name}`,
      note: noteOf(
        `${ABILITY_NAMES[check.ability]} ${percent(odds)}`,
        stakes.fail.length > 0 && `else ${stakesInWords(stakes.fail, "or")}`,
      ),
      odds,
      stakes,
      resolve: (game) => leavePuzzleTo(game, frame, check),
    },
  ];
}
