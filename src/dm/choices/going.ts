import { capitalised, duration, noteOf, percent, plural } from "../../base/words.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import { goalOf } from "../../rules/dungeon/build.ts";
import { farEndOf } from "../../rules/dungeon/crawlways.ts";
import { groundOf } from "../../rules/dungeon/ground.ts";
import {
  areaBehind,
  entranceOf,
  isImpassable,
  isKnown,
  isUnexplored,
  isWalkable,
  type Route,
  routesFrom,
  unexploredFrom,
} from "../../rules/dungeon/routes.ts";
import { seekingCheck, seekOthers } from "../../rules/exploring/apart.ts";
import { doorName, looksShut, signsAt } from "../../rules/exploring/doorways.ts";
import { nextToExplore, type WayOn } from "../../rules/exploring/exits.ts";
import { setOff } from "../../rules/exploring/marching.ts";
import { beginPassing, stepOnto } from "../../rules/exploring/walking.ts";
import { activeGroup, currentArea, type Game, type World } from "../../rules/game.ts";
import { DIRECTIONS, toward } from "../../rules/geometry.ts";
import { extraGuards } from "../../rules/inhabitants/guards.ts";
import { minutesToCross } from "../../rules/party/clock.ts";
import { isSeeking, isWanted, isWayOut, stageOf } from "../../rules/quest/quest.ts";
import type { Area, Exit, Stair } from "../../rules/state/dungeon.ts";
import { exitsOnLead } from "../../rules/trail/leads.ts";
import { daysForStraying } from "../../rules/villain/spies.ts";
import type { Choice, Offer } from "../choice.ts";
import { surveyOf } from "../survey.ts";

const GO_TO = ["Go to"];
const ONE_STEP = ["Take one step"];

const costOf = ({ length, rooms, held, barred }: Route, pace: number): string =>
  noteOf(
    length * pace > 0 ? duration(length * pace) : "here",
    rooms > 0 && plural(rooms, "room"),
    held && "monsters in the way",
    barred && "barred",
  );

/** A hatch says where it looks like coming out, so that it can be weighed against the way back. */
function shortcutNote({ state: { level } }: World, exit: Exit): string | undefined {
  const end = exit.pull === "shortcut" ? farEndOf(level, areaBehind(level, exit)) : undefined;
  const rooms = end && routesFrom(level, end).get(entranceOf(level).id)?.rooms;
  return rooms === undefined ? undefined : `${rooms > 0 ? plural(rooms, "room") : "a step"} from the start`;
}

export function* stepOffers(world: World): Generator<Offer> {
  const { level } = world.state;
  const { doors, floors } = groundOf(level);
  for (const direction of DIRECTIONS) {
    const at = toward(activeGroup(world).at, direction);
    const exit = doors.get(at);
    const stride = exit
      ? exit.state === "open" && !exit.barrier && !exit.wedged && isWalkable(level, at)
      : floors.get(at) === currentArea(world);
    const onward = exit && isKnown(level, exit) && (exit.to !== null || isUnexplored(level, exit));
    const offer = (resolve: Offer["resolve"]): Offer => ({
      id: direction,
      kind: "step",
      menu: ONE_STEP,
      label: capitalised(direction),
      stride,
      resolve,
    });
    if (isWalkable(level, at)) yield offer((game) => stepOnto(game, at));
    else if (onward) yield offer((game) => beginPassing(game, exit, false));
  }
}

// Every step lists dozens of these, so they are not made by spreading, which V8 does slowly.
function exitOffer(world: World, { exit, route, clue, obstructed, lead }: WayOn, pace: number): Offer {
  const shut = looksShut(exit);
  const offer: Offer = {
    id: `exit:${exit.id}`,
    kind: "exit",
    label: `${capitalised(exit.direction)} ${doorName(exit)}`,
    note: noteOf(
      shut && exit.state !== "concealed" && exit.state,
      signsAt(world, exit),
      shortcutNote(world, exit),
      lead === "sure" && "the trail",
      route.length > 0 && costOf(route, pace),
    ),
    minutes: route.length * pace,
    at: exit.at,
    clue,
    obstructed,
    resolve: (game) => setOff(game, exit.from, exit.id, true),
  };
  if (route.length > 0) offer.menu = GO_TO;
  if (lead) offer.lead = lead;
  if (exit.pull) offer.pull = exit.pull;
  if (exit.letter) offer.letter = exit.letter;
  if (shut && isImpassable(exit)) offer.odds = 0;
  return offer;
}

