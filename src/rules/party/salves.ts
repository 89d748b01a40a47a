import { best, required, sum } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { mean } from "../../dice/odds.ts";
import { conditionWith } from "../creature/conditions.ts";
import { heal } from "../creature/harm.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, leaderOf } from "../game.ts";
import type { Hero } from "../state/creatures.ts";
import { countItem, spend, stockOf } from "./items.ts";

export const SALVE = "salve";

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

function dress(game: Game, hero: Hero, most = Infinity): void {
  let count = 0;
  let healed = 0;
  while (count < most && potsFor(game, woundOf(hero) - healed) > 0 && spend(heroesOf(game), SALVE, 1) > 0) {
    count += 1;
    healed += game.roll(diceOfAPot(game), "salve", "healing", hero.id);
  }
  if (count === 0) return;
  const items = [countItem(game, { kind: SALVE, count })];
  game.emit({ type: "use", variant: "applies", who: who(leaderOf(game)), target: who(hero), items });
  heal(game, hero, healed);
}

export const potsWanted = (world: World): number => sum(patients(world), (hero) => potsFor(world, woundOf(hero)));

/** Each pot goes to whoever would be worst off by then, so that few pots still go round. */
function sharesOf(world: World): Map<Hero, number> {
  const shares = new Map(patients(world).map((hero) => [hero, 0]));
  const woundLeft = (hero: Hero): number => woundOf(hero) - (shares.get(hero) ?? 0) * mean(diceOfAPot(world));
  for (let pots = stockOf(heroesOf(world), SALVE); pots > 0; pots--) {
    const wanting = [...shares.keys()].filter((hero) => potsFor(world, woundLeft(hero)) > 0);
    const worst = best(wanting, (hero) => woundLeft(hero) / hero.maxHp);
    if (worst) shares.set(worst, (shares.get(worst) ?? 0) + 1);
  }
  return shares;
}

export function dressEveryWound(game: Game): void {
  const short = stockOf(heroesOf(game), SALVE) < potsWanted(game);
  for (const [hero, pots] of short ? sharesOf(game) : []) dress(game, hero, pots);
  for (const hero of patients(game)) dress(game, hero);
}
