import { goalOf } from "../dungeon/build.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import { isSeeking } from "../quest/quest.ts";

/** Reports matter until the goal's guards have been met. A single delve has no villain to make them to. */
function isWatched(world: World): boolean {
  const { setup, campaign, level } = world.state;
  if (setup.oneShot || campaign.finished || level.depth < rule(world, "villain.spies-from") || !isSeeking(world))
    return false;
  return goalOf(world)?.bands.some(({ role, mood }) => role === "guards" && mood === "unmet") ?? true;
}

/** The share that the reports so far will add to the goal's guards. */
export const forewarning = (world: World): number =>
  isWatched(world) ? (world.state.quest.reports ?? 0) * rule(world, "villain.spies") : 0;

/** For a new room off the trail. */
export function beSeen(game: Game): void {
  const { quest } = game.state;
  const { reports = 0 } = quest;
  if (!isWatched(game) || reports >= rule(game, "villain.reports")) return;
  quest.reports = reports + 1;
  game.emit({ type: "spies", variant: "seen", ruling: "spies" });
}
