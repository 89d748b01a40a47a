import { required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Effect } from "../../content/schema/effects.ts";
import { openStream } from "../../dice/stream.ts";
import { copyOfState } from "../fork.ts";
import { activeGroup, type World } from "../game.ts";
import { Roller } from "../roller.ts";
import type { Area, Level, Stair } from "../state/dungeon.ts";
import type { GameState } from "../state/game.ts";
import { buildStart } from "./build.ts";
import { levelLeft } from "./other-levels.ts";
import { entranceOf, roomsEntered } from "./routes.ts";
import { addDoor } from "./way-on.ts";

const LANDINGS: Record<Stair["landing"], Effect> = {
  room: { do: "shape", form: "room", size: [3, 3] },
  passage: { do: "corridor", length: 3 },
};
const WAYS_ON: Effect = { do: "exit", walls: ["left", "ahead", "right"], door: [{ do: "roll", table: "@door" }] };

export function newLevel(
  { setup: { seed, oneShot }, rules }: Pick<GameState, "setup" | "rules">,
  depth: number,
): Level {
  const dice = rules[depth === 1 ? "rooms.first" : oneShot ? "rooms.deep-one-shot" : "rooms.deep"];
  const quota = new Roller(openStream(seed, depth, "quota")).roll(dice, "room quota");
  return { depth, quota, alternations: 0, leftOnStep: 0, areas: {}, exits: {} };
}

/** A new level starts at its landing. On a known one, the landing is a new place with a door onto the known map. */
function buildLanding(world: World, stair: Stair): Area {
  const { level } = world.state;
  if (Object.keys(level.areas).length === 0) return buildStart(world, undefined, [LANDINGS[stair.landing], WAYS_ON]);
  // A level may have been laid out for a quest, and never yet visited.
  if (!entranceOf(level).entered) return entranceOf(level);
  activeGroup(world).area = entranceOf(level).id;
  return level.areas[addDoor(world, [LANDINGS[stair.landing]], "wood")?.to ?? ""] ?? entranceOf(level);
}

/** Counts a level among those that the party is not on. */
function withLevel({ rooms, scenes }: GameState["elsewhere"], level: Level): GameState["elsewhere"] {
  const used = Object.values(level.areas).flatMap(({ scene }) => scene ?? []);
  return { rooms: rooms + roomsEntered(level), scenes: [...new Set([...scenes, ...used])] };
}

function switchLevel({ state }: World, depth: number): void {
  if (depth === state.level.depth) return;
  state.level.leftOnStep = state.step;
  state.otherLevels[state.level.depth] = state.level;
  state.elsewhere = withLevel(state.elsewhere, state.level);
  // Forks share the levels that have been left, so play goes on in a copy.
  state.level = copyOfState(levelLeft(state, depth)) ?? newLevel(state, depth);
  state.elsewhere.rooms -= roomsEntered(state.level);
  delete state.otherLevels[depth];
}

/** Makes a level the current one, and returns where the well comes out on it. */
export function lowerTo(world: World, depth: number): Area {
  switchLevel(world, depth);
  const { level } = world.state;
  return Object.keys(level.areas).length > 0
    ? entranceOf(level)
    : buildStart(world, undefined, [LANDINGS.room, WAYS_ON]);
}

/** Makes the level at the other end of a stair the current one, and returns where the stair comes out on it. */
export function changeLevel(world: World, from: Area, stair: Stair): Area {
  const { state } = world;
  switchLevel(world, state.level.depth + (stair.to === "down" ? 1 : -1));
  if (stair.link === null) {
    const landing = buildLanding(world, stair);
    landing.stairs.push({ ...stair, to: stair.to === "down" ? "up" : "down", at: landing.heart, link: from.id });
    stair.link = landing.id;
  }
  return entry(state.level.areas, required(stair.link, "a landing"));
}
