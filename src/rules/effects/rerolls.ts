import { remembered } from "../../base/remembered.ts";
import { type Content, entry } from "../../content/content.ts";
import { effectsWithin } from "../../content/effect-tree.ts";
import type { Effect } from "../../content/schema/effects.ts";
import type { World } from "../game.ts";
import { verbOf } from "./registry.ts";

const LOOK_AHEAD = 3;
/** Without these, a player's long tables that roll on each other would take the cube of their rows. */
const verdictsFor = remembered((_: Content) => new Map<string, boolean>());

/** Whether a row with this effect comes too late in play: it is such a verb, holds one, or rolls where most rows do. */
export function isRerolledInPlay(world: World, effect: Effect, passing: boolean, nesting = 0): boolean {
  const any = (effects: Effect[]): boolean =>
    nesting < LOOK_AHEAD && effects.some((inner) => isRerolledInPlay(world, inner, passing, nesting + 1));
  const { tooLate, keepsForLater } = verbOf(effect);
  if (tooLate === "built" || (tooLate && passing)) return true;
  if (effect.do === "run") return any(entry(world.content.procedures, effect.id));
  if (effect.do !== "roll") return !keepsForLater && any(effectsWithin(effect));
  const { architecture = false, rows = [] } = world.content.tables[effect.table] ?? {};
  const known = verdictsFor(world.content);
  const key = `${effect.table} ${nesting} ${passing}`;
  const verdict = known.get(key) ?? (architecture || rows.filter((row) => any(row.effects)).length * 2 > rows.length);
  known.set(key, verdict);
  return verdict;
}
