import { sum } from "../../../base/lists.ts";
import { capitalised, counted, noteOf, tallied } from "../../../base/words.ts";
import { armourOf } from "../../../rules/creature/stats.ts";
import { rule, type World } from "../../../rules/game.ts";
import { displacedBy, improvement, isStuck, slotOf } from "../../../rules/party/equipment.ts";
import { countItem, holdings, isKnown, isPrize, kindOfItem } from "../../../rules/party/items.ts";
import { bestCarrier, bestUser } from "../../../rules/party/loot.ts";
import { billFor, canAfford, priceOf } from "../../../rules/town/purse.ts";
import { appraise, buy, isSurplus, resaleOf, sell, shopStock } from "../../../rules/town/shop.ts";
import { canHave, costOf, needsLoan, restock, wants } from "../../../rules/town/supplies.ts";
import type { Offer } from "../../choice.ts";
import { aboutItem } from "../../view/items.ts";
import { priced } from "./priced.ts";

const SHOP = "Gannet's shop";

/** Arms are offered only to the hero who would gain most by them. */
function* buying(world: World): Generator<Offer> {
  for (const item of shopStock(world)) {
    const kind = kindOfItem(world, item);
    const price = Math.ceil(priceOf(world, item));
    const arms = slotOf(kind) !== undefined && kind.kind !== "mount";
    const buyer = arms ? bestUser(world, item) : bestCarrier(world, item);
    if (!buyer) continue;
    const name = item.plus ? countItem(world, item).name : kind.name;
    const held = kind.weapon && displacedBy(world, buyer, kind);
    const about = kind.look ? kind.about : aboutItem(world, item);
    yield priced(
      world,
      {
        id: `buy:${item.kind}${item.plus ? `+${item.plus}` : ""}`,
        kind: "buy",
        menu: [SHOP, item.plus ? "Buy enchanted arms" : arms ? "Buy arms" : "Buy supplies and animals"],
        label: capitalised(name),
        note: noteOf(
          arms && `for ${buyer.name}${kind.ac === undefined ? "" : ` (who has AC ${armourOf(world, buyer)})`}`,
          held && `in place of ${counted(countItem(world, held))}`,
          about,
        ),
        price,
        ...(arms && { gist: { role: "wear", amount: improvement(world, buyer, item) } }),
        hero: buyer.id,
      },
      (game) => buy(game, buyer, item, price),
    );
  }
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
    yield {
      id: "appraise",
      kind: "buy",
      menu: [SHOP],
      label: "Have the finds appraised",
      note: `${price} gp`,
      price,
      gist: { role: "identify", amount: unknown.length },
      resolve: (game) => appraise(game, unknown, price),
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
  if (wanted.some((want) => canHave(world, want)))
    yield {
      id: "restock",
      kind: "restock",
      label: "Restock",
      note: noteOf(billFor(world, costOf(world, wanted)), needsLoan(world, wanted) && "food and light on loan"),
      resolve: restock,
    };
  yield* buying(world);
  yield* selling(world);
}
