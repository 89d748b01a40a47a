import { withoutArticle } from "../../base/words.ts";
import type { Property } from "../../content/schema/things.ts";
import type { World } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Hero, Item, Monster } from "../state/creatures.ts";
import type { Area, Exit, Trap } from "../state/dungeon.ts";
import type { Thing } from "../state/things.ts";
import { kindOfThing, propertiesOf } from "./things.ts";

/** Anything that a verb can be aimed at or done with. At most one of the last fields says what it really is. */
export interface Subject {
  id: string;
  /** As it follows "the", or a hero's own. */
  name: string;
  plural?: boolean;
  /** What else it answers to. */
  words: readonly string[];
  is: readonly Property[];
  about: string;
  /** What is seen or heard of an unexplored exit, by which it can be named too. */
  clue?: string;
  at?: Square;
  thing?: Thing;
  exit?: Exit;
  trap?: Trap;
  /** In a hero's pack, or with no `holder` on the floor. */
  item?: Item;
  holder?: Hero;
  foes?: Monster[];
  hero?: Hero;
}

export const HERE = "here";

/** Any dungeon floor has one to throw. */
export const PEBBLE: Subject = {
  id: "pebble",
  name: "pebble",
  words: ["stone", "rock", "gravel"],
  is: ["small", "stone"],
  about: "It is one of many.",
};

export const the = ({ name, hero }: Subject): string =>
  hero || /^\p{Lu}\S+'s /u.test(name) ? name : `the ${withoutArticle(name)}`;

/** Whether it has any of these properties. */
export const has = (subject: Subject | undefined, ...properties: Property[]): boolean =>
  subject?.is.some((property) => properties.includes(property)) ?? false;

export function thingSubject(world: World, area: Area, thing: Thing): Subject {
  const { name, some, words, about } = kindOfThing(world, thing);
  const feature = area.features[thing.feature ?? -1]?.name.toLowerCase();
  const own = thing.name ?? (thing.kind === "house/feature" ? feature : undefined);
  const is = propertiesOf(world, area, thing);
  const hinted = world.content.words[`sign.${thing.secret?.hazard ?? thing.secret?.where}`] ?? [];
  const more = [
    ...hinted,
    ...(is.includes("hollow") ? ["lid"] : []),
    ...(feature ? [feature] : []),
    ...(is.includes("lit") ? ["fire", "flame", "blaze"] : []),
    ...(is.includes("liquid") && !is.includes("oily") ? ["water"] : []),
  ];
  return {
    id: thing.id,
    name: own ?? name,
    plural: thing.plural ?? some === "plural",
    words: [...words, ...more],
    is,
    about,
    at: thing.at,
    thing,
  };
}
