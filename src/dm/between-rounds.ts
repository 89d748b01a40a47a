import { remembered } from "../base/remembered.ts";
import type { Forecast } from "../rules/combat/forecast.ts";
import { forecastOf } from "../rules/combat/forecast.ts";
import { intentsOf } from "../rules/combat/intents.ts";
import { isStance } from "../rules/combat/stances.ts";
import type { World } from "../rules/game.ts";
import { currentFight } from "../rules/game.ts";
import type { Fight } from "../rules/state/fight.ts";

// Giving an order changes nothing but the order, so most of what was worked out before it still holds after.

const stores = new WeakMap<World, Map<string, unknown>>();

/** Works something out once for a world, and for any that inherits from it. The key must name every order that it depends on. */
export function kept<Work>(world: World, key: string, work: () => Work): Work {
  const store = stores.get(world) ?? new Map<string, unknown>();
  stores.set(world, store);
  if (!store.has(key)) store.set(key, work());
  return store.get(key) as Work;
}

export function inherit(world: World, from: World): void {
  stores.set(world, stores.get(from) ?? new Map());
}

/** The orders that change where blows would fall. */
export const stancesIn = remembered((world: World): string => {
  const { orders = {}, steps } = currentFight(world) ?? {};
  return JSON.stringify([
    steps,
    Object.entries(orders).filter(([, order]) => isStance(order) || order.kind === "move"),
  ]);
});

export function forecastFor(world: World, fight: Fight): Forecast {
  const intents = kept(world, "intents", () => intentsOf(world, fight));
  return kept(world, `forecast ${stancesIn(world)}`, () => forecastOf(world, fight, intents));
}
