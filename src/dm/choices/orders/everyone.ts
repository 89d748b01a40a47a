import { giveOrder } from "../../../rules/combat/orders.ts";
import { survivors } from "../../../rules/creature/monsters.ts";
import type { World } from "../../../rules/game.ts";
import type { Hero } from "../../../rules/state/creatures.ts";
import type { Fight, Order } from "../../../rules/state/fight.ts";
import type { Offer } from "../../choice.ts";
import { markedName, ORDER_MENU } from "./ordering.ts";

export const EVERYONE = "Everyone";

/** One order for all who are waiting for one. A hero who has been given a spell or an item keeps it. */
export function* everyoneOffers(world: World, fight: Fight, heroes: readonly Hero[]): Generator<Offer> {
  const toAll = (order: Order, verb: string, label: string): Offer => ({
    id: `order:all:${order.kind}${"target" in order ? `:${order.target}` : ""}`,
    kind: "order",
    menu: [ORDER_MENU, EVERYONE, verb],
    label,
    target: "target" in order ? order.target : undefined,
    resolve() {
      for (const hero of heroes)
        if (!["cast", "use"].includes(fight.orders[hero.id]?.kind ?? "")) giveOrder(fight, hero, order);
    },
  });
  if (heroes.length < 2) return;
  for (const foe of survivors(fight.band))
    if (foe.at !== null)
      yield toAll({ kind: "attack", target: foe.id }, "Attack", `All attack ${markedName(world, foe)}`);
  yield toAll({ kind: "fall-back" }, "Fall back", "All fall back");
  yield toAll({ kind: "hold" }, "Hold", "All hold their squares");
}
