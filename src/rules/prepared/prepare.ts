import { goalOf } from "../dungeon/build.ts";
import type { World } from "../game.ts";
import { foundFactions } from "../inhabitants/factions.ts";
import { furnishGoal } from "../quest/goal.ts";
import type { Area } from "../state/dungeon.ts";
import { excavate } from "./excavate.ts";
import { finish } from "./finish.ts";

/** How many rooms a prepared level has, unless it is told otherwise. */
export const PREPARED_ROOMS = 20;

/** Builds the whole of a new game's level at once, with its factions and its quest's goal. Returns the entrance. */
export function prepareAreas(world: World, rooms: number): Area {
  const { level } = world.state;
  const entrance = excavate(world, level.depth, rooms);
  finish(level, entrance);
  // Walling up has changed the map, so whatever was worked out from it must go.
  world.state.level = { ...level, prepared: true };
  const goal = goalOf(world);
  if (goal) furnishGoal(world, goal);
  for (const { bands, goal: isGoal } of Object.values(level.areas))
    for (const { rolled } of isGoal ? [] : bands) foundFactions(world, rolled);
  return entrance;
}
