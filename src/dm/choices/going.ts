import { capitalised, duration, noteOf, plural } from "../../base/words.ts";
import { goalOf } from "../../rules/dungeon/build.ts";
import { groundOf } from "../../rules/dungeon/ground.ts";
import { isImpassable, isKnown, isUnexplored, isWalkable, type Route, routesFrom } from "../../rules/dungeon/routes.ts";
import { clueText, doorName, looksShut, nextToExplore, type WayOn, waysOn } from "../../rules/exploring/exits.ts";
import { setOff } from "../../rules/exploring/marching.ts";
import { beginPassing, stepOnto } from "../../rules/exploring/walking.ts";
import { activeGroup, currentArea, type World } from "../../rules/game.ts";
import { DIRECTIONS, toward } from "../../rules/geometry.ts";
import { minutesToCross } from "../../rules/party/clock.ts";
import { isWanted, isWayOut, stageOf } from "../../rules/quest/quest.ts";
import type { Area, Stair } from "../../rules/state/dungeon.ts";
import type { Choice, Offer } from "../choice.ts";

const GO_TO = ["Go to"];

function costOf({ length, rooms, held }: Route, pace: number): Pick<Choice, "note" | "minutes" | "obstructed"> {
  const minutes = length * pace;
  const note = noteOf(
    minutes > 0 ? duration(minutes) : "here",
    rooms > 0 && plural(rooms, "room"),
    held && "monsters in the way",
  );
  return { note, minutes, obstructed: held };
}

export function* stepOffers(world: World): Generator<Offer> {
  const { level } = world.state;
  const { doors, floors } = groundOf(level);
  for (const direction of DIRECTIONS) {
    const at = toward(activeGroup(world).at, direction);
    const exit = doors.get(at);
    const stride = !exit && floors.get(at) === currentArea(world);
    const base = {
      id: direction,
      kind: "step",
      menu: ["Take one step"],
      label: capitalised(direction),
    } satisfies Choice;
    if (isWalkable(level, at)) yield { ...base, stride, resolve: (game) => stepOnto(game, at) };
    else if (exit && isKnown(level, exit) && (exit.to !== null || isUnexplored(level, exit))) {
      yield { ...base, resolve: (game) => beginPassing(game, exit, false) };
    }
  }
}

function exitOffer(world: World, { exit, route, clue, obstructed }: WayOn, pace: number): Offer {
  const cost = costOf(route, pace);
  const here = route.length === 0;
  return {
    ...cost,
    id: `exit:${exit.id}`,
    kind: "exit",
    ...(!here && { menu: GO_TO }),
    label: `${capitalised(exit.direction)} ${doorName(exit)}`,
    note: noteOf(
      looksShut(exit) && exit.state !== "concealed" && exit.state,
      clueText(world, exit),
      !here && cost.note,
    ),
    ...(exit.letter && { letter: exit.letter }),
    at: exit.at,
    clue,
    obstructed,
    ...(looksShut(exit) && isImpassable(exit) && { odds: 0 }),
    resolve: (game) => setOff(game, exit.from, exit.id),
  };
}

export const stairName = ({ kind, to }: Stair): string =>
  to === "surface" ? `${kind} to the surface` : `${kind} ${to}`;
export const placeName = (area: Area): string => (area.number === null ? area.name : `${area.number}. ${area.name}`);

/** Every way of moving the group: exploring, a named exit, a known place, or one step. */
export function* goingOffers(world: World): Generator<Offer> {
  const { level, groups } = world.state;
  const here = currentArea(world);
  const routes = routesFrom(level, here);
  const ways = waysOn(world, routes);
  const pace = minutesToCross(world);
  const journey = (area: Area, choice: Choice): Offer[] => {
    const route = routes.get(area.id);
    return route && area !== here
      ? [{ ...costOf(route, pace), ...choice, at: area.heart, resolve: (game) => setOff(game, area.id) }]
      : [];
  };

  const others = level.areas[groups.find((group) => group !== activeGroup(world))?.area ?? ""];
  if (others) yield* journey(others, { id: "rejoin", kind: "rejoin", label: "Find the others" });
  const done = ["carrying", "done", "failed"].includes(stageOf(world));
  const next = done ? undefined : nextToExplore(world, ways);
  const unfinished = done ? undefined : [...routes.values()].find(({ to }) => to !== here && isWanted(world, to))?.to;
  if (unfinished && (!next || goalOf(world)?.entered)) {
    yield* journey(unfinished, { id: "explore", kind: "explore", label: "Back to the errand" });
  } else if (next) {
    const label = next.clue === "goal" ? "Make for the goal" : "Explore onward";
    yield {
      id: "explore",
      kind: "explore",
      label,
      resolve: (game) => setOff(game, next.exit.from, next.exit.id, true),
    };
  }
  // Where no way out is known, home is the nearest way up.
  const known = [...routes.values()].map(({ to }) => to);
  const wayOut = known.find((area) => isWayOut(world, area));
  const home = wayOut ?? known.find(({ stairs }) => stairs.some((stair) => stair.to === "up"));
  const label = wayOut ? "Head for the way out" : "Head for the way up";
  if (home) yield* journey(home, { id: "home", kind: "home", label, ...((next || unfinished) && { menu: GO_TO }) });

  const wayDown = known.find(({ stairs }) => stairs.some((stair) => stair.to === "down"));
  if (wayDown)
    yield* journey(wayDown, { id: "way-down", kind: "way-down", label: "Head for the way down", menu: GO_TO });

  for (const way of ways.toSorted((a, b) => a.route.length - b.route.length)) yield exitOffer(world, way, pace);
  for (const id of routes.keys()) {
    const area = level.areas[id];
    // Corridors are worth a journey only for what was left in them.
    if (
      !area ||
      (area.kind === "start" && area === home) ||
      (area.kind === "corridor" &&
        [area.loot, area.floor, area.mislaid, area.bands, area.stairs].every((list) => list.length === 0))
    )
      continue;
    yield* journey(area, {
      id: `travel:${id}`,
      kind: "travel",
      menu: GO_TO,
      label: noteOf(
        placeName(area),
        ...area.stairs.map(stairName),
        area.mislaid.length > 0 && "something lost",
        area.memory?.kind === "death" && area.loot.length > 0 && `${area.memory.of}'s gear`,
      ),
      ...(isWanted(world, area) && { clue: "goal" }),
    });
  }
  yield* stepOffers(world);
}
