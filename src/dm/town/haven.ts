import { listed } from "../../base/words.ts";
import { activeGroup, type Game, rule, type World } from "../../rules/game.ts";
import { sum } from "../../rules/lists.ts";
import { canAdvance, gainLevel, members } from "../../rules/party/heroes.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { Outcome } from "../../rules/state/game.ts";
import { passNights, pay } from "../../rules/town/purse.ts";
import { foundingClasses, recruit, recruitLevel } from "../../rules/town/recruits.ts";
import type { Offer } from "../choice.ts";
import { openingThePacks } from "../offers/pack.ts";
import { wearingOffers } from "../offers/powers.ts";
import { openingTheBooks } from "../offers/spellbook.ts";
import { innOffers, recruitOffers, restOffers } from "./inn.ts";
import { questOffers, settingOutOffers } from "./quests.ts";
import { shopOffers } from "./shop.ts";
import { templeOffers, visitGraves } from "./temple.ts";

const feeFor = (world: World, hero: Hero): number => rule(world, "price.training") * (hero.level + 1);

/** Everyone who is ready and can be paid for, in marching order. */
function trainees(world: World): Hero[] {
  let purse = world.state.campaign.purse;
  return members(world).filter((hero) => {
    const trains = canAdvance(world, hero) && feeFor(world, hero) <= purse;
    if (trains) purse -= feeFor(world, hero);
    return trains;
  });
}

function* trainingOffers(world: World): Generator<Offer> {
  const heroes = trainees(world);
  if (heroes.length === 0) return;
  const price = sum(heroes, (hero) => feeFor(world, hero));
  yield {
    id: "train",
    kind: "train",
    label: `Train ${heroes.length === members(world).length && heroes.length > 1 ? "everyone" : listed(heroes.map(({ name }) => name))}`,
    note: `${price} gp`,
    resolve(game) {
      pay(game, price);
      passNights(game, rule(world, "haven.training-days"));
      for (const hero of heroes) {
        gainLevel(game, hero);
        game.emit({ type: "town", variant: "trained", name: hero.name, amount: hero.level, ruling: "training" });
      }
    },
  };
}

export function outcomeOfRetiring(world: World): Outcome {
  return world.state.campaign.finished ? "won" : members(world).length === 0 ? "lost" : "retired";
}

function retiring(world: World): Offer {
  const label = { won: "Retire in glory", retired: "Retire", lost: "Let the story end" }[outcomeOfRetiring(world)];
  return { id: "retire", kind: "leave", label, resolve: (game) => activeGroup(game).frames.push({ kind: "leaving" }) };
}

function raiseCompany(game: Game): void {
  // Each who wears armour goes to the very front, so the last to join leads.
  const [leader = "", ...rest] = foundingClasses(game);
  for (const calling of [...rest, leader]) recruit(game, calling);
  game.emit({ type: "town", variant: "company" });
}

/** Everything that can be done between delves. */
export function townOffers(world: World): Offer[] {
  const graveyard: Offer = { id: "graveyard", kind: "graveyard", label: "Graveyard", resolve: visitGraves };
  if (members(world).length === 0) {
    const note = `level ${recruitLevel(world)}`;
    const company: Offer = {
      id: "company",
      kind: "company",
      label: "Raise a new company",
      note,
      resolve: raiseCompany,
    };
    return [company, ...recruitOffers(world), ...templeOffers(world), graveyard, retiring(world)];
  }
  return [
    ...settingOutOffers(world),
    ...questOffers(world),
    ...trainingOffers(world),
    ...restOffers(world),
    ...recruitOffers(world),
    ...shopOffers(world),
    ...templeOffers(world),
    ...innOffers(world),
    graveyard,
    ...wearingOffers(world),
    openingThePacks(),
    ...openingTheBooks(world),
    retiring(world),
  ];
}
