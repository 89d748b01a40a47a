import { plural } from "../../base/words.ts";
import { type Game, rule, type World } from "../game.ts";
import { isSeeking } from "../quest/quest.ts";
import { villainOf } from "./clock.ts";

/** The days that he has gained from reports during this quest. */
export const daysStrayed = (world: World): number => (world.state.quest.reports ?? 0) * rule(world, "villain.spies");

/** What the next room off the trail would give him. A single delve has no villain, and a deed that is done no trail. */
export function daysForStraying(world: World): number {
  const { setup, campaign, level, quest } = world.state;
  const watched = !setup.oneShot && !campaign.finished && level.depth >= rule(world, "villain.spies-from");
  return watched && isSeeking(world) && (quest.reports ?? 0) < rule(world, "villain.reports")
    ? rule(world, "villain.spies")
    : 0;
}

/** For a new room off the trail. While he knows that the party is lost, he gets on with his plan. */
export function beSeen(game: Game): void {
  const { quest } = game.state;
  const days = daysForStraying(game);
  if (days === 0) return;
  quest.reports = (quest.reports ?? 0) + 1;
  villainOf(game).since -= days;
  game.emit({ type: "spies", gain: plural(days, "day"), ruling: "spies" });
}
