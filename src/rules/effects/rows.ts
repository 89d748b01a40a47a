import { entry, inRanges } from "../../content/content.ts";
import type { Effect, EffectOf } from "../../content/schema/effects.ts";
import type { Table } from "../../content/schema/tables.ts";
import { isOutOfDepth } from "../dungeon/threat.ts";
import { slotEffects, type World } from "../game.ts";
import type { Roller } from "../roller.ts";
import type { Setting } from "./hooks.ts";
import { improvise } from "./plain-labels.ts";
import { verbOf } from "./registry.ts";

const MOST_RESULTS = 4;
/** A player's procedures may each run several more. */
const MOST_RUNS_OPENED = 200;

const rollsOn = (table: Table, effect: Effect): boolean => effect.do === "roll" && effect.table === table.id;

/** A row that names both a trap and its trigger supplies whatever the trigger needs. */
const bringsItsOwnTrap = (effects: Effect[]): boolean =>
  ["trap", "trigger"].every((verb) => effects.some((effect) => effect.do === verb));

/** What is asked of a roll is asked of everything that it leads to. */
function handDown(world: World, effects: readonly Effect[], asked: EffectOf<"roll">, opened = { runs: 0 }): Effect[] {
  if (!asked.deadly && !asked.wandering && !asked.notice && !asked.breathed) return [...effects];
  return effects.flatMap((effect): Effect[] => {
    if (effect.do === "run" && ++opened.runs <= MOST_RUNS_OPENED)
      return handDown(world, entry(world.content.procedures, effect.id), asked, opened);
    const handed = verbOf(effect).inherits?.flatMap((field) => (asked[field] ? [[field, asked[field]]] : []));
    return [handed ? { ...effect, ...Object.fromEntries(handed) } : effect];
  });
}

/** The effects of a row that bring monsters fit for the depth, without the scene that they come in. */
function monstersOf(world: World, effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect): Effect[] => {
    if (effect.do !== "pick")
      return effect.do === "encounter" && !isOutOfDepth(world, effect) ? [{ ...effect, close: false }] : [];
    const among = effect.among.map((each) => monstersOf(world, each)).filter(({ length }) => length > 0);
    return among.length > 0 ? [{ ...effect, among }] : [];
  });
}

/** Rolls for a row, again while it is excluded, too strong for the depth, out of place, or one repeat too many. */
export function rollRow(world: World, roller: Roller, effect: EffectOf<"roll">, setting: Setting): Effect[] {
  if (effect.table.startsWith("@")) return handDown(world, slotEffects(world, effect.table.slice(1)), effect);
  const table = entry(world.content.tables, effect.table);
  if (effect.only) {
    const row = roller.rollOn(
      table,
      ({ effects }, total) => !inRanges(effect.reroll, total) && monstersOf(world, effects).length > 0,
    );
    return handDown(world, monstersOf(world, row?.effects ?? []), effect);
  }
  const { results = MOST_RESULTS } = effect;
  const repeats = (effects: Effect[]): number => effects.filter((inner) => rollsOn(table, inner)).length;
  const own = (effects: Effect[]): number => Number(repeats(effects) < effects.length);
  const excluded = (inner: Effect): boolean =>
    setting.rerolls(inner) || (table.random === true && inner.do === "encounter" && isOutOfDepth(world, inner));
  const landed = roller.rollOn(
    table,
    (row, total) =>
      !inRanges(effect.reroll, total) &&
      (bringsItsOwnTrap(row.effects) || !row.effects.some(excluded)) &&
      own(row.effects) + repeats(row.effects) <= results,
  );
  const effects = landed?.told ? improvise(world.content, roller, landed.label) : (landed?.effects ?? []);
  const share = Math.floor((results - own(effects)) / Math.max(1, repeats(effects)));
  return handDown(
    world,
    effects.map((inner) => (rollsOn(table, inner) ? { ...inner, results: share } : inner)),
    effect,
  );
}
