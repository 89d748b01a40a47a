import type { Form } from "../../content/schema/effects.ts";
import { type Dice, shuffled } from "../../dice/stream.ts";

export type Cell = readonly [x: number, y: number];

interface Outline {
  /** The fewest squares a side at which it can be recognised. A smaller room grows to this. */
  least: number;
  /** How it changes a square bounding box. */
  stretch?(side: number): [width: number, height: number];
  covers(x: number, y: number, width: number, height: number): boolean;
}

/** How far a square is from the middle of its row or column, and from the nearer end. */
const offCentre = (at: number, span: number): number => Math.abs(at - (span - 1) / 2);
const fromEnd = (at: number, span: number): number => Math.min(at, span - 1 - at);
const limb = (span: number): number => Math.max(1, Math.round(span / 3));
const inStem = (at: number, span: number): boolean => offCentre(at, span) <= span / 5;
const inEllipse = (x: number, y: number, width: number, height: number): boolean =>
  (offCentre(x, width) / width) ** 2 + (offCentre(y, height) / height) ** 2 <= 0.25;
const odd = (span: number): number => span + 1 - (span % 2);

const OUTLINES: Record<Form, Outline> = {
  room: { least: 1, covers: () => true },
  rectangle: { least: 1, stretch: (side) => [Math.round(side * 1.5), Math.round((side * 2) / 3)], covers: () => true },
  cave: { least: 3, covers: (x, y, w, h) => x + y > 0 && x + y < w + h - 2 },
  columned: {
    least: 5,
    stretch: (side) => [odd(side), odd(side)],
    covers: (x, y, w) => y % 2 === 0 || fromEnd(x, w) !== 1,
  },
  t: { least: 5, stretch: (side) => [side + 1, side], covers: (x, y, w, h) => y < limb(h) || inStem(x, w) },
  cross: { least: 6, covers: (x, y, w, h) => inStem(x, w) || inStem(y, h) },
  l: { least: 5, covers: (x, y, w, h) => x < limb(w) || y < limb(h) },
  notched: { least: 4, covers: (x, y, w, h) => x >= limb(w) || y >= limb(h) },
  u: { least: 5, covers: (x, y, w, h) => y < limb(h) || fromEnd(x, w) < limb(w) },
  h: { least: 6, covers: (x, y, w, h) => inStem(y, h) || fromEnd(x, w) < limb(w) },
  z: { least: 6, covers: (x, y, w, h) => inStem(x, w) || (x < w / 2 ? y < limb(h) : y >= h - limb(h)) },
  circle: { least: 5, covers: inEllipse },
  oval: { least: 5, stretch: (side) => [side + 3, Math.max(4, side - 2)], covers: inEllipse },
  triangle: {
    least: 7,
    stretch: (side) => [odd(side), (odd(side) + 1) / 2],
    covers: (x, y, w) => offCentre(x, w) <= y,
  },
  trapezoid: { least: 7, stretch: (side) => [side, 3], covers: (x, y, w, h) => fromEnd(x, w) >= h - 1 - y },
  pentagon: {
    least: 7,
    stretch: () => [7, 6],
    covers: (x, y, w, h) => offCentre(x, w) <= y && (y < h - 1 || fromEnd(x, w) > 0),
  },
  hexagon: { least: 7, stretch: (side) => [side, 5], covers: (x, y, w, h) => fromEnd(x, w) >= offCentre(y, h) },
  octagon: { least: 7, stretch: () => [7, 7], covers: (x, y, w, h) => fromEnd(x, w) + fromEnd(y, h) >= 2 },
  // A square room with an apse, and one with a pointed bay.
  curved: { least: 6, covers: (x, y, w) => y >= 2 || fromEnd(x, w) >= 2 - y },
  angular: { least: 5, stretch: (side) => [side, side + 1], covers: (x, y) => y >= 3 || x <= y },
};

export const leastSideOf = (form: Form): number => OUTLINES[form].least;

function box(width: number, height: number): Cell[] {
  return Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
}

/** The squares of a room, before it is turned and placed. */
export function maskOf(form: Form, width: number, height: number): Cell[] {
  const { least, stretch, covers } = OUTLINES[form];
  const grown: [number, number] = [Math.max(width, least), Math.max(height, least)];
  const [w, h] = stretch?.(Math.max(...grown)) ?? grown;
  return box(w, h).filter(([x, y]) => covers(x, y, w, h));
}

/** A block of passages with one way between any two points. `side` is odd. */
export function mazeMask(dice: Dice, side: number): Cell[] {
  const cells: Cell[] = [];
  const carve = (x: number, y: number): void => {
    cells.push([x, y]);
    for (const [dx, dy] of shuffled<Cell>(dice, [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])) {
      const [nextX, nextY] = [x + 2 * dx, y + 2 * dy];
      const inside = nextX >= 0 && nextY >= 0 && nextX < side && nextY < side;
      if (!inside || cells.some(([cx, cy]) => cx === nextX && cy === nextY)) continue;
      cells.push([x + dx, y + dy]);
      carve(nextX, nextY);
    }
  };
  carve(0, 0);
  return cells;
}

export function turnsOf(mask: readonly Cell[]): Cell[][] {
  const turn = (cells: readonly Cell[]): Cell[] => cells.map(([x, y]) => [-y, x]);
  return [[...mask], turn(mask), turn(turn(mask)), turn(turn(turn(mask)))];
}
