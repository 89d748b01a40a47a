import { best, sum } from "../../base/lists.ts";
import type { Counted } from "../../base/words.ts";
import { capacityOf, loadOf } from "../creature/stats.ts";
import { type Happening, who } from "../events.ts";
import { type Game, leaderOf, rule, standing, type World } from "../game.ts";
import type { Hero, Item } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import { canUse, displacedBy, equipped, improvement, putOn, slotOf } from "./equipment.ts";
import { comeUpon } from "./finds.ts";
import { addItem, carried, countItem, isKnown, isPrize, kindOfItem, shareOut, takeItem, weightOf } from "./items.ts";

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
  const kind = kindOfItem(world, item);
  const restricted = kind.usedBy !== undefined || kind.spellOf !== undefined;
  const suits = (hero: Hero): boolean =>
    shoots(hero) || improvement(world, hero, item) > 0 || (restricted && canUse(hero, kind));
  return best(standing(world), (hero) => (suits(hero) ? Infinity : spareCapacity(world, hero))) ?? leaderOf(world);
}

/** The hero who gains most by swapping to this gear, without being slowed or left with nothing to shoot. */
export function bestUser(world: World, item: Item): Hero | undefined {
  const kind = kindOfItem(world, item);
  const suits = (hero: Hero): boolean => {
    const current = displacedBy(world, hero, kind);
    const extraWeight = kind.weight - (current ? weightOf(world, current) : 0);
    const ammunition = kind.weapon?.ammunition;
    return (
      !kind.find &&
      improvement(world, hero, item) > 0 &&
      extraWeight <= Math.max(0, spareCapacity(world, hero)) &&
      (!ammunition || carried(hero, ammunition) !== undefined)
    );
  };
  return best(standing(world).filter(suits), (hero) => improvement(world, hero, item));
}

const isPlainGear = (world: World, item: Item): boolean => {
  const kind = kindOfItem(world, item);
  return slotOf(kind) !== undefined && !item.plus && !kind.grants && !kind.weapon?.plus && !kind.weapon?.silver;
};

/** The hero puts the find to use, and drops what it replaces unless that is magical or silver. */
function swapTo(game: Game, area: Area, user: Hero, item: Item): void {
  const replaced = putOn(game, user, addItem(user.items, takeItem([item], item, 1)));
  if (replaced && isPlainGear(game, replaced)) addItem(area.floor, takeItem(user.items, replaced, 1));
  if (item.count > 0) addItem(area.floor, item);
}

/** Packs a find unless it is plain spare gear or would slow anyone. Coin goes in equal shares. Returns whether it did. */
function stow(game: Game, item: Item): boolean {
  const kind = kindOfItem(game, item);
  const carrier = bestCarrier(game, item);
  const bearers = kind.kind === "gold" ? standing(game) : [carrier];
  const room = sum(bearers, (hero) => Math.max(rule(game, "carrying.trifle"), spareCapacity(game, hero)));
  if (isPlainGear(game, item) || weightOf(game, item) > room) return false;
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
    // Trying on what may be cursed is the player's choice.
    const user = isKnown(game, item) ? bestUser(game, item) : undefined;
    if (kindOfItem(game, item).find) {
      prizes.push(...comeUpon(game, item));
    } else if (user) {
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
