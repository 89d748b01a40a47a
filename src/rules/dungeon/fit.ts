import type { EffectOf } from "../../content/schema/effects.ts";
import { type Dice, shuffled } from "../../dice/stream.ts";
import { type Direction, leftOf, rightOf, type Square, square, toward } from "../geometry.ts";
import type { Area, Exit } from "../state/dungeon.ts";
import type { Ground } from "./ground.ts";
import { type Cell, maskOf, turnsOf } from "./shapes.ts";

const ORIGIN = square(0, 0);

/** Every way of laying a mask so that its near edge meets the square behind an exit. */
function placements(mask: readonly Cell[], { at, direction }: Exit): Square[][] {
  return turnsOf(mask).flatMap((cells) => {
    const nearEdge = Math.min(...cells.map(([, y]) => y));
    return cells
      .filter(([, y]) => y === nearEdge)
      .map(([doorX]) =>
        cells.map(([x, y]) => toward(toward(at, direction, y - nearEdge + 1), rightOf(direction), x - doorX)),
      );
  });
}

/** Slides and turns a room until it fits, and shrinks it when nothing does. The reserved square always fits. */
export function fitRoom(ground: Ground, dice: Dice, shape: EffectOf<"shape">, entry: Exit | undefined): Square[] {
  let [width, height] = shape.size;
  if (!entry) return maskOf(dice, shape.form, width, height).map(([x, y]) => square(x, y));
  while (width > 1 || height > 1) {
    const options = shuffled(dice, placements(maskOf(dice, shape.form, width, height), entry));
    const fitting = options.find((squares) => squares.every((at) => ground.isClear(at, entry)));
    if (fitting) return fitting;
    if (width > height) width -= 1;
    else height -= 1;
  }
  return [toward(entry.at, entry.direction)];
}

/** Runs a corridor straight on until it is long enough or meets something. */
export function fitCorridor(ground: Ground, length: number, entry: Exit | undefined): Square[] {
  const [start, direction]: [Square, Direction] = entry ? [entry.at, entry.direction] : [ORIGIN, "north"];
  const squares = [toward(start, direction)];
  while (squares.length < length && ground.isClear(toward(start, direction, squares.length + 1), entry)) {
    squares.push(toward(start, direction, squares.length + 1));
  }
  return squares;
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
  if (joins) return joins === area || joins.goal ? undefined : { at, direction, joins, roomy: false };
  if (!ground.isClear(behind)) return undefined;
  const further = [1, 2].map((steps) => toward(behind, direction, steps));
  const hasElbowRoom = (side: Direction): boolean =>
    [behind, ...further].every((near) => [0, 1, 2].every((steps) => ground.isClear(toward(near, side, steps))));
  return { at, direction, joins, roomy: hasElbowRoom(leftOf(direction)) || hasElbowRoom(rightOf(direction)) };
}

/** The best place for an exit in one wall: one with space behind it, else any, else one that joins what is there. */
export function findSite(ground: Ground, dice: Dice, area: Area, direction: Direction): Site | undefined {
  const insides = area.kind === "corridor" ? [area.heart] : shuffled(dice, area.squares);
  const sites = insides.flatMap((inside) => siteAt(ground, area, inside, direction) ?? []);
  return sites.find((site) => site.roomy) ?? sites.find((site) => !site.joins) ?? sites[0];
}
