import { entry } from "../../content/content.ts";
import type { EffectOf } from "../../content/schema/effects.ts";
import { pickFrom } from "../../dice/stream.ts";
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

function rollCharges(roller: Roller, dice: string): number {
  const roll = roller.record(dice, "charges");
  roll.secret = true;
  return roll.total;
}

/** Any spell of a level up to two above half the depth. */
function spellForScroll({ content, state }: World, roller: Roller, calling: string): string {
  const highest = 2 + Math.ceil(state.level.depth / 2);
  const spells = Object.values(content.spells).filter((spell) => spell.class === calling && spell.level <= highest);
  return pickFrom(roller.dice, spells).id;
}

export function rollFind(world: World, roller: Roller, effect: EffectOf<"give">, guards: Band["rolled"] = []): Item {
  const count = effect.count ? Math.max(1, roller.roll(effect.count, "how many")) : 1;
  const { kind, charges, spellOf } = entry(world.content.items, effect.item);
  if (charges) return { kind: effect.item, count, charges: rollCharges(roller, charges) };
  if (spellOf) return { kind: effect.item, count, spell: spellForScroll(world, roller, spellOf) };
  if (!effect.worth) return { kind: effect.item, count };
  const worth = rollWorth(world, roller, effect.worth, guards);
  return kind === "gold" ? { kind: effect.item, count: worth * count } : { kind: effect.item, count, worth };
}

/** Arms keep their plus to themselves until they are tried. Arrows have nothing to hide. */
export function enchantLast(world: World, loot: Item[], plus: number): void {
  const item = loot.at(-1);
  if (!item) return;
  item.plus = plus;
  if (entry(world.content.items, item.kind).kind !== "ammunition") item.untried = true;
}
