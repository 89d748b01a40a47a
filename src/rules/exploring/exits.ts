import { best, collect } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { type ClueKind, kindOfClue } from "../dungeon/clues.ts";
import { isImpassable, type Route, routesFrom, unexploredExits, unexploredFrom } from "../dungeon/routes.ts";
import { currentArea, type World } from "../game.ts";
import type { Area, Exit } from "../state/dungeon.ts";
import { exitsOnLead, isInDoubt } from "../trail/leads.ts";
import { looksShut } from "./doorways.ts";

export interface WayOn {
  exit: Exit;
  route: Route;
  clue: ClueKind;
  /** The door is known to be shut or trapped, or the way to it is held. */
  obstructed: boolean;
  /** It fits the party's lead, or is `sure` to be the way. */
  lead: "fits" | "sure" | undefined;
}

/** The unexplored exits that the group can get to. */
export function waysOn(world: World, routes = routesFrom(world.state.level, currentArea(world))): WayOn[] {
  const { level } = world.state;
  const likely = exitsOnLead(level);
  return collect(unexploredExits(level), (exit) => {
    const route = routes.get(exit.from);
    if (!route) return undefined;
    const clue = kindOfClue(exit.clue ?? "room");
    const trapped = entry(level.areas, exit.from).traps.some((trap) => trap.exit === exit.id && trap.state === "found");
    const obstructed = route.held || trapped || looksShut(exit);
    return {
      exit,
      route,
      clue,
      obstructed,
      lead: likely.includes(exit) ? (isInDoubt(world) ? "fits" : "sure") : undefined,
    } satisfies WayOn;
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
const SURE = 50;

/** Enough that a guess is made at the fork, and not at some other exit nearby. */
const AT_THE_FORK = 10;

/** Where exploring goes next. It leaves a riddle to the player while the party stands at its fork, and guesses. */
export function nextToExplore(world: World, ways: WayOn[] = waysOn(world)): WayOn | undefined {
  const { by, area: fork } = world.state.level.trail?.lead ?? {};
  const solved = by === "sure" || by === "not" || fork !== currentArea(world).id;
  return best(
    ways.filter(({ exit }) => !(looksShut(exit) && isImpassable(exit))),
    ({ exit, route, clue, obstructed, lead }) =>
      APPEAL[clue] -
      route.length +
      (obstructed || exit.pull === "shortcut" ? OBSTRUCTED : 0) +
      (lead && solved && !route.held ? SURE : 0) +
      (!solved && exit.from === fork && !exit.pull ? AT_THE_FORK : 0),
  );
}

/** The way on from a corridor that holds no choice. Dead air counts for nothing beside a way that goes somewhere. */
export function plainWayOn(world: World, corridor: Area): Exit | undefined {
  const { level } = world.state;
  if (corridor.kind !== "corridor" || corridor.features.length > 0 || corridor.bands.length > 0) return undefined;
  const fork = unexploredFrom(level, corridor);
  const likely = exitsOnLead(level).filter((exit) => fork.includes(exit));
  const settled = likely.length === 1 && !isInDoubt(world);
  const live = fork.filter((exit) => exit.pull || likely.includes(exit) || (!settled && exit.clue !== "stale"));
  const [way, other] = live.length > 0 ? live : fork;
  const clue = kindOfClue(way?.clue ?? "room");
  return !way || other || clue === "danger" || clue === "goal" || (looksShut(way) && (way.tested || isImpassable(way)))
    ? undefined
    : way;
}