export const stairName = ({ kind, to }: Stair): string =>
  to === "surface" ? `${kind} to the surface` : `${kind} ${to}`;
export const placeName = (area: Area): string => (area.number === null ? area.name : `${area.number}. ${area.name}`);

/** A group that is astray has to search. */
function searchOffer(world: World, theirs: Area): Offer {
  const check = seekingCheck(world);
  const odds = checkOdds(world, check);
  return {
    id: "rejoin",
    kind: "rejoin",
    label: "Search for the others",
    note: `${percent(odds)}, or a wrong turn`,
    odds,
    resolve: (game) => seekOthers(game, theirs, check),
  };
}

/** What the alarm has added at the goal, or what a wrong guess would give the villain. */
function priceOfGoingOn(world: World, { clue, lead, route }: WayOn): string | false {
  if (clue === "goal")
    return isSeeking(world) && extraGuards(world) > 0 && `the alarm adds ${plural(extraGuards(world), "guard")}`;
  // Once the other ways have been tried, a riddle has only one answer.
  const certain =
    lead === "sure" || (lead !== undefined && route.length > 0 && exitsOnLead(world.state.level).length === 1);
  return !certain && daysForStraying(world) > 0 && `at a guess: ${plural(daysForStraying(world), "day")} if wrong`;
}

/** Every way of moving the group: exploring, a named exit, a known place, or one step. */
export function* goingOffers(world: World): Generator<Offer> {
  const { level, groups } = world.state;
  const here = currentArea(world);
  const { routes, ways } = surveyOf(world);
  const pace = minutesToCross(world);
  const journey = (area: Area, choice: Choice): Offer[] => {
    const route = routes.get(area.id);
    if (!route || area === here) return [];
    const cost = { note: costOf(route, pace), minutes: route.length * pace, obstructed: route.held, at: area.heart };
    return [Object.assign(choice, cost, { resolve: (game: Game) => setOff(game, area.id) })];
  };

  const others = level.areas[groups.find((group) => group !== activeGroup(world))?.area ?? ""];
  if (others && activeGroup(world).astray) yield searchOffer(world, others);
  else if (others) yield* journey(others, { id: "rejoin", kind: "rejoin", label: "Find the others" });
  const done = ["carrying", "done", "failed"].includes(stageOf(world));
  const next = done ? undefined : nextToExplore(world, ways);
  const unfinished = done ? undefined : [...routes.values()].find(({ to }) => to !== here && isWanted(world, to))?.to;
  if (unfinished && (!next || goalOf(world)?.entered)) {
    yield* journey(unfinished, {
      id: "explore",
      kind: "explore",
      label: `Back to the errand in the ${unfinished.name.toLowerCase()}`,
    });
  } else if (next) {
    const settled =
      next.lead && (next.route.length > 0 || (next.lead === "sure" && unexploredFrom(level, here).length > 1));
    const label = next.clue === "goal" ? "Make for the goal" : settled ? "Follow the trail" : "Explore onward";
    const note = priceOfGoingOn(world, next);
    yield {
      id: "explore",
      kind: "explore",
      label,
      ...(note && { note }),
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
        area.landmark && `the ${area.landmark}`,
        area.safe && "safe",
        ...area.stairs.map(stairName),
        area.mislaid.length > 0 && "something lost",
        area.memory?.kind === "death" && area.loot.length > 0 && `${area.memory.of}'s gear`,
      ),
      ...(isWanted(world, area) && { clue: "goal" }),
      ...(area.safe && { pull: "refuge" }),
    });
  }
  yield* stepOffers(world);
}

/** Going onward never walks past a shrine that the quest needs cleansed. */
export function shrineFirst(offers: Offer[]): Offer[] {
  const shrine = offers.find(({ kind, clue }) => kind === "feature" && clue === "goal");
  if (!shrine) return offers;
  const { label, note, resolve } = shrine;
  return [{ id: "explore", kind: "explore", label, note, resolve }, ...offers.filter(({ id }) => id !== "explore")];
}
