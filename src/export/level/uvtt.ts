import { FloorPlan, STEPS } from "./floor-plan.ts";
import { type Doorway, type KeyedLevel, type Place, type Point, placesOf } from "./keyed-level.ts";
import { levelPicture } from "./picture.ts";

const FINEST_GRID = 70;
/** The least that Foundry takes. */
export const COARSEST_GRID = 20;
/** These bound the memory that a picture takes, here and on the graphics card that shows it. */
const MOST_PIXELS = 6_000_000;
const LONGEST_SIDE = 8192;

const xy = ([x, y]: Point): { x: number; y: number } => ({ x, y });

export function pixelsPerGrid({ width, height }: Pick<KeyedLevel, "width" | "height">): number {
  const thrifty = Math.max(COARSEST_GRID, Math.sqrt(MOST_PIXELS / (width * height)));
  const side = LONGEST_SIDE / Math.max(width, height);
  const most = Math.min(FINEST_GRID, side, side < COARSEST_GRID ? Math.sqrt(MOST_PIXELS / (width * height)) : thrifty);
  return Math.max(1, Math.floor(most));
}

/** Whether something hangs in a doorway. */
const hasLeaf = ({ kind, secret }: Doorway): boolean => secret || (kind !== "passage" && kind !== "opening");

/** It runs from wall to wall, and a secret one is flush with the room's. Readers take an open portal for a window. */
function portalOf({ at, direction, secret }: Doorway): object {
  const [dx, dy] = STEPS[direction];
  const back = secret ? 0.5 : 0;
  const [x, y] = [at[0] + 0.5 - dx * back, at[1] + 0.5 - dy * back];
  const [halfWidth, halfHeight] = [Math.abs(dy) / 2, Math.abs(dx) / 2];
  return {
    position: { x, y },
    bounds: [xy([x - halfWidth, y - halfHeight]), xy([x + halfWidth, y + halfHeight])],
    rotation: dx === 0 ? 0 : Math.PI / 2,
    closed: true,
    freestanding: false,
  };
}

/** One lamp, on the square nearest the middle, that reaches every corner. */
function lightOf({ squares }: Place): object {
  const mean = (axis: 0 | 1): number => squares.reduce((total, at) => total + at[axis], 0) / squares.length;
  const middle: Point = [mean(0), mean(1)];
  const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const lamp = squares.reduce((best, at) => (apart(at, middle) < apart(best, middle) ? at : best));
  const range = Math.ceil(squares.reduce((most, at) => Math.max(most, apart(at, lamp)), 0)) + 1;
  return { position: xy([lamp[0] + 0.5, lamp[1] + 0.5]), range, intensity: 1, color: "ffffe2b0", shadows: true };
}

/** Universal VTT 0.3, in which one grid square is one of the level's 10 ft squares. */
export function levelUvtt(level: KeyedLevel): string {
  const side = pixelsPerGrid(level);
  const file = {
    format: 0.3,
    resolution: { map_origin: xy([0, 0]), map_size: xy([level.width, level.height]), pixels_per_grid: side },
    line_of_sight: new FloorPlan(level).walls().map((loop) => loop.map(xy)),
    objects_line_of_sight: [],
    portals: level.doorways.filter(hasLeaf).map(portalOf),
    environment: { baked_lighting: false, ambient_light: "ffffffff" },
    lights: placesOf(level)
      .filter(({ lit }) => lit)
      .map(lightOf),
    image: levelPicture(level, side).toString("base64"),
  };
  return `${JSON.stringify(file)}\n`;
}
