import { plural } from "../../base/words.ts";
import { type Game, rule, type World } from "../game.ts";
import { isSeeking } from "../quest/quest.ts";
import { villainOf } from "./clock.ts";

/** The days that he has gained from reports during this quest. */
export const daysStrayed = (world: World): number => (world.state.quest.reports ?? 0) * rule(world, "villain.spies");

/** A single delve has no villain to report to, and once the deed is done there is no trail to leave. */
function isWatched(world: World): boolean {
  const { setup, campaign, level } = world.state;
  return !setup.oneShot && !campaign.finished && level.depth >= rule(world, "villain.spies-from") && isSeeking(world);
}

/** For a new room off the trail. While he knows that the party is lost, he gets on with his plan. */
export function beSeen(game: Game): void {
  const { quest } = game.state;
  const [reports, days] = [quest.reports ?? 0, rule(game, "villain.spies")];
  if (!isWatched(game) || days === 0 || reports >= rule(game, "villain.reports")) return;
  quest.reports = reports + 1;
  villainOf(game).since -= days;
  game.emit({ type: "spies", gain: plural(days, "day"), ruling: "spies" });
}
