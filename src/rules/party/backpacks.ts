import { who } from "../events.ts";
import { currentArea, type Game } from "../game.ts";
import type { Hero, Item } from "../state/creatures.ts";
import { putOn, receive } from "./equipment.ts";
import { addItem, countItem, takeItem } from "./items.ts";

export function handOver(game: Game, hero: Hero, item: Item, other: Hero): void {
  const items = [countItem(game, item)];
  receive(game, other, takeItem(hero.items, item));
  game.emit({ type: "gear", variant: "given", who: who(hero), target: who(other), items });
}

export function drop(game: Game, hero: Hero, item: Item): void {
  const items = [countItem(game, item)];
  addItem(currentArea(game).floor, takeItem(hero.items, item));
  game.emit({ type: "loot", variant: "dropped", who: who(hero), items });
}

export function pickUp(game: Game, carrier: Hero, item: Item): void {
  const taken = takeItem(currentArea(game).floor, item);
  receive(game, carrier, taken);
  game.emit({
    type: "loot",
    variant: "lifted",
    who: who(carrier),
    items: [countItem(game, taken)],
    ruling: "carrying",
  });
}

/** One hero takes a thing from another's pack, or their own, and puts it on. */
export function takeAndWear(game: Game, wearer: Hero, holder: Hero, item: Item): void {
  putOn(game, wearer, addItem(wearer.items, takeItem(holder.items, item, 1)));
}
