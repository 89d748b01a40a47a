import { best, collect } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { type ClueKind, kindOfClue } from "../dungeon/clues.ts";
import { isImpassable, isShut, type Route, routesFrom, unexploredExits } from "../dungeon/routes.ts";
import { currentArea, type World } from "../game.ts";
import { questOf } from "../quest/quest.ts";
import type { Exit } from "../state/dungeon.ts";

const MATERIALS = { wood: "oak", metal: "iron", stone: "stone" } as const;

export function doorName({ kind, material, state, name, guise }: Exit): string {
  if (state === "concealed") return guise?.name ?? "hollow wall";
  if (name) return name;
  if (kind === "door") return `${MATERIALS[material]} door`;
  return { passage: "passage", opening: "archway", gate: "portcullis", bars: "grille" }[kind];
}

/** A lock is only known once the door has been tried. Gates, seals and hidden doors speak for themselves. */
export const looksShut = (exit: Exit): boolean =>
  isShut(exit) && (exit.tested || exit.kind !== "door" || exit.state === "sealed" || exit.state === "concealed");

export function clueText(world: World, exit: Exit): string {
  if (exit.clue === null) return "";
  if (exit.clue === "goal") return questOf(world).doorClue;
  const lines = entry(world.content.prose, `clue.${exit.clue}`);
  return lines[exit.at % lines.length] ?? "";
}

export interface WayOn {
  exit: Exit;
  route: Route;
  clue: ClueKind;
  /** The door is known to be shut or trapped, or the way to it is held. */
  obstructed: boolean;
  /** Nothing about it calls for a decision. */
  routine: boolean;
}

/** The unexplored exits that the group can get to. */
export function waysOn(world: World, routes = routesFrom(world.state.level, currentArea(world))): WayOn[] {
  const { level } = world.state;
  return collect(unexploredExits(level), (exit) => {
    const route = routes.get(exit.from);
    if (!route) return undefined;
    const clue = kindOfClue(exit.clue ?? "room");
    const trapped = entry(level.areas, exit.from).traps.some((trap) => trap.exit === exit.id && trap.state === "found");
    const obstructed = route.held || trapped || looksShut(exit);
    return { exit, route, clue, obstructed, routine: !obstructed && clue !== "danger" && clue !== "goal" };
  });
}

/** How many areas out of its way the party will go for, or to avoid, each kind of clue. */
const APPEAL: Record<ClueKind, number> = {
  goal: 100,
  treasure: 2,
  room: 1.5,
  quiet: 1.5,
  water: 1.5,
  stairs: 0,
  danger: 0.5,
  passage: 0,
  stale: -1.5,
};
const OBSTRUCTED = -12;

/** Where exploring goes next. Doors that nothing in the party can open are left out. */
export function nextToExplore(world: World, ways: WayOn[] = waysOn(world)): WayOn | undefined {
  return best(
    ways.filter(({ exit }) => !(looksShut(exit) && isImpassable(exit))),
    ({ route, clue, obstructed }) => APPEAL[clue] - route.length + (obstructed ? OBSTRUCTED : 0),
  );
}
