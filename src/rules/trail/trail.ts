import { entry } from "../../content/content.ts";
import { pickFrom } from "../../dice/stream.ts";
import { goalInSight, goalOf, placeDice } from "../dungeon/build.ts";
import { farEndOf } from "../dungeon/crawlways.ts";
import { areaBehind, exitsOf, isImpassable, routesFrom, unexploredFrom } from "../dungeon/routes.ts";
import { ANY_ROOM, addDoor, breach } from "../dungeon/way-on.ts";
import type { World } from "../game.ts";
import { currentArea, type Game, rule } from "../game.ts";
import type { Area, Exit, Level } from "../state/dungeon.ts";
import type { Trail } from "../state/trail.ts";
import { isInDoubt, readTrail, settleLead, tellLead, trailOf } from "./leads.ts";
import { temptAside } from "./pulls.ts";

function leadsOn(level: Level, exit: Exit): boolean {
  const behind = areaBehind(level, exit);
  return (
    behind !== undefined &&
    exitsOf(level, behind).some(
      (next) => next.from === behind.id && !next.secret && !isImpassable(next) && next.beyond?.length,
    )
  );
}

/** The exits of an area that the trail could take. It never enters a dead end, and likes best a room with a way on. */
function waysFrom(level: Level, area: Area, shunned?: Exit): Exit[] {
  const usable = unexploredFrom(level, area).filter(
    (exit) =>
      exit.to !== null && !isImpassable(exit) && !exit.pull && exit !== shunned && !areaBehind(level, exit)?.deadEnd,
  );
  const appeal = (exit: Exit): number =>
    2 * Number(leadsOn(level, exit)) + Number(areaBehind(level, exit)?.kind === "room");
  const most = Math.max(...usable.map(appeal));
  return usable.filter((exit) => appeal(exit) === most);
}

/** On a prepared level the trail is the way that the goal was built along. */
function wayToTheGoal(world: World): Exit[] {
  const { level } = world.state;
  let way = level.exits[goalOf(world)?.exits[0] ?? ""];
  while (way && !entry(level.areas, way.from).entered) way = level.exits[entry(level.areas, way.from).exits[0] ?? ""];
  return way ? [way] : [];
}

const ADDED_WAYS = ["panel", "low door", "postern", "wicket", "side door"];

/** Where the tables have left no way on, the trail shows one that was overlooked. Failing that, it doubles back. */
function waysFor(game: Game, area: Area, shunned?: Exit): Exit[] {
  const { level } = game.state;
  if (level.prepared && goalOf(game)) return wayToTheGoal(game);
  const here = waysFrom(level, area, shunned);
  if (here.length > 0) return here;
  const name = pickFrom(placeDice(game, `${area.path} way on`), ADDED_WAYS);
  const panel =
    rule(game, "dungeon.way-on") && !area.deadEnd && !shunned && breach(game, { do: "breach", name, to: "room" });
  if (panel) {
    game.emit({ type: "ruling", variant: "panel", name, ruling: "way-on" });
    return [panel];
  }
  const known = [...routesFrom(level, area).values()];
  return known.map(({ to }) => waysFrom(level, to, shunned)).find(({ length }) => length > 0) ?? [];
}

/** Lays the trail one exit further, by the place's own dice. */
function extend(game: Game, area: Area, shunned?: Exit): Exit | undefined {
  const trail = trailOf(game.state.level);
  const ways = goalInSight(game) ? [] : waysFor(game, area, shunned);
  const way = ways.length > 0 ? pickFrom(placeDice(game, `${area.path} trail`), ways) : undefined;
  Object.assign(trail, { exit: way?.id ?? null, lead: null } satisfies Partial<Trail>);
  return way;
}

/** Starts the trail from where the party stands, if it has no next exit. */
export function pickUpTrail(game: Game): void {
  const area = currentArea(game);
  const way = trailOf(game.state.level).exit === null ? extend(game, area) : undefined;
  if (way) readTrail(game, area, way);
}

/** Whether a new place is `on` the trail, `off` it, or where a party that has strayed `crosses` it again. */
export type Footing = "on" | "off" | "crosses";

/** Counts a place that is about to be entered for the first time. */
export function stepAlongTrail(world: World, area: Area): Footing {
  const { level } = world.state;
  const trail = trailOf(level);
  const room = Number(area.kind === "room");
  const next = level.exits[trail.exit ?? ""];
  const on = next ? next.to === area.id : !farEndOf(level, area);
  if (!on && trail.strayed + room < rule(world, "trail.crosses")) {
    trail.strayed += room;
    return "off";
  }
  trail.walked += room;
  trail.strayed = 0;
  return on ? "on" : "crosses";
}

/** Once a new place has been described, lays the trail on from it, or tells a party that has strayed what it can. */
export function followTrail(game: Game, area: Area, footing: Footing): void {
  const { level } = game.state;
  const trail = trailOf(level);
  if (footing === "off") {
    if (area.kind !== "room" || !trail.lead) return;
    if (trail.strayed >= rule(game, "trail.hunch") && isInDoubt(game)) settleLead(game, "hunch");
    else if (trail.strayed === 1) tellLead(game, "lost");
    return;
  }
  const way = extend(game, area);
  if (footing === "crosses" && way) tellLead(game, "crossed");
  if (!way) return;
  if (!level.prepared) temptAside(game, area, way);
  readTrail(game, area, way);
}

/** The party gives up on a door. If the trail ran through it, there is a longer way round. */
export function goRound(game: Game, exit: Exit): void {
  const { level } = game.state;
  const trail = trailOf(level);
  if (trail.exit !== exit.id || level.prepared) return;
  level.quota += rule(game, "trail.round");
  if (waysFor(game, currentArea(game), exit).length === 0) addDoor(game, ANY_ROOM, "wood");
  extend(game, currentArea(game), exit);
  settleLead(game, "round");
}
