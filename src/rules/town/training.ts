import { sum } from "../../base/lists.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import { spellOf } from "../magic/spellbook.ts";
import { canAdvance, gainLevel, members } from "../party/heroes.ts";
import type { Hero } from "../state/creatures.ts";
import { passNights, pay } from "./purse.ts";
import { daysToTrain } from "./works.ts";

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
