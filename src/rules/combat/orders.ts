import { remove } from "../../base/lists.ts";
import { endConditions, putUnder } from "../creature/conditions.ts";
import { isGone } from "../creature/harm.ts";
import { moveOf } from "../creature/stats.ts";
import type { World } from "../game.ts";
import { closeFrame } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Hero } from "../state/creatures.ts";
import type { Fight, Order } from "../state/fight.ts";
import { asIfAt, creatureById, foesOf, inReach, Moves } from "./field.ts";
import { standingOrder } from "./standing-orders.ts";

const NEEDS_REACH: Order["kind"][] = ["attack", "torch", "grapple", "shove", "trip"];

/** With no order, the hero goes back to standing orders. */
export function giveOrder(fight: Fight, hero: Hero, order: Order | undefined, step?: Square): void {
  if (!fight.ordered.includes(hero.id)) fight.ordered.push(hero.id);
  if (order) fight.orders[hero.id] = order;
  else delete fight.orders[hero.id];
  if (step !== undefined) fight.steps[hero.id] = step;
  else if (!order || order.kind === "move") delete fight.steps[hero.id];
}

/** Answers the question of where a hero is to move: as the whole action, or as half a move before it. */
export function sendTo(world: World, fight: Fight, hero: Hero, to: Square, thenActs = false): void {
  closeFrame(world);
  const order = fight.orders[hero.id];
  if (thenActs) giveOrder(fight, hero, order?.kind === "move" ? undefined : order, to);
  else giveOrder(fight, hero, { kind: "move", to });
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
  if (!order) return asIfAt(hero, fight.steps[hero.id], () => standingOrder(world, fight, hero));
  if (!("target" in order) || order.kind === "cast" || order.kind === "use") return order;
  const target = creatureById(world, fight, order.target);
  const moot =
    !target ||
    isGone(target) ||
    (order.kind === "bind" && target.side === "party" && !target.bleeding) ||
    (order.kind === "guard" && target.hp <= 0);
  if (moot) return standingOrder(world, fight, hero);
  // With the way to the target blocked, a hero fights whoever is blocking it.
  const blocker =
    !NEEDS_REACH.includes(order.kind) || inReach(hero, target)
      ? undefined
      : foesOf(world, fight, hero).find((foe) => inReach(hero, foe));
  const blocked = blocker && new Moves(world, fight, hero).nextTo(target, moveOf(world, hero)) === undefined;
  return blocked ? { ...order, target: blocker.id } : order;
}
