import type { World } from "../game.ts";
import type { Band } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";

/** The bands in an area that are there and awake now. */
export const bandsIn = ({ state }: World, area: Area): Band[] =>
  area.bands.filter(({ wakesAt, leavesAt }) => state.clock >= (wakesAt ?? 0) && state.clock < (leavesAt ?? Infinity));
