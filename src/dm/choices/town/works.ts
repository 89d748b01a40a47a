import { hangsBack } from "../../../rules/creature/stats.ts";
import type { World } from "../../../rules/game.ts";
import { rule } from "../../../rules/game.ts";
import { learn } from "../../../rules/magic/learning.ts";
import { spellsToLearn } from "../../../rules/magic/spellbook.ts";
import { equipped } from "../../../rules/party/equipment.ts";
import { members } from "../../../rules/party/heroes.ts";
import { countItem } from "../../../rules/party/items.ts";
import type { Work } from "../../../rules/state/campaign.ts";
import { WORKS } from "../../../rules/state/campaign.ts";
import type { Hero } from "../../../rules/state/creatures.ts";
import { scarsOf, talentsOf, unlearn } from "../../../rules/talents/picking.ts";
import {
  canHireSellsword,
  hireGuide,
  hireSellsword,
  priceOfGuide,
  priceOfSellsword,
} from "../../../rules/town/hirelings.ts";
import { hasWork, priceOfTempering, priceOfWork, raiseWork, temper } from "../../../rules/town/works.ts";
import { answerOffer, goldOffered } from "../../../rules/villain/dealings.ts";
import type { Choice, Offer } from "../../choice.ts";
import { priced } from "./priced.ts";

const TOWN = "The town";

const WORK_WORDS: Record<Work, [label: string, note: string]> = {
  yard: ["Lay out a drill yard", "training takes one day, and talents can be unlearned"],
  infirmary: ["Found an infirmary", "wounds heal in half the nights, and scars can be treated"],
  "watch-house": ["Man a watch-house", "Restad takes nobody, and three days longer over each move"],
  library: ["Endow a library", "every spell can be taught, and the archive costs half"],
  forge: ["Build a forge", "a hero's own weapon can be tempered, up to +3"],
};

const TEACHERS = 2;

function* lessons(world: World, hero: Hero): Generator<Offer> {
  // The teachers in town have the spells that a book would give last.
  for (const spell of spellsToLearn(world, hero).slice(hasWork(world, "library") ? 0 : -TEACHERS)) {
    const price = rule(world, "price.teaching") * spell.level;
    const choice = {
      id: `teach:${hero.id}:${spell.id}`,
      kind: "works",
      menu: [TOWN, "Teachers"],
      label: `${hero.name}: ${spell.name}`,
      note: `${spell.about} It takes a slot: prepare it afterwards.`,
      price,
      hero: hero.id,
    } satisfies Choice;
    yield priced(world, choice, (game) => learn(game, hero, spell, "teacher"));
  }
}

/** What the works that have been built can do for one hero. */
function* attentions(world: World, hero: Hero): Generator<Offer> {
  const base = { kind: "works", hero: hero.id } satisfies Partial<Choice>;
  const removable = [
    ...(hasWork(world, "infirmary") ? scarsOf(world, hero) : []),
    ...(hasWork(world, "yard") ? talentsOf(world, hero) : []),
  ];
  for (const talent of removable) {
    const menu = [TOWN, talent.scar ? "Treat a scar" : "Unlearn a talent"];
    const choice = {
      ...base,
      id: `${talent.scar ? "treat" : "unlearn"}:${hero.id}:${talent.id}`,
      menu,
      label: `${hero.name}: ${talent.name}`,
      note: talent.about,
    };
    yield priced(world, { ...choice, price: rule(world, "price.surgery") }, (game) => unlearn(game, hero, talent));
  }
  const weapon = equipped(world, hero, "melee");
  const price = weapon && priceOfTempering(world, weapon);
  if (!weapon || price === undefined) return;
  const choice = {
    ...base,
    id: `temper:${hero.id}`,
    menu: [TOWN, "The forge"],
    label: `${hero.name}: ${countItem(world, weapon).name}`,
    note: "+1 more",
    price,
  };
  yield priced(world, { ...choice, gist: { role: "wear", amount: hangsBack(world, hero) ? 0.5 : 2 } }, (game) =>
    temper(game, hero, weapon),
  );
}

/** What gold can do in Haven besides the shop: lasting works, teachers and hirelings. */
export function* worksOffers(world: World): Generator<Offer> {
  for (const work of WORKS.filter((each) => !hasWork(world, each))) {
    const [label, note] = WORK_WORDS[work];
    yield priced(
      world,
      {
        id: `build:${work}`,
        kind: "works",
        menu: [TOWN, "Lasting works"],
        label,
        note,
        price: priceOfWork(world, work),
      },
      (game) => raiseWork(game, work),
    );
  }
  for (const hero of members(world)) yield* [...lessons(world, hero), ...attentions(world, hero)];
  const hiring = { kind: "works", menu: [TOWN, "Hirelings"] } satisfies Partial<Choice>;
  if (canHireSellsword(world))
    yield priced(
      world,
      {
        ...hiring,
        id: "hire:sellsword",
        label: "A sellsword",
        note: "one more fighter, for one delve",
        price: priceOfSellsword(world),
      },
      hireSellsword,
    );
  if (!world.state.campaign.used.includes("guide"))
    yield priced(
      world,
      {
        ...hiring,
        id: "hire:guide",
        label: "A guide's directions",
        note: "the way at the first seven forks",
        price: priceOfGuide(world),
      },
      hireGuide,
    );
}

export function* bargainOffers(world: World): Generator<Offer> {
  if (!world.state.campaign.villain?.offer || world.state.campaign.finished) return;
  const base = { kind: "bargain", menu: ["Restad's offer"] } satisfies Partial<Offer>;
  yield {
    ...base,
    id: "refuse",
    label: "Send it back",
    note: "nothing gained, nothing lost",
    resolve: (game) => answerOffer(game, false),
  };
  const note = `he feeds in Haven, and will have ${2 * rule(world, "villain.fed")} more hit points`;
  yield {
    ...base,
    id: "accept",
    label: `Take his ${goldOffered(world)} gp`,
    note,
    resolve: (game) => answerOffer(game, true),
  };
}
