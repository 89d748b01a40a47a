import type { EffectOf } from "../../content/schema/effects.ts";
import { type Dice, shuffled } from "../../dice/stream.ts";

export type Cell = readonly [x: number, y: number];

function box(width: number, height: number): Cell[] {
  return Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
}

/** The squares of a room, before it is turned and placed. */
export function maskOf(dice: Dice, form: EffectOf<"shape">["form"], width: number, height: number): Cell[] {
  const cells = box(width, height);
  if (form === "room" || Math.min(width, height) < 3) return cells;
  const corners = cells.filter(([x, y]) => (x === 0 || x === width - 1) && (y === 0 || y === height - 1));
  const worn = shuffled(dice, corners).slice(0, 2);
  return cells.filter((cell) => !worn.includes(cell));
}

export function turnsOf(mask: readonly Cell[]): Cell[][] {
  const turn = (cells: readonly Cell[]): Cell[] => cells.map(([x, y]) => [-y, x]);
  return [[...mask], turn(mask), turn(turn(mask)), turn(turn(turn(mask)))];
}
