import { InputError } from "../../base/input-error.ts";
import { plural } from "../../base/words.ts";
import { type Content, entry } from "../../content/content.ts";
import { settingsOf } from "../../content/rule-values.ts";
import { framed } from "../../export/level/framed.ts";
import type { KeyedLevel } from "../../export/level/keyed-level.ts";
import { chapterAt, styleOf, themeOf, type World } from "../../rules/game.ts";
import { newState } from "../../rules/new-state.ts";
import { newGroup } from "../../rules/party/groups.ts";
import { PREPARED_ROOMS, prepareAreas } from "../../rules/prepared/prepare.ts";
import type { Setup } from "../../rules/state/game.ts";
import { appendix } from "./appendix.ts";
import { KeyWriter } from "./key.ts";
import { labelPlaces } from "./labels.ts";
import { doorwayOf } from "./marks.ts";
import { Mentions } from "./mentions.ts";
import { overviewOf } from "./overview.ts";

export const MOST_ROOMS = 10_000;
export const DEEPEST = 100;

function checkRange(what: string, value: number, most: number): void {
  if (!Number.isInteger(value) || value < 1 || value > most)
    throw new InputError(`A level's ${what} is a whole number from 1 to ${most.toLocaleString("en")}.`);
}

function titleOf(world: World): string {
  const { setup, level } = world.state;
  if (setup.theme !== null) return entry(world.content.themes, setup.theme).name;
  return (!setup.oneShot && chapterAt(world, level.depth)?.name) || `Level ${level.depth}`;
}

function summaryOf(world: World, rooms: number): string[] {
  const { setup, level } = world.state;
  const theme = themeOf(world);
  return [
    `Depth ${level.depth}`,
    plural(rooms, "room"),
    `${styleOf(world).name} style`,
    ...(theme === null ? [] : [`${theme} theme`]),
    ...(setup.rules === "oed" ? ["OED rules"] : []),
    ...(setup.asPrinted ? ["as printed"] : []),
    ...settingsOf(setup.set),
    `party of ${setup.party.length} at level ${setup.level}`,
  ];
}

/** A whole level with its key, from the builder and the tables that the game plays by. The entrance is room 1. */
export function prepareLevel(
  content: Content,
  setup: Setup,
  asked: { rooms?: number; depth?: number } = {},
): KeyedLevel {
  const { rooms = setup.prepared ?? PREPARED_ROOMS, depth = setup.depth ?? 1 } = asked;
  checkRange("number of rooms", rooms, MOST_ROOMS);
  checkRange("depth", depth, DEEPEST);
  const state = newState(content, depth === (setup.depth ?? 1) ? setup : { ...setup, depth });
  const world = { content, state };
  const entrance = prepareAreas(world, rooms);
  const { level } = state;

  // Monsters are mustered against the party, and a GM knows every potion by its true name.
  state.groups.push(newGroup([...setup.party], entrance));
  state.identified = Object.keys(content.items);
  const labels = labelPlaces(level, entrance);
  const mentions = new Mentions(world);
  const writer = new KeyWriter(world, labels, mentions);
  const areas = [...labels.keys()];
  return framed({
    title: titleOf(world),
    seed: setup.seed,
    depth,
    summary: summaryOf(world, rooms),
    overview: overviewOf(world, labels),
    rooms: areas.filter(({ kind }) => kind !== "corridor").map((area) => writer.place(area)),
    corridors: areas.filter(({ kind }) => kind === "corridor").map((area) => writer.place(area)),
    doorways: Object.values(level.exits).map((exit) => doorwayOf(exit, entry(level.areas, exit.from))),
    ...appendix(world, mentions),
  });
}
