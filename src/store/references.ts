import type { Content } from "../content/content.ts";
import type { Area, Level } from "../rules/state/dungeon.ts";
import type { Frame, GameState } from "../rules/state/game.ts";
import type { History } from "./history.ts";
import { DamagedSave } from "./reading.ts";

function need(catalogue: object, what: string, ids: readonly (string | null)[]): void {
  const missing = ids.find((id) => id !== null && !Object.hasOwn(catalogue, id));
  if (missing !== undefined) throw new DamagedSave(`it names ${what} ${JSON.stringify(missing)}, and there is none`);
}

/** The tables that some effects roll on, at any depth. One that starts with `@` is a job in the style, not a table. */
const tablesIn = (effects: unknown): string[] =>
  Array.from(JSON.stringify(effects).matchAll(/"table":"([^"@][^"]*)"/g), ([, id = ""]) => id);

const kindOf = ({ kind }: { kind: string }): string => kind;

function checkArea(content: Content, level: Level, area: Area): void {
  const { bands, loot, floor, mislaid, prelude, arrival, traps, features } = area;
  need(content.monsters, "a monster", bands.flatMap((band) => [...band.rolled, ...band.monsters]).map(kindOf));
  need(
    content.items,
    "an item",
    [...loot, ...floor, ...mislaid].flatMap(({ kind, rival = null }) => [kind, rival]),
  );
  need(content.scenes, "a scene", [area.scene]);
  need(content.tables, "a table", tablesIn([prelude, arrival, features, traps.map(({ effects }) => effects)]));
  need(level.exits, "an exit", area.exits);
}

const tablesOf = (frame: Frame): string[] => (frame.kind === "effects" ? tablesIn(frame.effects) : []);

export function checkLevel(content: Content, level: Level): void {
  const exits = Object.values(level.exits);
  for (const area of Object.values(level.areas)) checkArea(content, level, area);
  for (const { from, to } of exits) need(level.areas, "an area", [from, to]);
  need(content.tables, "a table", tablesIn(exits.map(({ beyond, opening }) => [beyond, opening])));
}

export function checkHistory(content: Content, { delves, graves }: History): void {
  for (const { quest } of delves) need(content.quests, "a quest", [quest]);
  for (const { hero } of graves) need(content.classes, "a class", [hero.class]);
}

/** Refuses a save that names something unknown in a place not yet seen, where it would stop the game much later. */
export function checkReferences(content: Content, { groups, level, campaign, quest }: GameState): void {
  for (const { frames } of groups) need(content.tables, "a table", frames.flatMap(tablesOf));
  need(content.items, "an item", [quest.find ?? null]);
  checkLevel(content, level);
  checkHistory(content, campaign);
}
