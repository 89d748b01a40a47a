import { sum } from "../../../base/lists.ts";
import type { Bounds, Square } from "../../../rules/geometry.ts";
import { boundsOf, xOf, yOf } from "../../../rules/geometry.ts";
import type { Size } from "../../kit/use-display.ts";

/** The columns and rows that one square takes, largest first. */
const ZOOMS = [
  [14, 5],
  [12, 4],
  [10, 3],
  [8, 3],
  [8, 2],
  [7, 2],
  [6, 2],
  [6, 1],
  [5, 2],
  [5, 1],
] as const;
/** Two marks fill it, with no gap before the next square's. */
const TIGHTEST = [4, 1] as const;
const [WALL_COLUMNS, WALL_ROWS] = [2, 1];

/** A column or a row of squares, and how much of the screen it takes. */
export interface Strip {
  place: number;
  size: number;
}

export interface Layout {
  columns: Strip[];
  rows: Strip[];
  /** How many steps out from the closest view it is. */
  distance: number;
}

/** The strips from `first` for `count`, with a thin one at each end for the walls. */
function stripsOf(first: number, count: number, size: number, wall: number): Strip[] {
  return Array.from({ length: count + 2 }, (_, index) => ({
    place: first + index - 1,
    size: index === 0 || index === count + 1 ? wall : size,
  }));
}

/** Drops strips from whichever end is farther from `focus`, until the rest fit. */
function trimmed(strips: Strip[], room: number, focus: number): Strip[] {
  while (strips.length > 1 && sum(strips, ({ size }) => size) > room) {
    const [first, last] = [strips[0]?.place ?? 0, strips.at(-1)?.place ?? 0];
    if (focus - first > last - focus) strips.shift();
    else strips.pop();
  }
  return strips;
}

/**
 * The closest view that holds the whole stage, and is no closer than `least`. Failing a roomy one, it leaves out the
 * edges where nobody stands.
 */
export function layOut(
  stage: readonly Square[],
  fighters: readonly Square[],
  room: Size,
  cursor?: Square,
  least = 0,
): Layout {
  const extra = cursor === undefined ? [] : [cursor];
  const [whole, crowd] = [boundsOf([...stage, ...fighters, ...extra]), boundsOf([...fighters, ...extra])];
  const holds = ({ width, height }: Bounds, [columns, rows]: readonly [number, number], walls: number): boolean =>
    width * columns + walls * WALL_COLUMNS <= room.columns && height * rows + walls * WALL_ROWS <= room.rows;
  const zooms = ZOOMS.slice(least);
  const fitting =
    zooms.find((zoom) => zoom[1] > 1 && holds(whole, zoom, 2)) ??
    zooms.find((zoom) => zoom[0] <= 7 && holds(crowd, zoom, 0));
  const [width, height] = fitting ?? TIGHTEST;
  const across = cursor === undefined ? crowd.left + (crowd.width - 1) / 2 : xOf(cursor);
  const down = cursor === undefined ? crowd.top + (crowd.height - 1) / 2 : yOf(cursor);
  return {
    columns: trimmed(stripsOf(whole.left, whole.width, width, WALL_COLUMNS), room.columns, across),
    rows: trimmed(stripsOf(whole.top, whole.height, height, WALL_ROWS), room.rows, down),
    distance: fitting ? ZOOMS.indexOf(fitting) : ZOOMS.length - 1,
  };
}
