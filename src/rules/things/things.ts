import { entry } from "../../content/content.ts";
import type { Property, ThingKind } from "../../content/schema/things.ts";
import { exitsOf } from "../dungeon/routes.ts";
import type { World } from "../game.ts";
import type { Square } from "../geometry.ts";
import { SHRINE } from "../quest/quest.ts";
import type { Area } from "../state/dungeon.ts";
import type { Thing, ThingState } from "../state/things.ts";

/** More than any room is given. It stops the slain and the dropped from piling up without end. */
const MOST_THINGS = 24;

export const kindOfThing = ({ content }: World, { kind }: Pick<Thing, "kind">): ThingKind =>
  entry(content.things, kind);

export const isLeft = (thing: Thing | undefined, ...states: ThingState[]): boolean =>
  thing?.states.some((state) => states.includes(state)) ?? false;

export const thingsIn = (area: Area): Thing[] => area.things?.filter((thing) => !isLeft(thing, "gone")) ?? [];

/** Puts a thing in a state, and ends those that it undoes. */
export function leaveAs(thing: Thing, state: ThingState, ...undone: ThingState[]): void {
  thing.states = [...thing.states.filter((old) => old !== state && !undone.includes(old)), state];
}

export function addThing(area: Area, kind: string, at: Square, particulars: Partial<Thing> = {}): Thing | undefined {
  area.things ??= [];
  if (thingsIn(area).length >= MOST_THINGS) return undefined;
  const thing = { id: `t${area.things.length + 1}`, kind, at, states: [], ...particulars };
  area.things.push(thing);
  return thing;
}

/** The feature that a thing is, while that still has something to offer. */
export function liveFeature(area: Area, { feature: index = -1 }: Thing): Area["features"][number] | undefined {
  const feature = area.features[index];
  return feature?.options.length ? feature : undefined;
}

/** A captive, or a shrine that the quest needs, is safe from whatever the party thinks of. */
export function isVital(area: Area, thing: Thing): boolean {
  const feature = liveFeature(area, thing);
  return feature !== undefined && (feature.captive === true || feature.id === SHRINE);
}

/** Ruins a thing, and with it whatever its feature offered or it held shut. */
export function ruin({ state: { level } }: World, area: Area, thing: Thing, state: "broken" | "burning"): void {
  const feature = liveFeature(area, thing);
  if (feature) feature.options = [];
  for (const exit of exitsOf(level, area))
    if (exit.barrier?.thing?.join() === `${area.id},${thing.id}`) delete exit.barrier;
  leaveAs(thing, state, "lit", "set as cover", "blocking the way");
}

const LOST_WHEN: Partial<Record<ThingState, Property[]>> = {
  broken: [
    "small",
    "heavy",
    "tall",
    "long",
    "bulky",
    "hollow",
    "anchor",
    "seat",
    "liquid",
    "lamp",
    "lit",
    "holy",
    "written",
    "ringing",
    "mechanism",
  ],
  toppled: ["tall", "liquid", "lit"],
  emptied: ["liquid", "edible"],
  doused: ["lit"],
  "blocking the way": ["loose"],
  "used on the trap": ["loose", "small"],
};
const GAINED_WHEN: Partial<Record<ThingState, Property>> = {
  toppled: "bulky",
  lit: "lit",
  burning: "lit",
  oiled: "oily",
};

/** What a thing is like now. */
export function propertiesOf(world: World, area: Area, thing: Thing): Property[] {
  const { is, yields } = kindOfThing(world, thing);
  if (isLeft(thing, "burnt")) return ["earth", "trace"];
  // A feature stays where its row put it until it has been used.
  const fixed = liveFeature(area, thing) ? ["small", "loose"] : [];
  let now = [...is, ...(world.content.items[yields ?? ""]?.is ?? [])].filter((property) => !fixed.includes(property));
  for (const state of thing.states) {
    now = now.filter((property) => !LOST_WHEN[state]?.includes(property)).concat(GAINED_WHEN[state] ?? []);
  }
  return [...new Set(now)];
}

/** Whether something here has a flame. */
export const hasFireIn = (world: World, area: Area): boolean =>
  area.things?.some(
    (thing) =>
      (thing.states.length > 0 || kindOfThing(world, thing).is.includes("lit")) &&
      !isLeft(thing, "gone") &&
      propertiesOf(world, area, thing).includes("lit"),
  ) ?? false;
