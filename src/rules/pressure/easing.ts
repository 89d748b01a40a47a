import { who } from "../events.ts";
import type { World } from "../game.ts";
import { currentArea, type Game, heroesOf, leaderOf, rule } from "../game.ts";
import { lowerAlarm } from "../inhabitants/alarm.ts";
import { restFor } from "../party/clock.ts";
import { spend, stockOf } from "../party/items.ts";
import { takeTurnApart } from "../party/turns-apart.ts";
import { springForAll } from "../talents/hooks.ts";
import { ease } from "./strain.ts";

/** Keeping still is good for the nerves, and lets the level settle. */
export function takeBreather(game: Game): void {
  game.emit({ type: "eased", variant: "breather", who: who(leaderOf(game)), ruling: "easing" });
  for (const hero of heroesOf(game)) ease(hero, rule(game, "ease.breather"));
  lowerAlarm(game, 1);
  springForAll(game, "breather");
  restFor(game, rule(game, "ease.minutes"));
  takeTurnApart(game, true);
}

export const canBuildFire = (world: World): boolean =>
  stockOf(heroesOf(world), "torch") >= rule(world, "ease.torches") && currentArea(world).lighting !== "dark";

/** Quicker than a breather, and paid for in light. */
export function buildFire(game: Game): void {
  spend(heroesOf(game), "torch", rule(game, "ease.torches"));
  game.emit({ type: "eased", variant: "fire", who: who(leaderOf(game)), ruling: "easing" });
  for (const hero of heroesOf(game)) ease(hero, rule(game, "ease.fire"));
  restFor(game, rule(game, "time.task"));
  takeTurnApart(game, true);
}
