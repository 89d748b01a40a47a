/** A 10 ft square. Both coordinates share one integer, which makes it cheap as a key and short in a save. */
export type Square = number;

const BITS = 14;
const SPAN = 1 << BITS;
const HALF = SPAN / 2;

export const square = (x: number, y: number): Square => (y + HALF) * SPAN + x + HALF;
export const xOf = (at: Square): number => (at & (SPAN - 1)) - HALF;
export const yOf = (at: Square): number => (at >> BITS) - HALF;

export const DIRECTIONS = ["north", "east", "south", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, number> = { north: -SPAN, east: 1, south: SPAN, west: -1 };
const RIGHT_OF: Record<Direction, Direction> = { north: "east", east: "south", south: "west", west: "north" };

export const toward = (at: Square, direction: Direction, steps = 1): Square => at + OFFSETS[direction] * steps;
export const rightOf = (direction: Direction): Direction => RIGHT_OF[direction];
export const opposite = (direction: Direction): Direction => rightOf(rightOf(direction));
export const leftOf = (direction: Direction): Direction => rightOf(opposite(direction));

export const beside = (at: Square): Square[] => [at - SPAN, at + 1, at + SPAN, at - 1];
export const around = (at: Square): Square[] => [
  ...beside(at),
  at - SPAN - 1,
  at - SPAN + 1,
  at + SPAN - 1,
  at + SPAN + 1,
];

export const stepsBetween = (a: Square, b: Square): number => Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b));

/** The compass point nearest to the bearing of `to`. */
export function bearing(from: Square, to: Square): Direction {
  const east = xOf(to) - xOf(from);
  const south = yOf(to) - yOf(from);
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? "east" : "west";
  return south > 0 ? "south" : "north";
}

export interface Reached {
  steps: number;
  from: Square;
}

/** Every square within `limit` steps, nearest first. */
export function flood(start: Square, passable: (at: Square) => boolean, limit = Infinity): Map<Square, Reached> {
  const reached = new Map<Square, Reached>([[start, { steps: 0, from: start }]]);
  for (const [at, { steps }] of reached) {
    if (steps >= limit) break;
    for (const next of beside(at)) {
      if (!reached.has(next) && passable(next)) reached.set(next, { steps: steps + 1, from: at });
    }
  }
  return reached;
}

/** The squares to step on to get from a flood's start to `goal`. */
export function pathTo(reached: Map<Square, Reached>, goal: Square): Square[] {
  const path: Square[] = [];
  let at = goal;
  for (let link = reached.get(at); link && link.steps > 0; link = reached.get(at)) {
    path.push(at);
    at = link.from;
  }
  return path.reverse();
}

/** Whether a straight line between two squares crosses only open ones. A line along an edge may use either side. */
export function inSight(from: Square, to: Square, open: (at: Square) => boolean): boolean {
  const east = xOf(to) - xOf(from);
  const south = yOf(to) - yOf(from);
  const length = Math.max(Math.abs(east), Math.abs(south));
  for (let step = 1; step < length; step++) {
    const x = xOf(from) + (east * step) / length;
    const y = yOf(from) + (south * step) / length;
    if (!open(square(Math.round(x), Math.round(y))) && !open(square(-Math.round(-x), -Math.round(-y)))) return false;
  }
  return true;
}

export function middleOf(squares: readonly Square[]): Square {
  const spread = (at: Square): number => squares.reduce((sum, other) => sum + stepsBetween(at, other), 0);
  return squares.reduce((best, at) => (spread(at) < spread(best) ? at : best));
}

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function boundsOf(squares: Iterable<Square>): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const at of squares) {
    left = Math.min(left, xOf(at));
    right = Math.max(right, xOf(at));
    top = Math.min(top, yOf(at));
    bottom = Math.max(bottom, yOf(at));
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}
