import { plural } from "../../../base/words.ts";
import type { World } from "../../../rules/game.ts";
import { carouse, nightsToHeal, priceOfCarousing, priceOfRest, restUntilHealed } from "../../../rules/town/inn.ts";
import { billFor, canAfford } from "../../../rules/town/purse.ts";
import { candidateFor, hasVacancy, hire, recruitLevel } from "../../../rules/town/recruits.ts";
import { hearGossip, nextGossip } from "../../../rules/town/rumours.ts";
import type { Offer } from "../../choice.ts";

const INN = "The Drowned Bell";

export function* restOffers(world: World): Generator<Offer> {
  const nights = nightsToHeal(world);
  const note = `${plural(nights, "night")}, ${billFor(world, priceOfRest(world))}`;
  if (nights > 0) yield { id: "rest", kind: "rest", label: "Rest until healed", note, resolve: restUntilHealed };
}

export function* innOffers(world: World): Generator<Offer> {
  const gossip = nextGossip(world);
  if (gossip && canAfford(world, gossip.price)) {
    yield {
      id: "rumour",
      kind: "inn",
      menu: [INN],
      label: gossip.friend ? `Drink with ${gossip.friend}` : "Buy a round for a rumour",
      note: `${gossip.price} gp, always true`,
      price: gossip.price,
      resolve: (game) => hearGossip(game, gossip),
    };
  }
  const price = priceOfCarousing(world);
  if (world.state.campaign.used.includes("carouse") || !canAfford(world, price)) return;
  const note = `${price} gp, lifts all stress, +1 to saves next delve`;
  yield { id: "carouse", kind: "inn", menu: [INN], label: "Make a night of it", note, price, resolve: carouse };
}

export function* recruitOffers(world: World): Generator<Offer> {
  for (const calling of hasVacancy(world) ? Object.values(world.content.classes) : []) {
    if (calling.bystander) continue;
    const { name, about } = candidateFor(world, calling.id);
    yield {
      id: `recruit:${calling.id}`,
      kind: "recruit",
      menu: ["Recruit at the inn"],
      label: `${name}, level ${recruitLevel(world)} ${calling.name.toLowerCase()}`,
      note: about,
      resolve: (game) => hire(game, calling.id),
    };
  }
}
