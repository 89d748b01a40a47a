import { sum } from "../../../base/lists.ts";
import { listed, noteOf, plural } from "../../../base/words.ts";
import { openFrame, type World } from "../../../rules/game.ts";
import { slotOf } from "../../../rules/party/equipment.ts";
import { members } from "../../../rules/party/heroes.ts";
import { holdings, kindOfItem } from "../../../rules/party/items.ts";
import type { Hero } from "../../../rules/state/creatures.ts";
import { outcomeOfRetiring } from "../../../rules/town/homecoming.ts";
import { doTheRounds, nightsToHeal, priceOfRest, quickerCure } from "../../../rules/town/inn.ts";
import { raiseCompany, recruitLevel } from "../../../rules/town/recruits.ts";
import { isSurplus, resaleOf } from "../../../rules/town/shop.ts";
import { canHave, costOf, dearestLine, type Want, wants } from "../../../rules/town/supplies.ts";
import { visitGraves } from "../../../rules/town/temple.ts";
import { feesFor, readyToTrain, train, trainees } from "../../../rules/town/training.ts";
import { daysToTrain } from "../../../rules/town/works.ts";
import type { Offer } from "../../choice.ts";
import { openingTheBackpacks } from "../backpacks.ts";
import { readingOffers, talentOffers } from "../growth.ts";
import { wearingOffers } from "../powers.ts";
import { openingTheBooks } from "../spellbook.ts";
import { innOffers, recruitOffers, restOffers } from "./inn.ts";
import { questOffers, settingOutOffers } from "./quests.ts";
import { shopOffers } from "./shop.ts";
import { templeOffers } from "./temple.ts";
import { bargainOffers, worksOffers } from "./works.ts";

/** When the purse will not run to everyone who is ready, each of them can also be trained alone. */
function* trainingOffers(world: World): Generator<Offer> {
  const training = (id: string, heroes: Hero[]): Offer => ({
    id,
    kind: "train",
    label: `Train ${heroes.length === members(world).length && heroes.length > 1 ? "everyone" : listed(heroes.map(({ name }) => name))}`,
    note: `${feesFor(world, heroes)} gp, ${plural(daysToTrain(world), "day")}`,
    resolve: (game) => train(game, heroes),
  });
  const [heroes, ready] = [trainees(world), readyToTrain(world)];
  if (heroes.length === 0) return;
  yield training("train", heroes);
  if (heroes.length === ready.length) return;
  for (const hero of ready.filter((each) => feesFor(world, [each]) <= world.state.campaign.purse))
    if (heroes.length > 1 || hero !== heroes[0]) yield training(`train:${hero.id}`, [hero]);
}

/** Names lost arms that make up most of a bill. */
function surpriseIn(world: World, bill: readonly Want[]): string {
  const line = dearestLine(world, bill);
  const kind = line[0] && kindOfItem(world, line[0].item);
  return kind && slotOf(kind) && 2 * costOf(world, line) > costOf(world, bill) ? ` (${kind.name})` : "";
}

/** The routine of a visit in one step, with its bill. */
function* routineOffers(world: World): Generator<Offer> {
  const takings = sum(
    holdings(world).filter(({ item }) => isSurplus(world, item)),
    ({ item }) => resaleOf(world, item),
  );
  const [nights, wanted] = [nightsToHeal(world), wants(world)];
  const cure = quickerCure(world);
  const healing = cure?.price ?? priceOfRest(world);
  const restocking = wanted.some((want) => canHave(world, want));
  if (takings === 0 && nights === 0 && !restocking) return;
  const note = noteOf(
    takings > 0 && `sell +${takings}`,
    cure ? `temple -${healing}` : nights > 0 && `rest ${plural(nights, "night")} -${healing}`,
    restocking && `restock -${costOf(world, wanted)}${surpriseIn(world, wanted)}`,
  );
  const left = world.state.campaign.purse + takings - healing - costOf(world, wanted);
  const short = feesFor(world, readyToTrain(world)) - left;
  const warning = left < 0 ? `; ${-left} short` : short > 0 ? `; training ${short} short` : " gp";
  yield { id: "routine", kind: "routine", label: "Do the rounds", note: note + warning, resolve: doTheRounds };
}

function retiring(world: World): Offer {
  const label = { won: "Retire in glory", retired: "Retire", lost: "Let the story end" }[outcomeOfRetiring(world)];
  return { id: "retire", kind: "leave", label, resolve: (game) => openFrame(game, { kind: "leaving" }) };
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
    ...routineOffers(world),
    ...talentOffers(world),
    ...bargainOffers(world),
    ...shopOffers(world),
    ...worksOffers(world),
    ...readingOffers(world),
    ...templeOffers(world),
    ...innOffers(world),
    graveyard,
    ...wearingOffers(world),
    openingTheBackpacks(),
    ...openingTheBooks(world),
    retiring(world),
  ];
}
