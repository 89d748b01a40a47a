import { entry, inRanges } from "../../content/content.ts";
import type { Effect, EffectOf } from "../../content/schema/effects.ts";
import type { Table } from "../../content/schema/tables.ts";
import { pickFrom } from "../../dice/stream.ts";
import { isOutOfDepth, partyLevel } from "../dungeon/threat.ts";
import { rule, slotEffects, type World } from "../game.ts";
import type { Roller } from "../roller.ts";
import { improvise } from "./plain-labels.ts";

const MOST_REPEATS = 100;
const MOST_RESULTS = 4;
/** A player's procedures may each run several more. */
const MOST_RUNS_OPENED = 200;

/** The effects that only lead to other effects. */
export type Branching = EffectOf<"roll" | "run" | "chance" | "if" | "pick" | "repeat">;
const BRANCHING: Effect["do"][] = ["roll", "run", "chance", "if", "pick", "repeat"];
export const isBranching = (effect: Effect): effect is Branching => BRANCHING.includes(effect.do);

/** What following rows needs to know of where it is being done: in a place being built, or in play. */
export interface Setting {
  holds(circumstance: "in-corridor" | "lit" | "bare"): boolean;
  /** Whether a row with this effect makes no sense here, and is rolled again. */
  rerolls(effect: Effect): boolean;
  /** Counts the picks that are taken in turn. */
  turns: { alternations: number };
}

const rollsOn = (table: Table, effect: Effect): boolean => effect.do === "roll" && effect.table === table.id;

/** A row that names both a trap and its trigger supplies whatever the trigger needs. */
const bringsItsOwnTrap = (effects: Effect[]): boolean =>
  ["trap", "trigger"].every((verb) => effects.some((effect) => effect.do === verb));

/** What is asked of a roll is asked of everything that it leads to. */
function handDown(world: World, effects: readonly Effect[], asked: EffectOf<"roll">, opened = { runs: 0 }): Effect[] {
  const { deadly, wandering, notice } = asked;
  const forTraps = { ...(deadly && { deadly }), ...(notice && { notice }) };
  if (!deadly && !wandering && !notice) return [...effects];
  return effects.flatMap((effect): Effect[] => {
    if (effect.do === "run" && ++opened.runs <= MOST_RUNS_OPENED)
      return handDown(world, entry(world.content.procedures, effect.id), asked, opened);
    if (effect.do === "roll") return [{ ...effect, ...forTraps, ...(wandering && { wandering }) }];
    if (effect.do === "trap") return [{ ...effect, ...forTraps }];
    return [effect.do === "encounter" && wandering ? { ...effect, wandering } : effect];
  });
}

/** Rolls for a row, again while it is excluded, too strong for the depth, out of place, or one repeat too many. */
function rollRow(world: World, roller: Roller, effect: EffectOf<"roll">, setting: Setting): Effect[] {
  if (effect.table.startsWith("@")) return handDown(world, slotEffects(world, effect.table.slice(1)), effect);
  const table = entry(world.content.tables, effect.table);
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

function holds(world: World, { when, atLeast = 1 }: EffectOf<"if">, setting: Setting): boolean {
  if (when === "as-printed") return !rule(world, "dungeon.softened");
  if (when === "depth") return world.state.level.depth >= atLeast;
  return when === "party-level" ? partyLevel(world) >= atLeast : setting.holds(when);
}

/** Rolls or decides a branching effect, and returns the effects that it comes to. */
export function follow(world: World, roller: Roller, effect: Branching, setting: Setting): Effect[] {
  switch (effect.do) {
    case "roll":
      return rollRow(world, roller, effect, setting);
    case "run":
      return entry(world.content.procedures, effect.id);
    case "chance":
      return roller.chance(effect.odds, "chance") ? effect.effects : (effect.otherwise ?? []);
    case "if":
      return holds(world, effect, setting) ? effect.effects : (effect.otherwise ?? []);
    case "pick":
      if (!effect.inTurn) return pickFrom(roller.dice, effect.among);
      return effect.among[setting.turns.alternations++ % effect.among.length] ?? [];
    case "repeat":
      return Array.from(
        { length: Math.min(MOST_REPEATS, roller.roll(effect.times, "how many")) },
        () => effect.effects,
      ).flat();
  }
}
