import { noteOf } from "../../../base/words.ts";
import type { Game, World } from "../../../rules/game.ts";
import { canAfford, purchase } from "../../../rules/town/purse.ts";
import type { Choice, Offer } from "../../choice.ts";

/** What the purse cannot cover is still listed, so that the player knows what to save for. */
export function priced(world: World, choice: Choice & { price: number }, perform: (game: Game) => void): Offer {
  const { price, note } = choice;
  return {
    ...choice,
    note: noteOf(`${price} gp${canAfford(world, price) ? "" : " (too dear)"}`, note),
    resolve: (game) => purchase(game, price, perform),
  };
}
