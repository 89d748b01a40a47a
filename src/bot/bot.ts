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

function choiceIn(now: Situation): Choice {
  const choice = POLICIES[now.view.phase]?.(now) ?? now.choices[0];
  if (!choice) throw new Error("There is nothing to choose");
  return choice;
}

/**
 * The built-in player's choice. It sees the view and the choices and remembers nothing, so it plays the same after a
 * resume, and can take over from a person at any point.
 */
export const autoChoice = (view: View, choices: readonly Choice[]): Choice => choiceIn(new Situation(view, choices));

const BENEATH_THE_RECKLESS: ChoiceKind[] = ["camp", "rest", "talk", "bribe", "threaten", "retreat"];

/** The same player, except that it never rests, talks or flees. It shows what those are worth. */
export const recklessChoice = (view: View, choices: readonly Choice[]): Choice =>
  autoChoice(
    view,
    choices.filter(({ kind }) => !BENEATH_THE_RECKLESS.includes(kind)),
  );

/** The same player, except that once blows are struck it leaves the heroes to their standing orders. */
export function passiveChoice(view: View, choices: readonly Choice[]): Choice {
  if (view.phase !== "fight") return autoChoice(view, choices);
  const ordered = view.heroes.find(({ order }) => order?.given);
  const open = ["break-off", `order:${ordered?.id}:standing`, "fight"].flatMap(
    (id) => choices.find((choice) => choice.id === id) ?? [],
  );
  return open[0] ?? autoChoice(view, choices);
}

const blindTo =
  (blindSpot: "aimless" | "heedless") =>
  (view: View, choices: readonly Choice[]): Choice =>
    choiceIn(new Situation(view, choices, blindSpot));

export const PLAYERS = {
  auto: autoChoice,
  passive: passiveChoice,
  aimless: blindTo("aimless"),
  heedless: blindTo("heedless"),
  reckless: recklessChoice,
};
