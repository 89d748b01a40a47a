import { entry } from "../../content/content.ts";
import { mean } from "../../dice/odds.ts";
import { conditionWith } from "../../rules/creature/conditions.ts";
import { heal } from "../../rules/creature/harm.ts";
import { who } from "../../rules/events.ts";
import { type Game, heroesOf, leaderOf, type World } from "../../rules/game.ts";
import { required, sum } from "../../rules/lists.ts";
import { countItem, spend, stockOf } from "../../rules/party/items.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { Offer } from "../choice.ts";
import { USE_MENU } from "./powers.ts";

const SALVE = "salve";

function diceOfAPot({ content }: World): string {
  const effect = entry(content.items, SALVE).power?.effects[0];
  return required(effect?.do === "heal" ? effect.dice : undefined, "a salve that heals");
}

/** The worst hurt first. */
const patients = (world: World): Hero[] =>
  heroesOf(world)
    .filter((hero) => !conditionWith(world, hero, "blocksHealing"))
    .sort((a, b) => a.hp / a.maxHp - b.hp / b.maxHp);

/** A pot is not opened for less than it heals on average. */
const potsFor = (world: World, wound: number): number => Math.floor(wound / mean(diceOfAPot(world)));

const woundOf = ({ hp, maxHp }: Hero): number => maxHp - Math.max(0, hp);

function dress(game: Game, hero: Hero): void {
  let count = 0;
  let healed = 0;
  while (potsFor(game, woundOf(hero) - healed) > 0 && spend(heroesOf(game), SALVE, 1) > 0) {
    count += 1;
    healed += game.roll(diceOfAPot(game), "salve");
  }
  if (count === 0) return;
  const items = [countItem(game, { kind: SALVE, count })];
  game.emit({ type: "use", variant: "applies", who: who(leaderOf(game)), target: who(hero), items });
  heal(game, hero, healed);
}

/** Salves everyone in one step, where that would otherwise take several. */
export function* dressingOffers(world: World): Generator<Offer> {
  const stock = stockOf(heroesOf(world), SALVE);
  const pots = Math.min(
    stock,
    sum(patients(world), (hero) => potsFor(world, woundOf(hero))),
  );
  if (pots < 2) return;
  yield {
    id: "dress",
    kind: "use",
    menu: [USE_MENU],
    label: "Dress every wound",
    note: `about ${pots} of your ${stock} pots of salve`,
    resolve(game) {
      for (const hero of patients(game)) dress(game, hero);
    },
  };
}
