import type { Choice, ChoiceKind, Phase, View } from "../dm/dm.ts";
import { decide } from "./deciding.ts";
import { explore } from "./exploring.ts";
import { faceMonsters, fight } from "./fighting.ts";
import { Situation } from "./situation.ts";
import { inTown } from "./town.ts";

const POLICIES: Partial<Record<Phase, (now: Situation) => Choice | undefined>> = {
  explore,
  encounter: faceMonsters,
  fight,
  decision: decide,
  town: inTown,
};

/**
 * The built-in player's choice. It sees the view and the choices and remembers nothing, so it plays the same after a
 * resume, and can take over from a person at any point.
 */
export function autoChoice(view: View, choices: readonly Choice[]): Choice {
  const choice = POLICIES[view.phase]?.(new Situation(view, choices)) ?? choices[0];
  if (!choice) throw new Error("There is nothing to choose");
  return choice;
}

const BENEATH_THE_RECKLESS: ChoiceKind[] = ["camp", "rest", "talk", "bribe", "threaten", "retreat"];

/** The same player, except that it never rests, talks or flees. It shows what those are worth. */
export const recklessChoice = (view: View, choices: readonly Choice[]): Choice =>
  autoChoice(
    view,
    choices.filter(({ kind }) => !BENEATH_THE_RECKLESS.includes(kind)),
  );
