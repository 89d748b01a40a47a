import { remove } from "../../base/lists.ts";
import { endConditions, putUnder } from "../creature/conditions.ts";
import { isGone } from "../creature/harm.ts";
import { moveOf } from "../creature/stats.ts";
import type { World } from "../game.ts";
import { closeFrame } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Hero } from "../state/creatures.ts";
import type { Fight, Order } from "../state/fight.ts";
import { creatureById, foesOf, inReach, Moves } from "./field.ts";
import { standingOrder } from "./standing-orders.ts";

/** With no order, the hero goes back to standing orders. */
export function giveOrder(fight: Fight, hero: Hero, order: Order | undefined): void {
  if (order) fight.orders[hero.id] = order;
  else delete fight.orders[hero.id];
}

/** Answers the question of where a hero is to move. */
export function sendTo(world: World, fight: Fight, hero: Hero, to: Square): void {
  closeFrame(world);
  giveOrder(fight, hero, { kind: "move", to });
}

export function stare(world: World, fight: Fight, hero: Hero, averted: string): void {
  endConditions(world, hero, ({ id }) => id === averted);
  fight.staring.push(hero.id);
}

export function avert(world: World, fight: Fight, hero: Hero, averted: string): void {
  putUnder(world, hero, averted);
  remove(fight.staring, hero.id);
}
/** The order a hero will follow: the one given, if it still makes sense. */
export function orderFor(world: World, fight: Fight, hero: Hero): Order {
  const order = fight.orders[hero.id];
  if (!order) return standingOrder(world, fight, hero);
  if (!("target" in order) || order.kind === "cast" || order.kind === "use") return order;
  const target = creatureById(world, fight, order.target);
  const moot = !target || isGone(target) || (order.kind === "bind" && target.side === "party" && !target.bleeding);
  if (moot) return standingOrder(world, fight, hero);
  // With the way to the target blocked, a hero fights whoever is blocking it.
  const blocker =
    order.kind === "bind" || inReach(hero, target)
      ? undefined
      : foesOf(world, fight, hero).find((foe) => inReach(hero, foe));
  const blocked = blocker && new Moves(world, fight, hero).nextTo(target, moveOf(world, hero)) === undefined;
  return blocked ? { ...order, target: blocker.id } : order;
}
