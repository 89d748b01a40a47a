import { remove, sum } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { endConditions } from "../creature/conditions.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, rule } from "../game.ts";
import { fateOf } from "../party/casualties.ts";
import { isStuck, liftCurses, receive } from "../party/equipment.ts";
import type { Campaign } from "../state/campaign.ts";
import type { Hero } from "../state/creatures.ts";
import { learnSecret, nextSecret } from "./board.ts";
import { enlist, hasVacancy, noviceKit } from "./recruits.ts";
import { hasWork } from "./works.ts";

/** Something that the temple does for a price. `hero` is whom it is done for, if that is one person. */
export interface Service {
  kind: "heal" | "uncurse" | "raise" | "archive";
  hero?: Hero;
  price: number;
  perform(game: Game): void;
}

/** The raised come back with the kit of a novice of their class, since their own lies where they fell. */
function raise(game: Game, grave: Campaign["graves"][number]): void {
  const { hero } = grave;
  remove(game.state.campaign.graves, grave);
  delete hero.fell;
  Object.assign(hero, { dead: false, hp: 1, hurtBy: null, serial: ++game.state.serial });
  hero.scores.con = Math.max(3, hero.scores.con - rule(game, "haven.raising-toll"));
  for (const item of noviceKit(game, hero)) {
    if (entry(game.content.items, item.kind).power === undefined) receive(game, hero, item);
  }
  enlist(game, hero);
}

export function* services(world: World): Generator<Service> {
  const { graves, depth } = world.state.campaign;
  const heroes = heroesOf(world);
  const ills = heroes
    .flatMap(({ conditions }) => conditions)
    .filter((condition) => !kindOfCondition(world, condition).good);
  const wounds = sum(heroes, ({ hp, maxHp }) => maxHp - hp);
  if (wounds > 0 || ills.length > 0) {
    const price = wounds * rule(world, "price.healing") + ills.length * rule(world, "price.cure");
    const perform = (game: Game): void => {
      for (const hero of heroes) {
        hero.hp = hero.maxHp;
        endConditions(game, hero, ({ good }) => !good);
      }
      game.emit({ type: "town", variant: "healed", price });
    };
    yield { kind: "heal", price, perform };
  }
  for (const hero of heroes.filter(({ items }) => items.some((item) => isStuck(world, item)))) {
    const price = rule(world, "price.curse");
    const perform = (game: Game): void => {
      game.emit({ type: "town", variant: "uncursed", name: hero.name, price });
      liftCurses(game, hero);
    };
    yield { kind: "uncurse", hero, price, perform };
  }
  for (const grave of hasVacancy(world) ? graves.toReversed() : []) {
    const { hero } = grave;
    const price = rule(world, "price.raising") * hero.level;
    const perform = (game: Game): void => {
      raise(game, grave);
      game.emit({ type: "town", variant: "raised", name: hero.name, price, ruling: "raising" });
    };
    yield { kind: "raise", hero, price, perform };
  }
  if (depth < rule(world, "haven.restad-known") || !nextSecret(world)) return;
  const price = rule(world, "price.archive") / (hasWork(world, "library") ? 2 : 1);
  const perform = (game: Game): void => {
    game.emit({ type: "town", variant: "archive", price });
    learnSecret(game);
  };
  yield { kind: "archive", price, perform };
}

export function visitGraves(game: Game): void {
  const { graves } = game.state.campaign;
  game.emit({ type: "town", variant: graves.length > 0 ? "graveyard" : "no-graves" });
  for (const { hero, depth } of graves)
    game.emit({ type: "town", variant: "epitaph", name: hero.name, fate: fateOf(hero), amount: depth });
}
