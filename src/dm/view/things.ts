import { collect } from "../../base/lists.ts";
import { tallied } from "../../base/words.ts";
import type { Property } from "../../content/schema/things.ts";
import type { World } from "../../rules/game.ts";
import { currentArea } from "../../rules/game.ts";
import { countItem } from "../../rules/party/items.ts";
import type { Area } from "../../rules/state/dungeon.ts";
import type { Thing, ThingState } from "../../rules/state/things.ts";
import { thingSubject } from "../../rules/things/subject.ts";
import { kindOfThing, liveFeature, thingsIn } from "../../rules/things/things.ts";
import { trapSubject } from "../../rules/things/within-reach.ts";
import { stairName } from "../choices/going.ts";
import { aboutItem, shownId } from "./items.ts";

export interface ThingView {
  id: string;
  glyph: string;
  name: string;
  about: string;
  /** Its properties, as it is now. */
  is: string[];
  /** What has been done to it, the latest last. */
  states: string[];
}

/** A thing is drawn by the first of these that it has. */
const GLYPHS: [Property, string][] = [
  ["lamp", "!"],
  ["ringing", "!"],
  ["liquid", "~"],
  ["dead", "%"],
  ["holy", "_"],
  ["written", "?"],
  ["mechanism", "/"],
  ["deep", "0"],
  ["tall", "&"],
  ["hollow", "]"],
  ["trace", ";"],
  ["small", "`"],
  ["plant", '"'],
  ["cloth", '"'],
];
const GLYPHS_WHEN: Partial<Record<ThingState, string>> = { burning: "{", broken: ",", burnt: ",", toppled: "-" };

export function glyphOfThing(world: World, area: Area, thing: Thing): string {
  const { is, glyph } = kindOfThing(world, thing);
  const changed = collect(thing.states, (state) => GLYPHS_WHEN[state]).at(-1);
  return (
    changed ??
    area.features[thing.feature ?? -1]?.glyph ??
    glyph ??
    GLYPHS.find(([property]) => is.includes(property))?.[1] ??
    "="
  );
}

function viewThing(world: World, area: Area, thing: Thing): ThingView {
  const { id, name, about, is } = thingSubject(world, area, thing);
  return {
    id,
    glyph: glyphOfThing(world, area, thing),
    name: liveFeature(area, thing)?.name ?? name,
    about,
    is: [...is],
    states: [...thing.states],
  };
}

export function thingsHere(world: World): ThingView[] {
  const area = currentArea(world);
  const { stairs, traps, floor, mislaid } = area;
  const plain = (id: string, glyph: string, name: string, about = "", is: readonly string[] = []): ThingView => ({
    id,
    glyph,
    name,
    about,
    is: [...is],
    states: [],
  });
  const things = thingsIn(area);
  const offering = things.filter((thing) => liveFeature(area, thing));
  const unlaid = area.things ? [] : area.features.filter(({ options }) => options.length > 0);
  return [
    ...offering.map((thing) => viewThing(world, area, thing)),
    ...unlaid.map(({ id, glyph, name }) => plain(id, glyph, name)),
    ...stairs.map((stair, index) => plain(`stairs${index + 1}`, stair.to === "down" ? ">" : "<", stairName(stair))),
    ...collect(traps.entries(), ([index, trap]) => {
      if (trap.state !== "found" && trap.state !== "known") return undefined;
      const { id, about, is } = trapSubject(world, trap, index);
      return plain(id, "^", trap.name, about, is);
    }),
    ...(mislaid.length > 0 ? [plain("mislaid", "(", "something lost: search")] : []),
    ...floor.map((item) =>
      plain(shownId(world, item), "(", tallied(countItem(world, item)), aboutItem(world, item), ["small"]),
    ),
    ...collect(things, (thing) => (offering.includes(thing) ? undefined : viewThing(world, area, thing))),
  ];
}
