import { sum } from "../../base/lists.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import { spellOf } from "../magic/spellbook.ts";
import { canAdvance, gainLevel, members } from "../party/heroes.ts";
import type { Hero } from "../state/creatures.ts";
import { passNights, pay } from "./purse.ts";
import { daysToTrain } from "./works.ts";

export const feesFor = (world: World, heroes: readonly Hero[]): number =>
  sum(heroes, ({ level }) => rule(world, "price.training") * (level + 1));

export const readyToTrain = (world: World): Hero[] => members(world).filter((hero) => canAdvance(world, hero));

/** Everyone who is ready and can be paid for, in marching order. */
export function trainees(world: World): Hero[] {
  const paidFor: Hero[] = [];
  for (const hero of readyToTrain(world))
    if (feesFor(world, [...paidFor, hero]) <= world.state.campaign.purse) paidFor.push(hero);
  return paidFor;
}

export function train(game: Game, heroes: readonly Hero[]): void {
  pay(game, feesFor(game, heroes));
  passNights(game, daysToTrain(game));
  for (const hero of heroes) {
    const knew = hero.known?.length ?? 0;
    gainLevel(game, hero);
    game.emit({ type: "town", variant: "trained", name: hero.name, amount: hero.level, ruling: "training" });
    for (const id of hero.known?.slice(knew) ?? [])
      game.emit({
        type: "learning",
        variant: "training",
        who: who(hero),
        name: spellOf(game, id).name,
        ruling: "learning",
      });
  }
}
