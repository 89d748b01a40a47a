import type { Route } from "../rules/dungeon/routes.ts";
import { routesFrom } from "../rules/dungeon/routes.ts";
import type { WayOn } from "../rules/exploring/exits.ts";
import { waysOn } from "../rules/exploring/exits.ts";
import type { World } from "../rules/game.ts";
import { currentArea } from "../rules/game.ts";
import { kept } from "./between-rounds.ts";

/** Where the group can get to. The DM makes a new `World` for each look at a game, so the view and the choices share it. */
export const surveyOf = (world: World): { routes: Map<string, Route>; ways: WayOn[] } =>
  kept(world, "survey", () => {
    const routes = routesFrom(world.state.level, currentArea(world));
    return { routes, ways: waysOn(world, routes) };
  });
