import { heroesOf, type World } from "../../rules/game.ts";
import { stockOf } from "../../rules/party/items.ts";
import { dressEveryWound, potsWanted, SALVE } from "../../rules/party/salves.ts";
import type { Offer } from "../choice.ts";
import { USE_MENU } from "./powers.ts";

/** Salves everyone in one step, where that would otherwise take several. */
export function* salveOffers(world: World): Generator<Offer> {
  const stock = stockOf(heroesOf(world), SALVE);
  const pots = Math.min(stock, potsWanted(world));
  if (pots < 2) return;
  yield {
    id: "dress",
    kind: "use",
    menu: [USE_MENU],
    label: "Dress every wound",
    note: `about ${pots} of your ${stock} pots of salve`,
    resolve: dressEveryWound,
  };
}
