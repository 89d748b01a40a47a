import type { Direction } from "../../rules/geometry.ts";
import { type KeyedLevel, type Point, placesOf } from "./keyed-level.ts";

export const STEPS: Record<Direction, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** Which squares of a level can be stood on, doorways included. */
export class FloorPlan {
  readonly width: number;
  readonly height: number;
  readonly squares: Point[];
  private readonly open: Uint8Array;

  constructor(level: KeyedLevel) {
    this.width = level.width;
    this.height = level.height;
    this.squares = [...placesOf(level).flatMap(({ squares }) => squares), ...level.doorways.map(({ at }) => at)];
    this.open = new Uint8Array(this.width * this.height);
    for (const [x, y] of this.squares) this.open[y * this.width + x] = 1;
  }

  isFloor(x: number, y: number): boolean {
    return x >= 0 && x < this.width && this.open[y * this.width + x] === 1;
  }

  /** Every wall, as closed loops of corners that end where they began. A straight stretch is one segment. */
  walls(): Point[][] {
    const traced = new Set<number>();
    const loops: Point[][] = [];
    // Every loop has a stretch that runs east along the top of some floor, so it is enough to look for those.
    for (const [x, y] of this.squares) {
      const startsStretch = !this.isFloor(x, y - 1) && (!this.isFloor(x - 1, y) || this.isFloor(x - 1, y - 1));
      if (startsStretch && !traced.has(y * this.width + x)) loops.push(this.trace([x, y], traced));
    }
    return loops;
  }

  /** Walks from a corner with the floor on the right hand, until it is back and facing east again. */
  private trace(start: Point, traced: Set<number>): Point[] {
    const corners = [start];
    let [x, y] = start;
    let [dx, dy] = STEPS.east;
    const floorAhead = (side: 1 | -1): boolean =>
      this.isFloor(x + (dx - dy * side - 1) / 2, y + (dy + dx * side - 1) / 2);
    do {
      if (dx === 1) traced.add(y * this.width + x);
      x += dx;
      y += dy;
      const turn = floorAhead(1) ? (floorAhead(-1) ? -1 : 0) : 1;
      if (turn === 0) continue;
      corners.push([x, y]);
      [dx, dy] = [-dy * turn, dx * turn];
    } while (x !== start[0] || y !== start[1] || dx !== 1);
    return corners;
  }
}
