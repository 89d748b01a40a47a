import { sum } from "../../base/lists.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import { canAdvance, gainLevel, members } from "../party/heroes.ts";
import type { Hero } from "../state/creatures.ts";
import { passNights, pay } from "./purse.ts";

export const feeFor = (world: World, hero: Hero): number => rule(world, "price.training") * (hero.level + 1);

/** Everyone who is ready and can be paid for, in marching order. */
export function trainees(world: World): Hero[] {
  let purse = world.state.campaign.purse;
  return members(world).filter((hero) => {
    const trains = canAdvance(world, hero) && feeFor(world, hero) <= purse;
    if (trains) purse -= feeFor(world, hero);
    return trains;
  });
}

export function train(game: Game, heroes: readonly Hero[]): void {
  pay(
    game,
    sum(heroes, (hero) => feeFor(game, hero)),
  );
  passNights(game, rule(game, "haven.training-days"));
  for (const hero of heroes) {
    gainLevel(game, hero);
    game.emit({ type: "town", variant: "trained", name: hero.name, amount: hero.level, ruling: "training" });
  }
}
