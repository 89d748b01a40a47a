import { capitalised, noteOf } from "../../base/words.ts";
import { who } from "../../rules/events.ts";
import { activeGroup, currentArea, type Game, heroesOf, inTown, standing, type World } from "../../rules/game.ts";
import { canEquip, isStuck, putOn, receive } from "../../rules/party/equipment.ts";
import { addItem, countItem, isPrize, kindOfItem, takeItem, weightOf } from "../../rules/party/items.ts";
import { bestCarrier, canLift, spareCapacity } from "../../rules/party/loot.ts";
import type { Hero, Item } from "../../rules/state/creatures.ts";
import type { Offer } from "../choice.ts";
import { aboutItem } from "../view/items.ts";
import { tallied } from "../words.ts";
import { backingOut } from "./backing-out.ts";

const slows = (world: World, hero: Hero, item: Item): string | false =>
  weightOf(world, item) > Math.max(0, spareCapacity(world, hero)) && `slows ${hero.name}`;

function* itemOffers(world: World, hero: Hero, item: Item, index: number): Generator<Offer> {
  const items = [countItem(world, item)];
  const name = `${capitalised(tallied(countItem(world, item)))}${item.equipped ? " (in use)" : ""}`;
  const base = {
    kind: "gear",
    menu: [hero.name, name],
    about: aboutItem(world, item),
    hero: hero.id,
  } satisfies Partial<Offer>;
  const id = `${hero.id}:${index}`;

  if (isStuck(world, item)) {
    const resolve = (game: Game): void =>
      game.emit({ type: "gear", variant: "cursed", who: who(hero), items, ruling: "curses" });
    yield { ...base, id: `tug:${id}`, label: "Try to take it off", resolve };
    return;
  }
  if (!item.equipped && hero.hp > 0 && canEquip(world, hero, kindOfItem(world, item))) {
    yield {
      ...base,
      id: `equip:${id}`,
      label: "Wear or wield it",
      resolve: (game) => putOn(game, hero, item),
    };
  }
  for (const other of standing(world).filter((ally) => ally !== hero && canLift(world, ally, item))) {
    yield {
      ...base,
      id: `give:${id}:${other.id}`,
      label: `Give to ${other.name}`,
      note: noteOf(slows(world, other, item)),
      target: other.id,
      resolve(game) {
        receive(game, other, takeItem(hero.items, item));
        game.emit({ type: "gear", variant: "given", who: who(hero), target: who(other), items });
      },
    };
  }
  if (inTown(world) || (isPrize(world, item) && standing(world).length > 1)) return;
  yield {
    ...base,
    id: `drop:${id}`,
    label: "Drop",
    note: `${Math.ceil(weightOf(world, item))} lb`,
    resolve(game) {
      addItem(currentArea(game).floor, takeItem(hero.items, item));
      game.emit({ type: "loot", variant: "dropped", who: who(hero), items });
    },
  };
}

export function openingThePacks(): Offer {
  return {
    id: "pack",
    kind: "pack",
    label: "Open the packs",
    resolve: (game) => activeGroup(game).frames.push({ kind: "pack" }),
  };
}

/** With the packs open, anything can be equipped, handed over or put down. It takes no time. */
export function* packOffers(world: World): Generator<Offer> {
  for (const hero of heroesOf(world)) {
    for (const [index, item] of hero.items.entries()) yield* itemOffers(world, hero, item, index);
  }
  yield backingOut("Close the packs");
}

export function* takeOffers(world: World): Generator<Offer> {
  const { floor } = currentArea(world);
  for (const [index, item] of floor.entries()) {
    const carrier = bestCarrier(world, item);
    if (!canLift(world, carrier, item)) continue;
    yield {
      id: `take:${index}`,
      kind: "take",
      menu: ["Pick up"],
      label: capitalised(tallied(countItem(world, item))),
      note: noteOf(`${Math.ceil(weightOf(world, item))} lb`, slows(world, carrier, item)),
      ...(isPrize(world, item) && { clue: "goal" }),
      resolve(game) {
        const taken = takeItem(floor, item);
        receive(game, carrier, taken);
        game.emit({
          type: "loot",
          variant: "lifted",
          who: who(carrier),
          items: [countItem(game, taken)],
          ruling: "carrying",
        });
      },
    };
  }
}
