import type { ItemKind } from "../../content/schema/powers.ts";
import { mean } from "../../dice/odds.ts";
import { classOf } from "../creature/stats.ts";
import type { World } from "../game.ts";
import type { Hero, Item } from "../state/creatures.ts";
import { addItem, kindOfItem, takeItem } from "./items.ts";

export type Slot = "melee" | "missile" | "armour" | "shield";

export function slotOf(kind: ItemKind): Slot | undefined {
  if (kind.kind === "weapon") return kind.weapon?.missile ? "missile" : "melee";
  return kind.kind === "armour" || kind.kind === "shield" ? kind.kind : undefined;
}

export function canEquip(world: World, hero: Hero, kind: ItemKind): boolean {
  const { weapons, bestArmour, shields } = classOf(world, hero);
  if (kind.kind === "shield") return shields;
  if (kind.kind === "armour") return (kind.ac ?? 0) >= bestArmour;
  if (kind.kind !== "weapon") return false;
  return weapons === "any" || (weapons === "blunt" ? kind.weapon?.tag === "blunt" : kind.weapon?.light === true);
}

export const equipped = (world: World, hero: Hero, slot: Slot): Item | undefined =>
  hero.items.find((item) => item.equipped && slotOf(kindOfItem(world, item)) === slot);

function merit(world: World, item: Item): number {
  const { kind, weapon, ac = 0 } = kindOfItem(world, item);
  // A weapon's plus counts twice: to hit, and to damage.
  if (weapon) return mean(weapon.damage) + 2 * (item.plus ?? 0);
  return (kind === "armour" ? 10 - ac : ac) + (item.plus ?? 0);
}

/** How much better off a hero would be with this in place of what they have. */
export function improvement(world: World, hero: Hero, item: Item): number {
  const kind = kindOfItem(world, item);
  const slot = slotOf(kind);
  if (!slot || !canEquip(world, hero, kind)) return 0;
  const current = equipped(world, hero, slot);
  return merit(world, item) - (current ? merit(world, current) : 0);
}

/** Wears or wields one of a stack in the hero's pack. Returns what it replaced, now back in the pack. */
export function equip(world: World, hero: Hero, stack: Item): Item | undefined {
  const slot = slotOf(kindOfItem(world, stack));
  const previous = slot && equipped(world, hero, slot);
  hero.items.push({ ...takeItem(hero.items, stack, 1), equipped: true });
  return previous && addItem(hero.items, takeItem(hero.items, previous));
}

/** Puts something in a hero's pack, or straight to use if the hero has nothing of its sort. */
export function receive(world: World, hero: Hero, item: Item): void {
  const stack = addItem(hero.items, item);
  const kind = kindOfItem(world, item);
  const slot = slotOf(kind);
  if (slot && canEquip(world, hero, kind) && !equipped(world, hero, slot)) equip(world, hero, stack);
}
