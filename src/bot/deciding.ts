import type { Choice, Stake } from "../dm/dm.ts";
import { wayThrough } from "./caution.ts";
import type { Situation } from "./situation.ts";

/** What each stake is worth, in minutes of torchlight. */
const WORTH: Record<Stake, number> = {
  treasure: 10,
  healing: 40,
  boon: 5,
  harm: -90,
  fight: -100,
  noise: -15,
  stress: -30,
  delay: -200,
  separation: -80,
  death: -400,
  ally: 300,
  calm: 15,
  experience: 5,
  warning: 5,
  supplies: -25,
};
const total = (stakes: readonly Stake[] = []): number =>
  [...new Set(stakes)].reduce((sum, stake) => sum + WORTH[stake], 0);

export function expectation({ odds = 1, minutes = 0, stakes }: Choice): number {
  return odds * total(stakes?.pass) + (1 - odds) * total(stakes?.fail) + total(stakes?.maybe) / 3 - minutes;
}

/** A lock is worth trying when the odds are good or it is the way, and a sure way is kept for a failure. */
function atDoor(now: Situation): Choice | undefined {
  const attempt = now.best((choice) => (choice.kind === "attempt" ? expectation(choice) : undefined), -Infinity);
  const certain = now.choices.find(({ gist }) => gist?.role === "open");
  const leave = now.first("back");
  const elsewhere = now.view.openWays > 0 && (now.aimless || !now.choices[0]?.lead);
  if (attempt && (attempt.odds ?? 0) >= 0.6) return attempt;
  if (leave && elsewhere) return leave;
  return attempt ?? certain ?? wayThrough(now) ?? leave;
}

function atSetback(now: Situation): Choice | undefined {
  const round = now.first("back");
  return round && !round.obstructed ? round : wayThrough(now);
}

export function decide(now: Situation): Choice | undefined {
  if (now.view.deciding === "door") return atDoor(now);
  if (now.view.deciding === "find" || now.view.deciding === "scales")
    return now.best(({ gist }) => gist?.amount) ?? now.first("back");
  if (now.view.deciding === "setback") return atSetback(now);
  if (now.view.deciding === "breaking" && now.heedless) return now.named("stand-back");
  if (now.view.deciding === "leaving") return now.first("leave");
  return (
    now.best(
      (choice) => (choice.kind === "attempt" || choice.kind === "option" ? expectation(choice) : undefined),
      -Infinity,
    ) ?? now.first("back")
  );
}
