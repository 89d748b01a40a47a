import type { Content } from "../../content/content.ts";
import { levelsLeft } from "../../rules/dungeon/other-levels.ts";
import { entranceOf } from "../../rules/dungeon/routes.ts";
import { inTown } from "../../rules/game.ts";
import { newGroup } from "../../rules/party/groups.ts";
import type { GameState } from "../../rules/state/game.ts";
import { chart, mapLines } from "./chart.ts";

/** A map of each level that the party has set foot on, the shallowest first. */
export function mapsOf(content: Content, state: GameState): { title: string; lines: string[] }[] {
  const levels = [state.level, ...levelsLeft(state)].filter(({ areas }) =>
    Object.values(areas).some(({ entered }) => entered),
  );
  return levels
    .sort((a, b) => a.depth - b.depth)
    .map((level) => {
      const occupied = level === state.level && !inTown({ content, state });
      const shown = occupied ? state : { ...state, level, groups: [newGroup([], entranceOf(level))], active: 0 };
      return { title: `Map of depth ${level.depth}`, lines: mapLines(chart(content, shown)) };
    });
}
