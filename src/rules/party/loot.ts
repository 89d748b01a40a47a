import { capacityOf, loadOf } from "../creature/stats.ts";
import { type Counted, type Happening, who } from "../events.ts";
import { type Game, leaderOf, standing, type World } from "../game.ts";
import { best, sum } from "../lists.ts";
import type { Hero, Item } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import { equip, equipped, improvement, slotOf } from "./equipment.ts";
import { addItem, carried, countItem, isPrize, kindOfItem, shareOut, takeItem, weightOf } from "./items.ts";

/** Pounds that are picked up without asking, even by a hero with no room to spare. */
const LIGHT_LOAD = 2;

export const spareCapacity = (world: World, hero: Hero): number => capacityOf(world, hero) - loadOf(world, hero);

/** Whether a hero could take this on at all, even at half speed. */
export const canLift = (world: World, hero: Hero, item: Item): boolean =>
  weightOf(world, item) <= spareCapacity(world, hero) + capacityOf(world, hero);

/** Whoever can use it, or else whoever has most room. */
export function bestCarrier(world: World, item: Item): Hero {
  const shoots = (hero: Hero): boolean => {
    const weapon = equipped(world, hero, "missile");
    return weapon !== undefined && kindOfItem(world, weapon).weapon?.ammunition === item.kind;
  };
  return (
    best(standing(world), (hero) =>
      shoots(hero) || improvement(world, hero, item) > 0 ? Infinity : spareCapacity(world, hero),
    ) ?? leaderOf(world)
  );
}

/** The hero who gains most by swapping to this gear, without being slowed or left with nothing to shoot. */
function bestUser(world: World, item: Item): Hero | undefined {
  const kind = kindOfItem(world, item);
  const slot = slotOf(kind);
  const suits = (hero: Hero): boolean => {
    const current = slot && equipped(world, hero, slot);
    const extraWeight = kind.weight - (current ? weightOf(world, current) : 0);
    const ammunition = kind.weapon?.ammunition;
    return (
      improvement(world, hero, item) > 0 &&
      extraWeight <= spareCapacity(world, hero) &&
      (!ammunition || carried(hero, ammunition) !== undefined)
    );
  };
  return best(standing(world).filter(suits), (hero) => improvement(world, hero, item));
}

/** The hero puts the find to use, and drops what it replaces. */
function swapTo(game: Game, area: Area, user: Hero, item: Item): void {
  const items = [countItem(game, { ...item, count: 1 })];
  const replaced = equip(game, user, addItem(user.items, takeItem([item], item, 1)));
  if (replaced) addItem(area.floor, takeItem(user.items, replaced, 1));
  if (item.count > 0) addItem(area.floor, item);
  game.emit({ type: "gear", variant: "equipped", who: who(user), items });
}

/** Packs a find unless it is plain spare gear or would slow anyone. Coin goes in equal shares. Returns whether it did. */
function stow(game: Game, item: Item): boolean {
  const kind = kindOfItem(game, item);
  const carrier = bestCarrier(game, item);
  const bearers = kind.kind === "gold" ? standing(game) : [carrier];
  const room = sum(bearers, (hero) => Math.max(LIGHT_LOAD, spareCapacity(game, hero)));
  if ((slotOf(kind) && !item.plus) || weightOf(game, item) > room) return false;
  if (kind.kind === "gold") shareOut(bearers, item.kind, item.count);
  else addItem(carrier.items, item);
  return true;
}

/** Gathers a place's treasure. The prize is told last, as the best of it. */
export function gatherLoot(game: Game, area: Area): void {
  const taken: Counted[] = [];
  const left: Counted[] = [];
  const prizes: Happening[] = [];
  const finder = who(leaderOf(game));
  for (const item of area.loot.splice(0)) {
    const counted = countItem(game, item);
    const user = bestUser(game, item);
    if (user) {
      swapTo(game, area, user, item);
    } else if (isPrize(game, item)) {
      const carrier = bestCarrier(game, item);
      addItem(carrier.items, item);
      prizes.push({ type: "loot", variant: "prize", who: who(carrier), items: [counted] });
    } else if (stow(game, item)) {
      taken.push(counted);
    } else {
      addItem(area.floor, item);
      left.push(counted);
    }
  }
  if (taken.length > 0) game.emit({ type: "loot", variant: "taken", who: finder, items: taken });
  if (left.length > 0) game.emit({ type: "loot", variant: "left", who: finder, items: left, ruling: "carrying" });
  for (const prize of prizes) game.emit(prize);
}
