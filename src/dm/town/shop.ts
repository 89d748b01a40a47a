import { capitalised, noteOf } from "../../base/words.ts";
import { armourOf } from "../../rules/creature/stats.ts";
import { type Game, heroesOf, rule, type World } from "../../rules/game.ts";
import { sum } from "../../rules/lists.ts";
import { displacedBy, equip, improvement, isStuck, slotOf } from "../../rules/party/equipment.ts";
import { addItem, countItem, identify, isKnown, isPrize, kindOfItem, takeItem } from "../../rules/party/items.ts";
import { bestCarrier, bestUser } from "../../rules/party/loot.ts";
import type { Hero, Item } from "../../rules/state/creatures.ts";
import { billFor, canAfford, pay, priceOf } from "../../rules/town/purse.ts";
import { canHave, costOf, restock, wants } from "../../rules/town/supplies.ts";
import type { Offer } from "../choice.ts";
import { aboutItem } from "../view/items.ts";
import { counted, tallied } from "../words.ts";

const SHOP = "Gannet's shop";
const SHELVES = ["weapon", "armour", "shield", "mount", "supply", "potion", "ration", "torch"];

interface Holding {
  hero: Hero;
  item: Item;
}

const holdings = (world: World): Holding[] =>
  heroesOf(world).flatMap((hero) => hero.items.map((item) => ({ hero, item })));

/** Everything that has a price and belongs on a shelf, and enchanted arms once Haven has dealings with the depths. */
function stock({ content, state }: World): Item[] {
  return SHELVES.flatMap((shelf) => Object.values(content.items).filter(({ kind }) => kind === shelf))
    .filter(
      ({ price, unknownAs, power }) =>
        price && !unknownAs && !(power?.target === "self" && power.effects[0]?.do === "damage"),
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

function buy(game: Game, buyer: Hero, item: Item, price: number): void {
  const kind = kindOfItem(game, item);
  pay(game, price);
  if (kind.look && !game.state.identified.includes(kind.id)) game.state.identified.push(kind.id);
  const bought = addItem(buyer.items, { ...item });
  const replaced = slotOf(kind) ? equip(game, buyer, bought) : undefined;
  // What it replaces is taken in part exchange.
  if (replaced) game.state.campaign.purse += resaleOf(game, takeItem(buyer.items, replaced, 1));
  game.emit({ type: "town", variant: "bought", name: counted(countItem(game, item)), price });
}

/** Arms are offered only to the hero who would gain most by them. */
function* buying(world: World): Generator<Offer> {
  for (const item of stock(world)) {
    const kind = kindOfItem(world, item);
    const price = Math.ceil(priceOf(world, item));
    const arms = slotOf(kind) !== undefined && kind.kind !== "mount";
    const buyer = arms ? bestUser(world, item) : bestCarrier(world, item);
    if (!buyer || !canAfford(world, price)) continue;
    const name = item.plus ? countItem(world, item).name : kind.name;
    const held = kind.weapon && displacedBy(world, buyer, kind);
    const about = kind.look ? kind.about : aboutItem(world, item);
    yield {
      id: `buy:${item.kind}${item.plus ? `+${item.plus}` : ""}`,
      kind: "buy",
      menu: [SHOP, arms ? "Buy arms" : "Buy supplies and animals"],
      label: capitalised(name),
      note: noteOf(
        `${price} gp`,
        arms && `for ${buyer.name}${kind.ac === undefined ? "" : ` (who has AC ${armourOf(world, buyer)})`}`,
        held && `in place of ${counted(countItem(world, held))}`,
        about,
      ),
      price,
      ...(arms && { gist: { role: "wear", amount: improvement(world, buyer, item) } }),
      hero: buyer.id,
      resolve: (game) => buy(game, buyer, item, price),
    };
  }
}

/** Gems and the like fetch their worth, and gear half its price. Nobody pays for magic that is not known. */
function resaleOf(world: World, item: Item): number {
  const each = item.worth ?? (isKnown(world, item) ? priceOf(world, item) * rule(world, "pay.shop") : 0);
  return Math.floor(item.count * each);
}

function sell(game: Game, goods: readonly Holding[], name: string): void {
  const price = sum(goods, ({ hero, item }) => resaleOf(game, takeItem(hero.items, item)));
  game.state.campaign.purse += price;
  game.emit({ type: "town", variant: "sold", name, price });
}

/** Treasure, and gear that is known to be of no use to anyone. */
function isSurplus(world: World, item: Item): boolean {
  const kind = kindOfItem(world, item);
  if (item.equipped || resaleOf(world, item) === 0) return false;
  if (item.worth !== undefined || kind.cursed) return true;
  return slotOf(kind) !== undefined && heroesOf(world).every((hero) => improvement(world, hero, item) <= 0);
}

function* selling(world: World): Generator<Offer> {
  const goods = holdings(world);
  const surplus = goods.filter(({ item }) => isSurplus(world, item));
  if (surplus.length > 0) {
    const note = `${sum(surplus, ({ item }) => resaleOf(world, item))} gp`;
    yield {
      id: "sell",
      kind: "sell",
      label: "Sell the haul",
      note,
      resolve: (game) => sell(game, surplus, "the haul"),
    };
  }
  const unknown = goods.filter(({ item }) => !isKnown(world, item));
  const price = unknown.length * rule(world, "price.appraisal");
  if (unknown.length > 0 && canAfford(world, price)) {
    const resolve = (game: Game): void => {
      pay(game, price);
      game.emit({ type: "town", variant: "appraised", price });
      for (const { item } of unknown) identify(game, item);
    };
    yield {
      id: "appraise",
      kind: "buy",
      menu: [SHOP],
      label: "Have the finds appraised",
      note: `${price} gp`,
      price,
      gist: { role: "identify", amount: unknown.length },
      resolve,
    };
  }
  for (const { hero, item } of goods) {
    if (resaleOf(world, item) === 0 || isPrize(world, item) || isStuck(world, item)) continue;
    const seen = countItem(world, item);
    yield {
      id: `sell:${hero.id}:${hero.items.indexOf(item)}`,
      kind: "buy",
      menu: [SHOP, "Sell", hero.name],
      label: `${capitalised(tallied(seen))}${item.equipped ? " (in use)" : ""}`,
      note: `${resaleOf(world, item)} gp`,
      resolve: (game) => sell(game, [{ hero, item }], counted({ ...seen, worth: undefined })),
    };
  }
}

export function* shopOffers(world: World): Generator<Offer> {
  const wanted = wants(world);
  const price = costOf(world, wanted);
  if (wanted.some((want) => canHave(world, want))) {
    const resolve = (game: Game): void => {
      const { spent, charity } = restock(game);
      game.emit({ type: "town", variant: charity ? "charity" : "restocked", price: spent });
    };
    yield {
      id: "restock",
      kind: "restock",
      label: "Restock",
      note: billFor(world, price),
      resolve,
    };
  }
  yield* buying(world);
  yield* selling(world);
}
