import { plural } from "../../../base/words.ts";
import type { World } from "../../../rules/game.ts";
import { rule } from "../../../rules/game.ts";
import type { Service } from "../../../rules/town/temple.ts";
import { services } from "../../../rules/town/temple.ts";
import { keepVigil, priceOfVigil } from "../../../rules/villain/dealings.ts";
import type { Offer } from "../../choice.ts";
import { priced } from "./priced.ts";

function wordsFor({ kind, hero }: Service): [label: string, note?: string] {
  if (kind === "raise") return [`Raise ${hero?.name}`, `level ${hero?.level} ${hero?.class}`];
  if (kind === "uncurse") return [`Lift ${hero?.name}'s curse`];
  return kind === "heal"
    ? ["Heal every wound and ill", "at once, so Restad gains no days"]
    : ["Search the archive", "for a weakness of Restad's"];
}

const TEMPLE = "The Patriarch's temple";

export function* templeOffers(world: World): Generator<Offer> {
  const { used, finished } = world.state.campaign;
  for (const service of services(world)) {
    const { kind, hero, price, perform } = service;
    const [label, note] = wordsFor(service);
    yield priced(
      world,
      { id: hero ? `${kind}:${hero.id}` : kind, kind: "temple", menu: [TEMPLE], label, note, price },
      perform,
    );
  }
  if (finished || used.includes("vigil")) return;
  const note = `sets Restad back ${plural(rule(world, "villain.setback"), "day")}`;
  yield priced(
    world,
    { id: "vigil", kind: "temple", menu: [TEMPLE], label: "Pay for a vigil", note, price: priceOfVigil(world) },
    keepVigil,
  );
}
