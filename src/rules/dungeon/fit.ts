import { collect } from "../../base/lists.ts";
import type { Form } from "../../content/schema/effects.ts";
import { type Dice, pickFrom, shuffled } from "../../dice/stream.ts";
import { type Direction, leftOf, middleOf, rightOf, type Square, square, toward } from "../geometry.ts";
import type { Area, Exit } from "../state/dungeon.ts";
import type { Ground } from "./ground.ts";
import type { PlannedCorridor, PlannedRoom } from "./plan.ts";
import { type Cell, leastSideOf, maskOf, mazeMask, turnsOf } from "./shapes.ts";

const ORIGIN = square(0, 0);
const MAZE_SIDES = [7, 5, 3];
const BAYS_FROM_FEET = 15;
const WIDE_FROM_FEET = 20;

/** A place as it was laid on the map. */
export interface Footprint {
  squares: Square[];
  heart: Square;
  /** The way that someone walking through it ends up facing. */
  heading: Direction;
  form: Form | "maze" | null;
}

/** Slides and turns a mask until its near edge meets the square behind an exit and the rest is clear. */
function fitMask(ground: Ground, dice: Dice, mask: readonly Cell[], entry: Exit | undefined): Square[] | undefined {
  if (!entry) return mask.map(([x, y]) => square(x, y));
  const { at, direction } = entry;
  const anchors = turnsOf(mask).flatMap((cells) => {
    const nearEdge = Math.min(...cells.map(([, y]) => y));
    return cells.filter(([, y]) => y === nearEdge).map((door) => ({ cells, door }));
  });
  for (const { cells, door } of shuffled(dice, anchors)) {
    const place = ([x, y]: Cell): Square =>
      toward(toward(at, direction, y - door[1] + 1), rightOf(direction), x - door[0]);
    if (cells.every((cell) => ground.isClear(place(cell), entry))) return cells.map(place);
  }
  return undefined;
}

/** The room just as it was rolled, if there is space for it. */
export function fitWhole(
  ground: Ground,
  dice: Dice,
  { form, size }: PlannedRoom,
  entry: Exit | undefined,
): Footprint | undefined {
  const squares = fitMask(ground, dice, maskOf(form, ...size), entry);
  return squares && { squares, heart: middleOf(squares), heading: entry?.direction ?? "north", form };
}

/** A room that does not fit shrinks, and when it is too small for its outline it is built plain. One square always fits. */
export function fitRoom(ground: Ground, dice: Dice, room: PlannedRoom, entry: Exit | undefined): Footprint {
  let { form } = room;
  let [width, height] = room.size;
  for (;;) {
    const footprint = fitWhole(ground, dice, { form, size: [width, height] }, entry);
    if (footprint) return footprint;
    if (form !== "room" && Math.max(width, height) <= Math.max(2, leastSideOf(form))) form = "room";
    else if (width === 1 && height === 1) throw new Error("The square behind an exit was not kept clear");
    else if (width > height) width -= 1;
    else height -= 1;
  }
}

/** The direction of each step along a corridor. Turns divide it into even legs, and a curve eases round a quarter. */
function courseOf(dice: Dice, { length, turns, course }: PlannedCorridor, ahead: Direction): Direction[] {
  const run = (direction: Direction, steps: number): Direction[] => Array.from({ length: steps }, () => direction);
  if (course === "curved") {
    const side = pickFrom(dice, [leftOf(ahead), rightOf(ahead)]);
    const leg = Math.max(2, Math.floor((length - 4) / 2));
    return [...run(ahead, leg), side, ahead, side, ahead, ...run(side, leg + 1)];
  }
  const leg = turns.length > 0 ? Math.max(3, Math.round(length / (turns.length + 1))) : Math.max(1, length);
  const steps = run(ahead, leg);
  for (const turn of turns) steps.push(...run((turn === "left" ? leftOf : rightOf)(steps.at(-1) ?? ahead), leg));
  return steps;
}

/** Runs a corridor until it is long enough or meets something. */
export function fitCorridor(ground: Ground, dice: Dice, corridor: PlannedCorridor, entry: Exit | undefined): Footprint {
  const ahead = entry?.direction ?? "north";
  for (const side of corridor.course === "maze" ? MAZE_SIDES : []) {
    const squares = fitMask(ground, dice, mazeMask(dice, side), entry);
    if (squares) return { squares, heart: middleOf(squares), heading: ahead, form: "maze" };
  }
  const squares: Square[] = [];
  const widening: Square[] = [];
  let [heart, heading] = [entry?.at ?? ORIGIN, ahead];
  const slant = corridor.veers && (corridor.veers === "left" ? leftOf : rightOf)(ahead);
  const steps = slant
    ? [ahead, slant, ahead, slant, ...courseOf(dice, corridor, slant)]
    : courseOf(dice, corridor, ahead);
  for (const direction of steps) {
    const next = toward(heart, direction);
    if (squares.length > 0 && !ground.isClear(next, entry)) break;
    [heart, heading] = [next, direction];
    squares.push(next);
    // A square and a half is drawn as two squares and one by turns.
    if (corridor.width >= (squares.length % 2 === 1 ? BAYS_FROM_FEET : WIDE_FROM_FEET))
      widening.push(toward(next, rightOf(direction)));
  }
  const extra = widening.filter((at) => !squares.includes(at) && ground.isClear(at, entry));
  return { squares: [...new Set([...squares, ...extra])], heart, heading, form: null };
}

export interface Site {
  at: Square;
  direction: Direction;
  /** The area already on the other side of the wall, if there is one. */
  joins: Area | undefined;
  /** Whether a fair-sized room would fit behind it. */
  roomy: boolean;
}

function siteAt(ground: Ground, area: Area, inside: Square, direction: Direction): Site | undefined {
  const at = toward(inside, direction);
  const flanks = [toward(at, leftOf(direction)), toward(at, rightOf(direction))];
  if ([at, ...flanks].some((near) => ground.isOpen(near))) return undefined;
  const behind = toward(at, direction);
  const joins = ground.floors.get(behind);
  if (joins) return joins === area || joins.goal || joins.deadEnd ? undefined : { at, direction, joins, roomy: false };
  if (!ground.isClear(behind)) return undefined;
  const further = [1, 2].map((steps) => toward(behind, direction, steps));
  const hasElbowRoom = (side: Direction): boolean =>
    [behind, ...further].every((near) => [0, 1, 2].every((steps) => ground.isClear(toward(near, side, steps))));
  return { at, direction, joins, roomy: hasElbowRoom(leftOf(direction)) || hasElbowRoom(rightOf(direction)) };
}

/** The best place for an exit in one wall: one with space behind it, else any, else one that joins what is there. */
export function findSite(ground: Ground, dice: Dice, area: Area, direction: Direction): Site | undefined {
  const insides =
    area.kind === "corridor" && area.form === null
      ? [area.heart, ...area.squares.filter((at) => at === toward(area.heart, direction))]
      : shuffled(dice, area.squares);
  const sites = collect(insides, (inside) => siteAt(ground, area, inside, direction));
  return sites.find((site) => site.roomy) ?? sites.find((site) => !site.joins) ?? sites[0];
}
