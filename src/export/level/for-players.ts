import { STEPS } from "./floor-plan.ts";
import { framed } from "./framed.ts";
import { type Doorway, type KeyedLevel, type Place, type Point, placesOf } from "./keyed-level.ts";

/** The places and doorways that can be come to from the entrance without finding a secret door. */
function inPlainSight(level: KeyedLevel): Set<Place | Doorway> {
  const indexOf = ([x, y]: Point): number => y * level.width + x;
  const things = new Map<number, Place | Doorway>();
  for (const place of placesOf(level)) for (const at of place.squares) things.set(indexOf(at), place);
  for (const doorway of level.doorways) if (!doorway.secret) things.set(indexOf(doorway.at), doorway);
  const seen = new Set<Place | Doorway>(level.rooms.slice(0, 1));
  for (const thing of seen) {
    for (const [x, y] of "squares" in thing ? thing.squares : [thing.at]) {
      for (const [dx, dy] of Object.values(STEPS)) {
        const next = things.get(indexOf([x + dx, y + dy]));
        if (next) seen.add(next);
      }
    }
  }
  return seen;
}

const unkeyed = ({ squares, marks, lit }: Place): Place => ({
  squares,
  marks: marks.filter(({ kind }) => kind === "up" || kind === "down"),
  lit,
  key: null,
});

const untried = ({ at, direction, kind, state }: Doorway): Doorway => ({
  at,
  direction,
  kind,
  state: state === "open" ? "open" : "closed",
  secret: false,
  trapped: false,
  blind: false,
});

/** A bare map to hand out. It is framed afresh, so that no blank margin hints at what was left off. */
export function forPlayers(level: KeyedLevel): KeyedLevel {
  const seen = inPlainSight(level);
  return framed({
    title: level.title,
    seed: null,
    depth: level.depth,
    overview: [],
    summary: [`Depth ${level.depth}`, "players' map"],
    rooms: level.rooms.filter((room) => seen.has(room)).map(unkeyed),
    corridors: level.corridors.filter((corridor) => seen.has(corridor)).map(unkeyed),
    doorways: level.doorways.filter((doorway) => seen.has(doorway)).map(untried),
    wanderers: [],
    statBlocks: [],
    notes: [],
  });
}
