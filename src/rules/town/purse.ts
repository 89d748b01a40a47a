import { sum } from "../../base/lists.ts";
import type { World } from "../game.ts";
import { DAY, type Game, rule } from "../game.ts";
import { livingHeroes } from "../party/heroes.ts";
import { kindOfItem, takeItem } from "../party/items.ts";
import type { Item } from "../state/creatures.ts";

export const canAfford = ({ state }: World, price: number): boolean => state.campaign.purse >= price;

/** Takes what there is. Haven lets nobody go without the few things that are sold on those terms. */
export function pay({ state }: World, price: number): void {
  state.campaign.purse = Math.max(0, state.campaign.purse - price);
}

/** Pays for something and has it done, or else says that it is too dear. */
export function purchase(game: Game, price: number, perform: (game: Game) => void): void {
  if (!canAfford(game, price)) game.emit({ type: "town", variant: "too-dear", price });
  else {
    pay(game, price);
    perform(game);
  }
}

/** What the player is told that something on those terms will cost. */
export const billFor = (world: World, price: number): string =>
  canAfford(world, price) ? `${price} gp` : `${price} gp, have ${world.state.campaign.purse}`;

/** Moves all the coin in the packs into the purse. */
export function bankCoin(world: World): void {
  const coin = livingHeroes(world).flatMap((hero) =>
    hero.items.filter((item) => kindOfItem(world, item).kind === "gold").map((item) => takeItem(hero.items, item)),
  );
  world.state.campaign.purse += Math.floor(sum(coin, (item) => item.count * (kindOfItem(world, item).value ?? 0)));
}

/** What one would cost new. */
export function priceOf(world: World, item: Item): number {
  const { price = 0, kind } = kindOfItem(world, item);
  const plus = Math.max(0, item.plus ?? 0);
  return price + (plus * plus * rule(world, "price.enchantment")) / (kind === "ammunition" ? 50 : 1);
}

/** Sleeps on to the morning of a later day. No torch burns and nobody goes hungry in Haven. */
export function passNights({ state }: World, nights: number): void {
  state.clock = (Math.floor(state.clock / DAY) + nights) * DAY + state.rules["day.start"];
  state.lastMeal = state.clock;
  state.lastRest = state.clock;
}
