import { entry } from "../../content/content.ts";
import type { EffectOf } from "../../content/schema/effects.ts";
import { wholeHitDice } from "../creature/monsters.ts";
import type { World } from "../game.ts";
import type { Roller } from "../roller.ts";
import type { Band, Item } from "../state/creatures.ts";

/** A value from a table of amounts is multiplied by the whole hit dice of the strongest guard. A stated price is not. */
function rollWorth({ content }: World, roller: Roller, worth: string, guards: Band["rolled"]): number {
  const table = content.tables[worth];
  if (!table) return Math.max(1, roller.roll(worth, "value"));
  const multiplier = Math.max(1, ...guards.map(({ kind }) => wholeHitDice(entry(content.monsters, kind))));
  return (roller.rollOn(table)?.value ?? 1) * multiplier;
}

export function rollFind(world: World, roller: Roller, effect: EffectOf<"give">, guards: Band["rolled"] = []): Item {
  const count = effect.count ? Math.max(1, roller.roll(effect.count, "how many")) : 1;
  if (!effect.worth) return { kind: effect.item, count };
  const worth = rollWorth(world, roller, effect.worth, guards);
  const isCoin = entry(world.content.items, effect.item).kind === "gold";
  return isCoin ? { kind: effect.item, count: worth * count } : { kind: effect.item, count, worth };
}

export function enchantLast(loot: Item[], plus: number): void {
  const item = loot.at(-1);
  if (item) item.plus = plus;
}
