import { noteOf } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { kindOfCondition } from "../../rules/creature/conditions.ts";
import { type Game, heroesOf, rule, type World } from "../../rules/game.ts";
import { remove, sum } from "../../rules/lists.ts";
import { isStuck, liftCurses, receive } from "../../rules/party/equipment.ts";
import type { Campaign } from "../../rules/state/campaign.ts";
import { learnSecret, nextSecret } from "../../rules/town/board.ts";
import { canAfford, pay } from "../../rules/town/purse.ts";
import { enlist, hasVacancy, noviceKit } from "../../rules/town/recruits.ts";
import type { Offer } from "../choice.ts";
import { fateOf } from "../view/creatures.ts";

interface Service {
  id: string;
  label: string;
  price: number;
  note?: string;
  perform(game: Game): void;
}

/** The raised come back with the kit of a novice of their class, since their own lies where they fell. */
function raise(game: Game, grave: Campaign["graves"][number]): void {
  const { hero } = grave;
  remove(game.state.campaign.graves, grave);
  Object.assign(hero, { dead: false, hp: 1, hurtBy: null, serial: ++game.state.serial });
  hero.scores.con = Math.max(3, hero.scores.con - rule(game, "haven.raising-toll"));
  for (const item of noviceKit(game, hero)) {
    if (entry(game.content.items, item.kind).power === undefined) receive(game, hero, item);
  }
  enlist(game, hero);
}

function* services(world: World): Generator<Service> {
  const { graves, depth } = world.state.campaign;
  const heroes = heroesOf(world);
  const ills = heroes
    .flatMap(({ conditions }) => conditions)
    .filter((condition) => !kindOfCondition(world, condition).good);
  const price =
    sum(heroes, ({ hp, maxHp }) => maxHp - hp) * rule(world, "price.healing") + ills.length * rule(world, "price.cure");
  if (price > 0) {
    const perform = (game: Game): void => {
      for (const hero of heroes)
        Object.assign(hero, {
          hp: hero.maxHp,
          conditions: hero.conditions.filter((condition) => !ills.includes(condition)),
        });
      game.emit({ type: "town", variant: "healed", price });
    };
    yield { id: "heal", label: "Heal every wound and ill", price, note: "at once", perform };
  }
  for (const hero of heroes.filter(({ items }) => items.some((item) => isStuck(world, item)))) {
    const perform = (game: Game): void => {
      game.emit({ type: "town", variant: "uncursed", name: hero.name, price: rule(world, "price.curse") });
      liftCurses(game, hero);
    };
    yield { id: `uncurse:${hero.id}`, label: `Lift ${hero.name}'s curse`, price: rule(world, "price.curse"), perform };
  }
  for (const grave of hasVacancy(world) ? graves.toReversed() : []) {
    const { id, name, level } = grave.hero;
    const perform = (game: Game): void => {
      raise(game, grave);
      game.emit({
        type: "town",
        variant: "raised",
        name,
        price: rule(world, "price.raising") * level,
        ruling: "raising",
      });
    };
    yield {
      id: `raise:${id}`,
      label: `Raise ${name}`,
      price: rule(world, "price.raising") * level,
      note: `level ${level} ${grave.hero.class}`,
      perform,
    };
  }
  if (depth >= rule(world, "haven.restad-known") && nextSecret(world)) {
    const perform = (game: Game): void => {
      game.emit({ type: "town", variant: "archive", price: rule(world, "price.archive") });
      learnSecret(game);
    };
    yield {
      id: "archive",
      label: "Search the archive",
      price: rule(world, "price.archive"),
      note: "for a weakness of Restad's",
      perform,
    };
  }
}

/** What the purse cannot cover is still listed, so that the player knows what to save for. */
export function* templeOffers(world: World): Generator<Offer> {
  for (const { id, label, price, note, perform } of services(world)) {
    const affordable = canAfford(world, price);
    yield {
      id,
      kind: "temple",
      menu: ["The Patriarch's temple"],
      label,
      note: noteOf(`${price} gp`, affordable ? note : "more than you have"),
      price,
      resolve(game) {
        if (!affordable) return game.emit({ type: "town", variant: "too-dear", price });
        pay(game, price);
        perform(game);
      },
    };
  }
}

export function visitGraves(game: Game): void {
  const { graves } = game.state.campaign;
  game.emit({ type: "town", variant: graves.length > 0 ? "graveyard" : "no-graves" });
  for (const { hero, depth } of graves)
    game.emit({ type: "town", variant: "epitaph", name: hero.name, fate: fateOf(hero), amount: depth });
}
