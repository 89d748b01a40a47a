import { remove, required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { EffectOf } from "../../content/schema/effects.ts";
import { pickFrom } from "../../dice/stream.ts";
import { farEndOf } from "../dungeon/crawlways.ts";
import { groundOf } from "../dungeon/ground.ts";
import {
  entranceOf,
  exitsOf,
  firstLeg,
  isHeld,
  isKnown,
  isShut,
  neighboursOf,
  routesFrom,
  walkway,
  wayBetween,
} from "../dungeon/routes.ts";
import { openUnknownRoom } from "../dungeon/way-on.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, type Game, leaderOf, openFrame, queueEffects, type World } from "../game.ts";
import { opposite, type Square, toward } from "../geometry.ts";
import { alarmLevel } from "../inhabitants/alarm.ts";
import { bandsIn } from "../meeting/bands.ts";
import { meet } from "../meeting/encounters.ts";
import { stepTo } from "../party/groups.ts";
import type { Area, Exit } from "../state/dungeon.ts";
import type { FrameOf } from "../state/game.ts";
import { clearBarrier } from "../things/barriers.ts";
import { doorName } from "./doorways.ts";
import { appearIn, enterArea } from "./entering.ts";
import { plainWayOn } from "./exits.ts";
import { hearsTrouble } from "./senses.ts";
import { comeUponTrap, isArmed, waitingTrap } from "./traps.ts";

/** Walks within the area the group is in. */
export function walkTo(world: World, goal: Square): void {
  const group = activeGroup(world);
  for (const at of walkway(world.state.level, group.at, goal, [currentArea(world)])) stepTo(group, at);
}

/** Goes as far as the doorway of a known neighbour, which is where anything in it is met. */
export function crossInto(game: Game, next: Area, walkIn: boolean): void {
  const { level } = game.state;
  const doorway = required(wayBetween(level, currentArea(game), next), "a way between neighbours");
  walkTo(game, doorway.at);
  clearBarrier(game, doorway);
  doorway.state = "open";
  // Those who are running for their lives go through bars as well.
  delete doorway.wedged;
  // Turning round in a doorway, the old trail would lie ahead of the party.
  const group = activeGroup(game);
  if (group.trail.some((at) => next.squares.includes(at))) group.trail = [];
  enterArea(game, next, walkIn);
}

/** Where the group would fall back to: the way it came if that is clear, or else any clear neighbour. */
export function refuge(world: World): Area | undefined {
  const clear = neighboursOf(world.state.level, currentArea(world)).filter((area) => !isHeld(area));
  return clear.find((area) => area.id === activeGroup(world).cameFrom) ?? clear[0];
}

/** Stops the group at a way that has been barred against it. Returns whether it was. */
function findsBarred(game: Game, exit: Exit | undefined): boolean {
  if (!exit?.wedged) return false;
  const beside = toward(exit.at, exit.from === activeGroup(game).area ? opposite(exit.direction) : exit.direction);
  walkTo(game, beside);
  exit.wedged = "seen";
  game.emit({ type: "alarm", variant: "barred", level: alarmLevel(game), ruling: "alarm" });
  halt(game, "travel");
  openFrame(game, { kind: "setback", what: "delay", exit: exit.id });
  return true;
}

/** One square, with known ground underfoot. */
export function stepOnto(game: Game, at: Square): void {
  const group = activeGroup(game);
  const { floors, doors } = groundOf(game.state.level);
  const area = floors.get(at);
  const door = doors.get(at);
  if (findsBarred(game, door)) return;
  if (door) clearBarrier(game, door);
  if (door) door.state = "open";
  const entering = area !== undefined && area.id !== group.area;
  if (!entering || !isHeld(area)) stepTo(group, at);
  if (entering) enterArea(game, area, false);
}

export function beginPassing(world: World, exit: Exit, walkIn: boolean): void {
  const group = activeGroup(world);
  group.frames.push({ kind: "pass", exit: exit.id, from: group.area, walkIn });
}

/** Takes an exit that is new or shut, one hindrance at a time: its trap, its lock, then whatever waits on it. */
export function continuePassing(game: Game, frame: FrameOf<"pass">): void {
  const { level } = game.state;
  const group = activeGroup(game);
  const exit = entry(level.exits, frame.exit);
  if (group.area !== frame.from) {
    group.frames.pop();
    return;
  }
  const outward = exit.from === group.area;
  const door = { who: who(leaderOf(game)), door: doorName(exit) };
  const trap = currentArea(game).traps.find((candidate) => candidate.exit === exit.id && isArmed(candidate));
  walkTo(game, toward(exit.at, outward ? opposite(exit.direction) : exit.direction));

  clearBarrier(game, exit);
  if (frame.walkIn && hearsTrouble(game, exit)) {
    halt(game, "travel", "pass");
  } else if (trap) {
    comeUponTrap(game, trap);
  } else if (exit.state === "barred" && !outward) {
    exit.state = "open";
    game.emit({ type: "door", variant: "unbarred", ...door });
  } else if (isShut(exit)) {
    exit.tested = true;
    game.emit({
      type: "door",
      variant: exit.state as "locked" | "stuck" | "sealed" | "barred" | "concealed",
      ...door,
      ...(exit.state === "concealed" && exit.guise && { key: `guise-seen.${exit.guise.key}` }),
      ruling: "shut-doors",
    });
    group.frames.push({ kind: "door", exit: exit.id, failed: false });
  } else if (exit.opening.length > 0) {
    queueEffects(game, exit.opening.splice(0));
  } else {
    group.frames.pop();
    const beyond = level.areas[(outward ? exit.to : exit.from) ?? ""];
    if (!beyond || exit.state === "closed") game.emit({ type: "door", variant: beyond ? "opened" : "blank", ...door });
    exit.state = "open";
    if (!beyond) return;
    stepTo(group, exit.at);
    enterArea(game, beyond, frame.walkIn);
  }
}

/** The places that a group could be carried to. With nobody lost, a way to the lost leads to the nearest place. */
function destinations(world: World, to: EffectOf<"move">["to"]): Area[] {
  const { level, groups } = world.state;
  if (to === "landing") return [entranceOf(level)];
  if (to === "unknown-room") return [openUnknownRoom(world) ?? []].flat();
  if (to !== "the-lost") return Object.values(level.areas).filter((area) => area.entered && area.kind !== "corridor");
  const lost = groups.findLast((group) => group !== activeGroup(world));
  return lost ? [entry(level.areas, lost.area)] : neighboursOf(level, currentArea(world)).slice(0, 1);
}

/** Carries the whole group off: to some other place, or out through an exit that it did not choose. */
export function displace(game: Game, to: EffectOf<"move">["to"]): void {
  const { level } = game.state;
  const here = currentArea(game);
  const rooms = destinations(game, to).filter((area) => area !== here);
  const exits = exitsOf(level, here).filter((exit) => isKnown(level, exit) && !isShut(exit) && exit.to !== null);
  const possible = (to === "random-exit" ? exits : rooms).length > 0;
  game.emit({ type: "moved", variant: possible ? to : "nowhere" });
  if (!possible) return;
  halt(game, "travel", "pass");
  if (to === "random-exit") {
    beginPassing(game, pickFrom(game.dice, exits), true);
    return;
  }
  here.leftAt = game.state.clock;
  appearIn(game, pickFrom(game.dice, rooms));
}

/** Gives up on the exit or the journey in hand. */
export function halt(world: World, ...kinds: ("travel" | "pass")[]): void {
  const group = activeGroup(world);
  group.frames = group.frames.filter((frame) => !kinds.some((kind) => frame.kind === kind));
}

/** Moves one area along a journey. */
export function continueTravel(game: Game, frame: FrameOf<"travel">): void {
  const { level } = game.state;
  const group = activeGroup(game);
  const here = currentArea(game);
  if (frame.exploring && frame.exit === null) {
    const way = plainWayOn(game, here);
    const beyond = frame.to === here.id ? undefined : farEndOf(level, here);
    // Each is tried once, so that a door which stays shut ends the walk.
    if (way && frame.to !== here.id) Object.assign(frame, { to: here.id, exit: way.id });
    else if (beyond) Object.assign(frame, { to: beyond.id, exploring: false });
    else group.frames.pop();
    return;
  }
  const next = firstLeg(routesFrom(level, here).get(frame.to));
  if (next) {
    if (!findsBarred(game, wayBetween(level, here, next)))
      crossInto(game, next, next.id === frame.to && frame.exit === null);
    return;
  }
  const exit = here.id === frame.to ? level.exits[frame.exit ?? ""] : undefined;
  frame.exit = null;
  if (!frame.exploring || !exit) group.frames.pop();
  if (exit) beginPassing(game, exit, true);
}

/** Deals with what an area holds: its monsters, then its traps, then the rest. */
export function continueArriving(game: Game, frame: FrameOf<"arrive">): void {
  const group = activeGroup(game);
  const area = currentArea(game);
  if (area.id !== frame.area) {
    group.frames.pop();
    return;
  }
  const band = frame.monstersMet ? undefined : bandsIn(game, area).find(({ mood }) => mood !== "calm");
  const trap = waitingTrap(area, "floor", "plate", "tripwire", "proximity");
  if (band) {
    meet(game, band);
  } else if (trap) {
    comeUponTrap(game, trap);
  } else {
    remove(group.frames, frame);
    if (frame.walkIn && !isHeld(area)) walkTo(game, area.heart);
    if (frame.walkIn && area.kind === "start" && game.state.level.depth === 1)
      game.emit({ type: "note", key: "entrance.again", who: who(leaderOf(game)) });
    queueEffects(game, area.arrival.splice(0), { place: `${area.path} arrival` });
  }
}
