import type { Property } from "../../content/schema/things.ts";
import { groundOf } from "../dungeon/ground.ts";
import type { World } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Area, Trap } from "../state/dungeon.ts";
import type { Fight } from "../state/fight.ts";
import type { Thing } from "../state/things.ts";
import { isLeft, kindOfThing, propertiesOf } from "../things/things.ts";

/** What someone who is driven onto a square comes to grief on. */
export interface Hazard {
  kind: "drop" | "flame" | "trap" | "water" | "webs";
  name: string;
  trap?: Trap;
}

/** What a square offers, each by the name of the thing that gives it. */
export interface Footing {
  cover?: string;
  height?: string;
  water?: string;
  oil?: string;
  /** It burns whoever ends a round there. */
  blaze?: string;
  hazard?: Hazard;
}

const BARE: Footing = {};
const BEARS_WEIGHT: Property[] = ["stone", "wooden", "metal"];
const NO_PLATFORM: Property[] = ["tall", "liquid", "lit", "deep"];

/** A thing's list of states is replaced whenever it changes, so what it gives is worked out once for each list. */
const given = new WeakMap<Thing["states"], Footing>();

function footingFrom(world: World, area: Area, thing: Thing): Footing {
  const footing: Footing = {};
  given.set(thing.states, footing);
  const is = propertiesOf(world, area, thing);
  const name = thing.name ?? kindOfThing(world, thing).name;
  const has = (...wanted: Property[]): boolean => wanted.some((property) => is.includes(property));
  if (isLeft(thing, "burning")) footing.blaze = name;
  else if (has("oily")) footing.oil = name;
  if (has("small") && !footing.blaze) return footing;
  if (has("deep")) footing.hazard = { kind: "drop", name };
  else if (has("lit")) footing.hazard = { kind: "flame", name: footing.blaze ? "fire" : name };
  else if (has("liquid") && !has("oily")) footing.hazard = { kind: "water", name };
  if (has("liquid") && !has("oily", "loose", "hollow", "deep")) footing.water = name;
  if (has("bulky", "tall") && !footing.blaze) footing.cover = name;
  if (has("bulky") && has(...BEARS_WEIGHT) && !has(...NO_PLATFORM) && !isLeft(thing, "toppled")) footing.height = name;
  return footing;
}

/** A square's footing comes from the things on it, and the traps there that the party knows of. */
export function footingAt(world: World, fight: Fight, at: Square | null): Footing {
  const area = at === null || fight.open ? undefined : groundOf(world.state.level).floors.get(at);
  if (!area || at === null) return BARE;
  const footing: Footing = {};
  for (const thing of area.things ?? [])
    if (thing.at === at && !isLeft(thing, "gone"))
      Object.assign(footing, given.get(thing.states) ?? footingFrom(world, area, thing));
  if (fight.webs.includes(at)) footing.hazard ??= { kind: "webs", name: "webs" };
  for (const trap of area.traps) {
    const set = trap.state === "found" || trap.state === "known";
    if (set && trap.at === at && trap.exit === null) footing.hazard = { kind: "trap", name: trap.name, trap };
  }
  return footing;
}

export const isDoorway = ({ state }: World, at: Square | null): boolean =>
  at !== null && groundOf(state.level).doors.has(at);

/** How much anyone with sense would like to stand there. Only its order matters. */
export function appealOf({ cover, height, water, blaze, hazard }: Footing, shooting: boolean): number {
  return (height ? 2 : 0) + (cover && shooting ? 2 : 0) - (water ? 2 : 0) - (hazard ? 1 : 0) - (blaze ? 20 : 0);
}
