import { entry } from "../content/content.ts";
import { isUnder } from "./creature/influences.ts";
import { activeGroup, DAY, heroesOf, rule, type World } from "./game.ts";
import type { Area } from "./state/dungeon.ts";
import type { Group } from "./state/game.ts";
import { hasFireIn } from "./things/things.ts";

const lightingOf = ({ state }: World, group: Group): Area["lighting"] => entry(state.level.areas, group.area).lighting;

export function inDaylight(world: World, group: Group = activeGroup(world)): boolean {
  const lighting = lightingOf(world, group);
  const time = world.state.clock % DAY;
  return (
    lighting === "daylight" || (lighting === "sky" && time >= rule(world, "day.dawn") && time < rule(world, "day.dusk"))
  );
}

export const hasMagicLight = (world: World, group: Group = activeGroup(world)): boolean =>
  heroesOf(world, group).some((hero) => isUnder(world, hero, "shines"));

/** Whether the group has a burning torch to swing. */
export const hasFlame = (world: World, group: Group = activeGroup(world)): boolean =>
  group.light > 0 && lightingOf(world, group) !== "dark";

export function isLit(world: World, group: Group = activeGroup(world)): boolean {
  const lighting = lightingOf(world, group);
  if (lighting === "lit" || lighting === "dark") return lighting === "lit";
  return (
    group.light > 0 ||
    inDaylight(world, group) ||
    hasMagicLight(world, group) ||
    hasFireIn(world, entry(world.state.level.areas, group.area))
  );
}
