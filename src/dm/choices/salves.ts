import { listed, noteOf } from "../../base/words.ts";
import { conditionWith } from "../../rules/creature/conditions.ts";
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
  const ill = heroesOf(world).flatMap((hero) => (conditionWith(world, hero, "blocksHealing") ? hero.name : []));
  yield {
    id: "dress",
    kind: "use",
    menu: [USE_MENU],
    label: "Dress every wound",
    note: noteOf(`about ${pots} of your ${stock} pots of salve`, ill.length > 0 && `too ill to mend: ${listed(ill)}`),
    resolve: dressEveryWound,
  };
}
