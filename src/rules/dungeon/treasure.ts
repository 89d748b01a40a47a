import { entry } from "../../content/content.ts";
import type { EffectOf } from "../../content/schema/effects.ts";
import { wholeHitDice } from "../creature/monsters.ts";
import type { World } from "../game.ts";
import type { Roller } from "../roller.ts";
import type { Band, Item } from "../state/creatures.ts";

/** Rolls one find. Its value is multiplied by the whole hit dice of its strongest guard. */
export function rollFind(world: World, roller: Roller, effect: EffectOf<"give">, guards: Band["rolled"] = []): Item {
  const count = effect.count ? Math.max(1, roller.roll(effect.count, "how many")) : 1;
  if (!effect.worth) return { kind: effect.item, count };
  const multiplier = Math.max(1, ...guards.map(({ kind }) => wholeHitDice(entry(world.content.monsters, kind))));
  const worth = (roller.rollOn(entry(world.content.tables, effect.worth))?.value ?? 1) * multiplier;
  const isCoin = entry(world.content.items, effect.item).kind === "gold";
  return isCoin ? { kind: effect.item, count: worth * count } : { kind: effect.item, count, worth };
}
