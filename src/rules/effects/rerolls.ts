import { type Content, entry } from "../../content/content.ts";
import { type Effect, effectsWithin } from "../../content/schema/effects.ts";
import type { World } from "../game.ts";

/** A place is built before it is entered, so nothing in play can add to its outline. */
const OUTLINE: Effect["do"][] = ["shape", "corridor", "exit", "door"];
/** Something met in passing brings no new furniture and no further delay, either. */
const NOT_IN_PASSING: Effect["do"][] = [...OUTLINE, "feature", "stairs", "delay"];
const LOOK_AHEAD = 3;
/** Without these, a player's long tables that roll on each other would take the cube of their rows. */
const verdicts = new WeakMap<Content, Map<string, boolean>>();

/**
 * Whether an effect is one of these verbs, holds one, or rolls on a table where most rows do. What a trap or a feature
 * does later is its own affair.
 */
function leadsTo(world: World, effect: Effect, verbs: readonly Effect["do"][], nesting = 0): boolean {
  const any = (effects: Effect[]): boolean =>
    nesting < LOOK_AHEAD && effects.some((inner) => leadsTo(world, inner, verbs, nesting + 1));
  if (verbs.includes(effect.do)) return true;
  if (effect.do === "run") return any(entry(world.content.procedures, effect.id));
  if (effect.do !== "roll") return effect.do !== "trap" && effect.do !== "feature" && any(effectsWithin(effect));
  const { architecture = false, rows = [] } = world.content.tables[effect.table] ?? {};
  const known = verdicts.get(world.content) ?? new Map<string, boolean>();
  const key = `${effect.table} ${nesting} ${verbs}`;
  const verdict = known.get(key) ?? (architecture || rows.filter((row) => any(row.effects)).length * 2 > rows.length);
  verdicts.set(world.content, known.set(key, verdict));
  return verdict;
}

/** Whether a row with this effect has to be rolled again when it comes up in play. */
export const isRerolledInPlay = (world: World, effect: Effect, passing: boolean): boolean =>
  leadsTo(world, effect, passing ? NOT_IN_PASSING : OUTLINE);
