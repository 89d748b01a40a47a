import { boundsOf, square } from "../../rules/geometry.ts";
import type { KeyedLevel, Place, Point } from "./keyed-level.ts";

const BORDER = 1;

/** Moves a level so that its map starts at 0,0, with one square of rock all round, and gives it its size. */
export function framed(level: Omit<KeyedLevel, "width" | "height">): KeyedLevel {
  const { rooms, corridors, doorways } = level;
  const points = [...[...rooms, ...corridors].flatMap(({ squares }) => squares), ...doorways.map(({ at }) => at)];
  const { left, top, width, height } = boundsOf(points.map(([x, y]) => square(x, y)));
  const moved = ([x, y]: Point): Point => [x - left + BORDER, y - top + BORDER];
  const movedPlace = ({ squares, marks, lit, key }: Place): Place => ({
    squares: squares.map(moved),
    marks: marks.map((mark) => ({ ...mark, at: moved(mark.at) })),
    lit,
    key: key && { ...key, labelAt: moved(key.labelAt) },
  });
  return {
    ...level,
    width: width + 2 * BORDER,
    height: height + 2 * BORDER,
    rooms: rooms.map(movedPlace),
    corridors: corridors.map(movedPlace),
    doorways: doorways.map((doorway) => ({ ...doorway, at: moved(doorway.at) })),
  };
}
