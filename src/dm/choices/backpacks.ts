import { capitalised, noteOf, tallied } from "../../base/words.ts";
import { currentArea, heroesOf, inTown, openFrame, standing, type World } from "../../rules/game.ts";
import { drop, handOver, pickUp } from "../../rules/party/backpacks.ts";
import { canEquip, feelCurse, isStuck, putOn } from "../../rules/party/equipment.ts";
import { countItem, isPrize, kindOfItem, weightOf } from "../../rules/party/items.ts";
import { bestCarrier, canLift, spareCapacity } from "../../rules/party/loot.ts";
import type { Hero, Item } from "../../rules/state/creatures.ts";
import type { Offer } from "../choice.ts";
import { aboutItem } from "../view/items.ts";
import { backingOut } from "./backing-out.ts";

const slows = (world: World, hero: Hero, item: Item): string | false =>
  weightOf(world, item) > Math.max(0, spareCapacity(world, hero)) && `slows ${hero.name}`;

function* itemOffers(world: World, hero: Hero, item: Item, index: number): Generator<Offer> {
  const name = `${capitalised(tallied(countItem(world, item)))}${item.equipped ? " (in use)" : ""}`;
  const base = {
    kind: "gear",
    menu: [hero.name, name],
    about: aboutItem(world, item),
    hero: hero.id,
  } satisfies Partial<Offer>;
  const id = `${hero.id}:${index}`;

  if (isStuck(world, item)) {
    yield { ...base, id: `tug:${id}`, label: "Try to take it off", resolve: (game) => feelCurse(game, hero, item) };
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
      resolve: (game) => handOver(game, hero, item, other),
    };
  }
  if (inTown(world) || (isPrize(world, item) && standing(world).length > 1)) return;
  yield {
    ...base,
    id: `drop:${id}`,
    label: "Drop",
    note: `${Math.ceil(weightOf(world, item))} lb`,
    resolve: (game) => drop(game, hero, item),
  };
}

export function openingTheBackpacks(): Offer {
  return {
    id: "pack",
    kind: "pack",
    label: "Open the packs",
    resolve: (game) => openFrame(game, { kind: "pack" }),
  };
}

/** With the packs open, anything can be equipped, handed over or put down. It takes no time. */
export function* backpackOffers(world: World): Generator<Offer> {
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
      resolve: (game) => pickUp(game, carrier, item),
    };
  }
}
