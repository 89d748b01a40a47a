import { noteOf } from "../../base/words.ts";
import type { World } from "../../rules/game.ts";
import { currentArea } from "../../rules/game.ts";
import { bandsIn } from "../../rules/meeting/bands.ts";
import { chanceToStir, rouses } from "../../rules/meeting/encounters.ts";
import type { Offer } from "../choice.ts";

/** Anything that takes time beside an overwhelming monster may rouse it, and is then left undone. */
export function besideMenace(world: World, offer: Offer): Offer {
  const band = bandsIn(world, currentArea(world)).find(({ overwhelming, mood }) => overwhelming && mood === "calm");
  if (!band) return offer;
  return {
    ...offer,
    note: noteOf(`${chanceToStir(world, band)} in 6 rouses the monster`, offer.note),
    obstructed: true,
    resolve: (game) => rouses(game, band) || offer.resolve(game),
  };
}
