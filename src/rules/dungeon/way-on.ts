import { entry } from "../../content/content.ts";
import type { Effect, EffectOf } from "../../content/schema/effects.ts";
import { shuffled } from "../../dice/stream.ts";
import { currentArea, type Game, rule, type World } from "../game.ts";
import { DIRECTIONS } from "../geometry.ts";
import { furnishGoal } from "../quest/goal.ts";
import { isSeeking } from "../quest/quest.ts";
import type { Area, Exit } from "../state/dungeon.ts";
import { addExit, buildBehind, goalOf, placeDice } from "./build.ts";
import { clueAt } from "./clues.ts";
import { findSite } from "./fit.ts";
import { groundOf } from "./ground.ts";
import {
  areaBehind,
  exitsOf,
  isImpassable,
  isUnexplored,
  routesFrom,
  unexploredExits,
  unexploredFrom,
} from "./routes.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const ANY_ROOM: Effect[] = [{ do: "roll", table: "@room" }];
export const GOAL_ROOM: Effect[] = [
  { do: "shape", form: "room", size: [4, 4] },
  { do: "stairs", to: "down" },
  { do: "roll", table: "classic/o" },
];

/** Gives an exit a free letter, or when all are taken, the letter of the oldest exit elsewhere. */
export function assignLetter(world: World, exit: Exit): void {
  const lettered = unexploredExits(world.state.level).filter((other) => other.letter !== null);
  const free = LETTERS.find((letter) => !lettered.some((other) => other.letter === letter));
  const donor = free ? undefined : lettered.find((other) => other.from !== exit.from);
  exit.letter = free ?? donor?.letter ?? null;
  if (donor) donor.letter = null;
}

/** The party has reached an area's exits, so what lies behind each is now fixed and can give a clue. */
export function reachExits(world: World, area: Area): void {
  const { level } = world.state;
  for (const exit of exitsOf(level, area)) {
    if (exit.from !== area.id || exit.secret) continue;
    if (exit.beyond) buildBehind(world, exit);
    exit.clue ??= clueAt(world, exit, false);
    if (exit.letter === null && isUnexplored(level, exit)) assignLetter(world, exit);
  }
}

/** Cuts a plain door in an area, if it has a free wall that is `roomy` or not, as asked. */
export function cutDoor(
  world: World,
  area: Area,
  roomy: boolean,
  beyond: Effect[],
  material: Exit["material"],
): Exit | undefined {
  const dice = placeDice(world, `${area.path}+${area.exits.length}`);
  const site = shuffled(dice, DIRECTIONS)
    .map((direction) => findSite(groundOf(world.state.level), dice, area, direction))
    .find((found) => found && !found.joins && found.roomy === roomy);
  const door = { do: "door", kind: "door", material, state: "closed", beyond } as const;
  return site && addExit(world, area, site, { wall: "any", door, traps: [], opening: [] });
}

/** Adds a plain door as near to the party as there is room for one. */
export function addDoor(world: World, beyond: Effect[], material: "wood" | "metal"): Exit | undefined {
  const { level } = world.state;
  const areas = [...routesFrom(level, currentArea(world)).values()].map(({ to }) => to);
  // A dead end stays one while any other wall will do.
  return (
    cutDoorAmong(
      world,
      areas.filter(({ deadEnd }) => !deadEnd),
      beyond,
      material,
    ) ??
    cutDoorAmong(
      world,
      areas.filter(({ deadEnd }) => deadEnd),
      beyond,
      material,
    )
  );
}

/** Cuts a door in the first of these areas to have a roomy wall, or failing that any wall. */
function cutDoorAmong(
  world: World,
  areas: Area[],
  beyond: Effect[],
  material: Exit["material"],
  particulars: Partial<Exit> = {},
): Exit | undefined {
  for (const roomy of [true, false]) {
    for (const area of areas) {
      const exit = cutDoor(world, area, roomy, beyond, material);
      if (!exit) continue;
      Object.assign(exit, particulars);
      reachExits(world, area);
      return exit;
    }
  }
  return undefined;
}

/** Opens a way out of the place where the party stands. */
export function breach(world: World, { name, to, secret = false }: EffectOf<"breach">): Exit | undefined {
  return cutDoorAmong(world, [currentArea(world)], [{ do: "roll", table: `@${to}` }], "stone", { name, secret });
}

/** A room that the party has not seen, as far off as can be, with its door unfastened so that there is a way back. */
export function openUnknownRoom(world: World): Area | undefined {
  const { level } = world.state;
  const farthestFirst = [...routesFrom(level, currentArea(world)).values()]
    .filter(({ held }) => !held)
    .map(({ to }) => to)
    .reverse();
  const leadsToRoom = (exit: Exit): boolean => {
    const behind = areaBehind(level, exit);
    return behind?.kind === "room" && !behind.goal;
  };
  const exit =
    farthestFirst.flatMap((area) => unexploredFrom(level, area)).find(leadsToRoom) ??
    cutDoorAmong(
      world,
      farthestFirst.filter(({ deadEnd }) => !deadEnd),
      ANY_ROOM,
      "wood",
    );
  if (!exit) return undefined;
  Object.assign(exit, { state: "open", opening: [] } satisfies Partial<Exit>);
  for (const trap of entry(level.areas, exit.from).traps) if (trap.exit === exit.id) trap.state = "spent";
  return areaBehind(level, exit);
}

/** The last room of the trail holds the goal and the way down, behind a door that needs no key, search or roll. */
export function placeGoalWhenDue(world: World, walked: number): void {
  const { level } = world.state;
  if (goalOf(world) || walked < level.quota - 1) return;
  const door = addDoor(world, GOAL_ROOM, "metal");
  if (!door?.to) return;
  const goal = entry(level.areas, door.to);
  goal.goal = true;
  if (isSeeking(world)) furnishGoal(world, goal);
  door.clue = clueAt(world, door, false);
}

/** Until the goal is on the map, the DM never lets the dungeon run out of exits that can surely be passed. */
export function ensureWayOn(game: Game): void {
  const { level } = game.state;
  if (!rule(game, "dungeon.way-on") || goalOf(game) || unexploredExits(level).some((exit) => !isImpassable(exit)))
    return;
  // Walls that are all taken hide secret doors or sealed ones, which the DM gives away instead.
  if (!addDoor(game, ANY_ROOM, "wood")) {
    for (const exit of Object.values(level.exits)) {
      exit.secret = false;
      if (isImpassable(exit)) exit.state = "closed";
    }
    for (const area of Object.values(level.areas)) if (area.entered) reachExits(game, area);
  }
  game.emit({ type: "ruling", variant: "way-on", ruling: "way-on" });
}

/** Brings an area's secret doors into view. Returns them. */
export function revealSecrets(world: World, area: Area): Exit[] {
  const secrets = exitsOf(world.state.level, area).filter((exit) => exit.secret && exit.from === area.id);
  for (const exit of secrets) exit.secret = false;
  reachExits(world, area);
  return secrets;
}
