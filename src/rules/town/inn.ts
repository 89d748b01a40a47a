import { plural } from "../../base/words.ts";
import { conditionWith, endConditions, putUnder } from "../creature/conditions.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, rule } from "../game.ts";
import { holdings } from "../party/items.ts";
import { ease } from "../pressure/strain.ts";
import { markerCount, noMarkers } from "../pressure/stress.ts";
import { canAfford, passNights, pay } from "./purse.ts";
import { isSurplus, sell } from "./shop.ts";
import { canHave, restock, wants } from "./supplies.ts";
import { type Service, services } from "./temple.ts";
import { hasWork } from "./works.ts";

/** Each night brings back a hit point for each level, and a point of Constitution. */
export function nightsToHeal(world: World): number {
  const needs = heroesOf(world).flatMap((hero) => [
    Math.ceil((hero.maxHp - hero.hp) / hero.level) +
      (conditionWith(world, hero, "blocksHealing") ? rule(world, "rest.nights-ill") : 0),
    Math.min(1, markerCount(hero)),
    ...hero.conditions.map(({ nights = 0 }) => nights),
  ]);
  return Math.ceil(Math.max(0, ...needs) / (hasWork(world, "infirmary") ? 2 : 1));
}

export const priceOfRest = (world: World): number =>
  nightsToHeal(world) * heroesOf(world).length * rule(world, "price.night");

export function restUntilHealed(game: Game): void {
  const nights = nightsToHeal(game);
  pay(game, priceOfRest(game));
  passNights(game, nights);
  for (const hero of heroesOf(game)) {
    Object.assign(hero, { hp: hero.maxHp, markers: noMarkers() });
    ease(hero);
    endConditions(game, hero, ({ good }) => !good);
  }
  game.emit({ type: "town", variant: "rested", name: plural(nights, "night"), ruling: "rest" });
}

export const priceOfCarousing = (world: World): number => rule(world, "price.carousing") * heroesOf(world).length;

export function carouse(game: Game): void {
  const price = priceOfCarousing(game);
  pay(game, price);
  game.state.campaign.used.push("carouse");
  for (const hero of heroesOf(game)) {
    hero.markers = noMarkers();
    ease(hero);
    putUnder(game, hero, "heartened");
  }
  game.emit({ type: "town", variant: "caroused", price });
}

/** The temple's healing, if it costs no more than the nights that it would save. */
export function quickerCure(world: World): Service | undefined {
  const cure = [...services(world)].find(({ kind }) => kind === "heal");
  return cure && cure.price <= priceOfRest(world) && canAfford(world, cure.price) ? cure : undefined;
}

/** What every visit needs: the haul sold, wounds seen to and the packs filled. */
export function doTheRounds(game: Game): void {
  const haul = holdings(game).filter(({ item }) => isSurplus(game, item));
  // Settled before the sale, as it was when the bill was shown.
  const cure = quickerCure(game);
  if (haul.length > 0) sell(game, haul, "the haul");
  if (cure) {
    pay(game, cure.price);
    cure.perform(game);
  } else if (nightsToHeal(game) > 0) restUntilHealed(game);
  if (wants(game).some((want) => canHave(game, want))) restock(game);
}
