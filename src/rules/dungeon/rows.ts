import { entry, inRanges } from "../../content/content.ts";
import type { Effect, EffectOf } from "../../content/schema/effects.ts";
import type { Row } from "../../content/schema/tables.ts";
import { tableNamed, type World } from "../game.ts";
import type { Roller } from "../roller.ts";
import { isTooStrong } from "./threat.ts";

/** Rolls that lead to further rolls stop here, so that a table that names itself cannot run for ever. */
export const MAX_NESTING = 32;

/** Rolls for a `roll` effect, again while the row is excluded, too strong for the depth, or `unfit`. */
export function rollRow(
  world: World,
  roller: Roller,
  effect: EffectOf<"roll">,
  unfit: (effect: Effect) => boolean = () => false,
): Row | undefined {
  const table = tableNamed(world, effect.table);
  const tooStrong = (inner: Effect): boolean =>
    inner.do === "encounter" && isTooStrong(world, entry(world.content.monsters, inner.monster));
  return roller.rollOn(
    table,
    (row, total) => !inRanges(effect.reroll, total) && !row.effects.some((inner) => tooStrong(inner) || unfit(inner)),
  );
}
