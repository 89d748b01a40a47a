import { noteOf } from "../../../base/words.ts";
import type { World } from "../../../rules/game.ts";
import { canAfford } from "../../../rules/town/purse.ts";
import type { Service } from "../../../rules/town/temple.ts";
import { askFor, services } from "../../../rules/town/temple.ts";
import type { Offer } from "../../choice.ts";

function wordsFor({ kind, hero }: Service): [label: string, note?: string] {
  if (kind === "raise") return [`Raise ${hero?.name}`, `level ${hero?.level} ${hero?.class}`];
  if (kind === "uncurse") return [`Lift ${hero?.name}'s curse`];
  return kind === "heal"
    ? ["Heal every wound and ill", "at once"]
    : ["Search the archive", "for a weakness of Restad's"];
}

/** What the purse cannot cover is still listed, so that the player knows what to save for. */
export function* templeOffers(world: World): Generator<Offer> {
  for (const service of services(world)) {
    const { kind, hero, price } = service;
    const [label, note] = wordsFor(service);
    yield {
      id: hero ? `${kind}:${hero.id}` : kind,
      kind: "temple",
      menu: ["The Patriarch's temple"],
      label,
      note: noteOf(`${price} gp`, canAfford(world, price) ? note : "more than you have"),
      price,
      resolve: (game) => askFor(game, service),
    };
  }
}
