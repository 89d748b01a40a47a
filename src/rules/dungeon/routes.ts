import { sum } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { flood, pathTo, type Square } from "../geometry.ts";
import type { Area, Exit, Level } from "../state/dungeon.ts";
import type { GameState } from "../state/game.ts";
import { groundOf } from "./ground.ts";

export const exitsOf = (level: Level, area: Area): Exit[] => area.exits.map((id) => entry(level.exits, id));
export const areaBehind = (level: Level, exit: Exit): Area | undefined => level.areas[exit.to ?? ""];
export const entranceOf = (level: Level): Area => entry(level.areas, "a1");

export const isKnown = (level: Level, exit: Exit): boolean => !exit.secret && entry(level.areas, exit.from).entered;
export const isShut = (exit: Exit): boolean => exit.state !== "open" && exit.state !== "closed";

/** No check and no delay will get the party through it. */
export const isImpassable = (exit: Exit): boolean => exit.state === "sealed" || exit.state === "barred";

/** A known exit that the party has not seen behind. A false door counts until it is opened. */
export function isUnexplored(level: Level, exit: Exit): boolean {
  if (!isKnown(level, exit)) return false;
  return exit.to === null ? exit.state !== "open" : !entry(level.areas, exit.to).entered;
}

/** A known exit with a known place on each side, and nothing to stop the party walking through. */
export const isThoroughfare = (level: Level, exit: Exit): boolean =>
  isKnown(level, exit) && !isShut(exit) && areaBehind(level, exit)?.entered === true;

export const unexploredExits = (level: Level): Exit[] =>
  groundOf(level).exits.filter((exit) => isUnexplored(level, exit));

export const unexploredFrom = (level: Level, area: Area): Exit[] =>
  exitsOf(level, area).filter((exit) => exit.from === area.id && isUnexplored(level, exit));

export const roomsEntered = (level: Level): number =>
  sum(groundOf(level).areas, (area) => Number(area.entered && area.kind === "room"));

export const roomsInAll = ({ level, elsewhere }: GameState): number => roomsEntered(level) + elsewhere.rooms;

export function neighboursOf(level: Level, area: Area): Area[] {
  const neighbours: Area[] = [];
  for (const id of area.entered ? area.exits : []) {
    const exit = level.exits[id];
    if (!exit || exit.secret || exit.to === null || isShut(exit)) continue;
    const next = level.areas[exit.from === area.id ? exit.to : exit.from];
    if (next?.entered) neighbours.push(next);
  }
  return neighbours;
}

/** Whether monsters that the party has met and not beaten are still here. */
export const isHeld = (area: Area): boolean => area.bands.some((band) => band.mood === "hostile");

export interface Route {
  to: Area;
  /** The route to the area before it, or null for the start. */
  via: Route | null;
  /** How many areas it enters, and how many of those are rooms that have not been made safe. */
  length: number;
  rooms: number;
  /** Whether it cannot avoid an area that is held, or a door that is known to be barred. */
  held: boolean;
  barred: boolean;
  cost: number;
}

/** The known way from an area to a neighbour. One that has not been barred comes first. */
export function wayBetween(level: Level, area: Area, next: Area | undefined): Exit | undefined {
  const ways = exitsOf(level, area).filter(
    (exit) => isThoroughfare(level, exit) && (exit.to === next?.id || exit.from === next?.id),
  );
  return ways.find(({ wedged }) => wedged !== "seen") ?? ways[0];
}

/** How many places' walk is worth taking to avoid each of these. A room that has been made safe counts as a corridor. */
const DETOURS = { room: 1, barred: 12, held: 1000 };

/** The best route to every known area, best first. Routes prefer safe rooms, and go around bars and monsters if they can. */
export function routesFrom(level: Level, start: Area): Map<string, Route> {
  const routes = new Map<string, Route>();
  const open: Route[] = [{ to: start, via: null, length: 0, rooms: 0, held: false, barred: false, cost: 0 }];
  for (let via = open.shift(); via; via = open.shift()) {
    if (routes.has(via.to.id)) continue;
    routes.set(via.to.id, via);
    for (const to of neighboursOf(level, via.to)) {
      if (routes.has(to.id)) continue;
      const [risky, held] = [to.kind === "room" && !to.safe, isHeld(to)];
      const barred = level.alarm !== undefined && wayBetween(level, via.to, to)?.wedged === "seen";
      const cost =
        via.cost + 1 + (risky ? DETOURS.room : 0) + (barred ? DETOURS.barred : 0) + (held ? DETOURS.held : 0);
      const route = {
        to,
        via,
        length: via.length + 1,
        rooms: via.rooms + Number(risky),
        held: via.held || held,
        barred: via.barred || barred,
        cost,
      };
      open.splice(open.findLastIndex((other) => other.cost <= cost) + 1, 0, route);
    }
  }
  return routes;
}

/** The first area to enter on a route, unless it is already at its end. */
export function firstLeg(route: Route | undefined): Area | undefined {
  let leg = route;
  while (leg?.via?.via) leg = leg.via;
  return leg?.via ? leg.to : undefined;
}

export function isWalkable(level: Level, at: Square): boolean {
  const ground = groundOf(level);
  const door = ground.doors.get(at);
  return door ? isThoroughfare(level, door) : ground.floors.get(at)?.entered === true;
}

/** The squares to step on to reach `goal`, keeping to the given areas and the doorways between them. */
export function walkway(level: Level, from: Square, goal: Square, through: readonly Area[]): Square[] {
  const { floors } = groundOf(level);
  const onRoute = (at: Square): boolean => {
    const area = floors.get(at);
    return isWalkable(level, at) && (!area || through.includes(area));
  };
  return pathTo(flood(from, onRoute), goal);
}
