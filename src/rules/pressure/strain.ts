import { collect } from "../../base/lists.ts";
import type { Temperament } from "../../content/schema/heroes.ts";
import type { Strain } from "../../content/schema/terms.ts";
import { gearOf } from "../creature/gear.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, queueEffects, rule, standing, underPressure } from "../game.ts";
import type { Hero } from "../state/creatures.ts";

export const strainOf = (hero: Hero): number => hero.strain?.amount ?? 0;

export const isShaken = (world: World, hero: Hero): boolean => strainOf(hero) >= rule(world, "strain.shaken");

export const fearOf = ({ content }: World, hero: Hero): Temperament["fears"] =>
  collect(hero.temperaments, (id) => content.temperaments[id]?.fears)[0];

/** A hero who can bear no more rolls for stress, and is still shaken after it. */
export function addStrain(game: Game, from: Strain, among: readonly Hero[] = standing(game)): void {
  const heroes = among.filter((hero) => !gearOf(game, hero).influences.some(({ spares }) => spares?.includes(from)));
  const amount = rule(game, `strain.${from}`);
  const [first] = heroes;
  if (!underPressure(game) || amount === 0 || !first) return;
  const steady = heroes.filter((hero) => !isShaken(game, hero));
  for (const hero of heroes) hero.strain = { amount: strainOf(hero) + amount, from };
  const spent = heroes.filter((hero) => strainOf(hero) >= rule(game, "strain.most"));
  const shaken = steady.filter((hero) => isShaken(game, hero)).map(who);
  const fear = from === "fear" && fearOf(game, first)?.name;
  game.emit({
    type: "strain",
    variant: from,
    heroes: heroes.map(who),
    amount,
    shaken,
    ...(spent.length > 0 && { spent: spent.map(who) }),
    ...(fear && { fear }),
    ruling: "pressure",
  });
  for (const hero of spent) {
    ease(hero, strainOf(hero) - Math.min(rule(game, "strain.shaken"), rule(game, "strain.most") - 1));
    queueEffects(game, [{ do: "stress", from }], { targets: [hero.id] });
  }
}

/** Strains whoever is afraid of one of these, unless that fear is already the last thing that strained them. */
export function frighten(game: Game, ...causes: string[]): void {
  for (const hero of standing(game))
    if (hero.strain?.from !== "fear" && fearOf(game, hero)?.of.some((cause) => causes.includes(cause)))
      addStrain(game, "fear", [hero]);
}

export function strainInTheDark(game: Game): void {
  addStrain(game, "darkness");
  frighten(game, "dark");
}

export function ease(hero: Hero, amount = Infinity): void {
  if (hero.strain && hero.strain.amount > amount) hero.strain.amount -= amount;
  else delete hero.strain;
}
