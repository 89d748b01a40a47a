import { sum } from "../../base/lists.ts";
import { counted } from "../../base/words.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, rule } from "../game.ts";
import { studentOf } from "../magic/learning.ts";
import { equip, improvement, slotOf } from "../party/equipment.ts";
import type { Holding } from "../party/items.ts";
import { addItem, countItem, identify, isKnown, kindOfItem, takeItem } from "../party/items.ts";
import type { Hero, Item } from "../state/creatures.ts";
import { pay, priceOf } from "./purse.ts";

const SHELVES = ["weapon", "armour", "shield", "mount", "supply", "potion", "ration", "torch"];

/** Everything that has a price and belongs on a shelf, and enchanted arms once Haven has dealings with the depths. */
export function shopStock({ content, state }: World): Item[] {
  return SHELVES.flatMap((shelf) => Object.values(content.items).filter(({ kind }) => kind === shelf))
    .filter(
      ({ price, unknownAs, power, find }) =>
        price && !find && !unknownAs && !(power?.target === "self" && power.effects[0]?.do === "damage"),
    )
    .flatMap(({ id, kind }) => {
      const pluses = ["weapon", "armour", "shield"].includes(kind)
        ? [1, state.rules["haven.plus-one"], state.rules["haven.plus-two"]]
        : [1];
      return pluses.flatMap((from, plus) =>
        state.campaign.depth >= from ? [{ kind: id, count: 1, ...(plus > 0 && { plus }) }] : [],
      );
    });
}

/** Hands over what has been paid for. */
export function buy(game: Game, buyer: Hero, item: Item, price: number): void {
  const kind = kindOfItem(game, item);
  if (kind.look && !game.state.identified.includes(kind.id)) game.state.identified.push(kind.id);
  const bought = addItem(buyer.items, { ...item });
  const replaced = slotOf(kind) ? equip(game, buyer, bought) : undefined;
  // What it replaces is taken in part exchange.
  if (replaced) game.state.campaign.purse += resaleOf(game, takeItem(buyer.items, replaced, 1));
  game.emit({ type: "town", variant: "bought", name: counted(countItem(game, item)), price });
}

/** Gems and the like fetch their worth, and gear half its price. Nobody pays for magic that is not known. */
export function resaleOf(world: World, item: Item): number {
  const each = item.worth ?? (isKnown(world, item) ? priceOf(world, item) * rule(world, "pay.shop") : 0);
  return Math.floor(item.count * each);
}

export function sell(game: Game, goods: readonly Holding[], name: string): void {
  const price = sum(goods, ({ hero, item }) => resaleOf(game, takeItem(hero.items, item)));
  const { campaign } = game.state;
  const repaid = Math.min(price, campaign.debt ?? 0);
  campaign.purse += price - repaid;
  game.emit({ type: "town", variant: "sold", name, price });
  if (repaid === 0) return;
  campaign.debt = (campaign.debt ?? 0) - repaid;
  game.emit({ type: "town", variant: "repaid", price: repaid });
}

/** Treasure, and gear that is known to be of no use to anyone. */
export function isSurplus(world: World, item: Item): boolean {
  const kind = kindOfItem(world, item);
  if (item.equipped || kind.find || resaleOf(world, item) === 0 || studentOf(world, item)) return false;
  if (item.worth !== undefined || kind.cursed) return true;
  // Silver is kept for the day that it is needed, however poor a weapon it makes.
  if (kind.weapon?.silver) return false;
  return slotOf(kind) !== undefined && heroesOf(world).every((hero) => improvement(world, hero, item) <= 0);
}

export function appraise(game: Game, finds: readonly Holding[], price: number): void {
  pay(game, price);
  game.emit({ type: "town", variant: "appraised", price });
  for (const { item } of finds) identify(game, item);
}
