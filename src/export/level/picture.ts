import { FloorPlan, STEPS } from "./floor-plan.ts";
import { type Doorway, type KeyedLevel, type Mark, type Point, placesOf } from "./keyed-level.ts";
import { pngOf } from "./png.ts";

type Colour = readonly [red: number, green: number, blue: number];
/** The colour at a spot in one square, where both coordinates run from 0 to 1. Undefined leaves what is there. */
type Shader = (u: number, v: number) => Colour | undefined;

const CHANNELS = 3;
const ROCK: Colour = [30, 29, 33];
const MASONRY: Colour = [104, 98, 94];
const FLAGSTONE: Colour = [206, 194, 170];
const OAK: Colour = [134, 86, 44];
const IRON: Colour = [52, 54, 60];
const WALL_THICKNESS = 0.24;
const SHADOW_REACH = 0.22;
const FLOOR_PATTERNS = 3;
const NEIGHBOURS: Point[] = [...Object.values(STEPS), [-1, -1], [1, -1], [1, 1], [-1, 1]];

const shaded = (colour: Colour, by: number): Colour => [colour[0] * by, colour[1] * by, colour[2] * by];

/** A fixed value from 0 to 1 for each pair of whole numbers, so that stones differ but pictures never do. */
function scatter(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a, 73856093) ^ Math.imul(b + 1, 19349663), 0x45d9f3b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 22) / 1024;
}

const gap = (step: number, at: number): number => (step === 0 ? 0 : step < 0 ? at : 1 - at);

/** How far a spot is from the nearest of some neighbouring squares. */
function distanceTo(neighbours: Point[], u: number, v: number): number {
  let nearest = Infinity;
  for (const step of neighbours) nearest = Math.min(nearest, Math.max(gap(step[0], u), gap(step[1], v)));
  return nearest;
}

function masonry(depth: number, u: number, v: number): Colour {
  if (depth < 0.035 || depth > WALL_THICKNESS - 0.03) return shaded(MASONRY, 0.42);
  return shaded(MASONRY, 0.86 + 0.28 * scatter(Math.floor(u * 4), Math.floor(v * 4)));
}

const rockShader =
  (floors: Point[]): Shader =>
  (u, v) => {
    const depth = distanceTo(floors, u, v);
    return depth < WALL_THICKNESS ? masonry(depth, u, v) : ROCK;
  };

/** Four flagstones to a square, with the square's own edge cut deeper. */
const floorShader =
  (walls: Point[], pattern: number, pixel: number): Shader =>
  (u, v) => {
    const joint = Math.min(u, v) < pixel ? 0.68 : Math.min(Math.abs(u - 0.5), Math.abs(v - 0.5)) <= pixel / 2 ? 0.9 : 1;
    const stone = 0.93 + 0.1 * scatter(pattern, Math.floor(u * 2) + 2 * Math.floor(v * 2));
    const shadow = 0.7 + 0.3 * Math.min(1, distanceTo(walls, u, v) / SHADOW_REACH);
    return shaded(FLAGSTONE, (pixel < 0.2 ? joint : 1) * stone * shadow);
  };

function doorShader({ direction, kind }: Doorway): Shader {
  const [dx, dy] = STEPS[direction];
  return (u, v) => {
    const along = 0.5 + (u - 0.5) * dx + (v - 0.5) * dy;
    const [offMiddle, offCentre] = [Math.abs(along - 0.5), Math.abs((dx === 0 ? u : v) - 0.5)];
    if (offCentre > 0.38) return offMiddle < 0.15 ? shaded(MASONRY, offMiddle > 0.12 ? 0.42 : 0.9) : undefined;
    if (kind === "opening") return undefined;
    if (kind !== "door") return offMiddle < 0.02 || (offMiddle < 0.05 && offCentre % 0.14 < 0.04) ? IRON : undefined;
    if (offMiddle > 0.09) return undefined;
    return Math.abs(offCentre - 0.22) < 0.03 ? IRON : shaded(OAK, offMiddle > 0.06 ? 0.5 : 1);
  };
}

/** Steps darken as they go down, and brighten as they go up. */
const stairShader =
  ({ kind }: Mark): Shader =>
  (u, v) => {
    if (Math.abs(u - 0.5) > 0.42) return shaded(MASONRY, 0.6);
    const step = Math.floor(v * 6);
    const light = kind === "down" ? 0.95 - 0.15 * step : 1.2 - 0.07 * step;
    return shaded(FLAGSTONE, light * ((v * 6) % 1 > 0.78 ? 0.6 : 1));
  };

class Canvas {
  readonly data: Buffer;
  private readonly stride: number;

  constructor(
    width: number,
    height: number,
    private readonly side: number,
  ) {
    this.stride = width * side * CHANNELS;
    this.data = Buffer.alloc(this.stride * height * side, Buffer.from(ROCK));
  }

  private startOf([x, y]: Point): number {
    return this.side * (y * this.stride + x * CHANNELS);
  }

  paint(at: Point, shader: Shader): void {
    const start = this.startOf(at);
    for (let row = 0; row < this.side; row++) {
      for (let column = 0; column < this.side; column++) {
        const colour = shader((column + 0.5) / this.side, (row + 0.5) / this.side);
        if (colour) this.data.set(colour, start + row * this.stride + column * CHANNELS);
      }
    }
  }

  copy(from: Point, to: Point): void {
    const [source, target] = [this.startOf(from), this.startOf(to)];
    for (let down = 0; down < this.side * this.stride; down += this.stride)
      this.data.copyWithin(target + down, source + down, source + down + this.side * CHANNELS);
  }
}

/** Squares come in few kinds, so each kind is painted once and then copied. */
function paintGround(canvas: Canvas, plan: FloorPlan, side: number): void {
  const painted = new Map<string, Point>();
  for (let y = 0; y < plan.height; y++) {
    for (let x = 0; x < plan.width; x++) {
      const floor = plan.isFloor(x, y);
      const unlike = NEIGHBOURS.filter((step) => plan.isFloor(x + step[0], y + step[1]) !== floor);
      if (!floor && unlike.length === 0) continue;
      const pattern = floor ? Math.floor(scatter(x, y) * FLOOR_PATTERNS) : -1;
      const look = `${pattern} ${unlike}`;
      const twin = painted.get(look);
      if (twin) canvas.copy(twin, [x, y]);
      else {
        canvas.paint([x, y], floor ? floorShader(unlike, pattern, 1 / side) : rockShader(unlike));
        painted.set(look, [x, y]);
      }
    }
  }
}

/** The map as a PNG, `side` pixels to a square. Players will see it, so it has no secret doors, traps or numbers. */
export function levelPicture(level: KeyedLevel, side: number): Buffer {
  const canvas = new Canvas(level.width, level.height, side);
  const doorways = level.doorways.filter(({ secret }) => !secret);
  paintGround(canvas, new FloorPlan({ ...level, doorways }), side);
  for (const doorway of doorways) if (doorway.kind !== "passage") canvas.paint(doorway.at, doorShader(doorway));
  for (const mark of placesOf(level).flatMap(({ marks }) => marks))
    if (mark.kind === "up" || mark.kind === "down") canvas.paint(mark.at, stairShader(mark));
  return pngOf(level.width * side, level.height * side, canvas.data);
}
