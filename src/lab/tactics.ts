import { rollToTurn, turnable } from "../rules/combat/turning.ts";
import { isFreeToAct } from "../rules/creature/conditions.ts";
import { levelOf } from "../rules/creature/stats.ts";
import type { Gist } from "../rules/effects/hooks.ts";
import type { World } from "../rules/game.ts";
import { friendsCaught, targetsFor } from "../rules/magic/aiming.ts";
import { gistOf, meansOf, orderToUse } from "../rules/magic/appraisal.ts";
import type { Creature, Hero } from "../rules/state/creatures.ts";
import type { Fight, Order } from "../rules/state/fight.ts";

/** In points of damage: about what a hero's own blow is worth, and one hit die of a foe put out of the fight. */
const WORTH_OF_A_BLOW = 2;
const WORTH_OF_A_HIT_DIE = 3.5;
const WORTH_OF_WAKING = 8;

const worthOfRemoving = (world: World, foe: Creature): number => WORTH_OF_A_HIT_DIE * Math.max(1, levelOf(world, foe));

function worthOf(world: World, fight: Fight, { role, amount }: Gist, target: Creature): number {
  if (role === "harm" || role === "daylight" || role === "unveil") return amount;
  if (role === "disable") return amount * worthOfRemoving(world, target);
  if (role === "boost") return fight.round === 0 ? amount : 0;
  const tended = Object.values(fight.orders).some((order) => "target" in order && order.target === target.id);
  return role === "heal" && target.hp <= 0 && amount > 0 && !tended ? WORTH_OF_WAKING : 0;
}

/** The spell, item or turning that does most good, if any does more than a blow. A trial holds nothing back. */
export function bestOrder(world: World, fight: Fight, hero: Hero): Order | undefined {
  let order: Order | undefined;
  let most = WORTH_OF_A_BLOW;
  for (const means of meansOf(world, hero)) {
    for (const target of targetsFor(world, hero, means.power)) {
      if (friendsCaught(world, means.power, hero, target).length > 0) continue;
      const worth = worthOf(world, fight, gistOf(world, hero, means, target), target);
      if (worth > most) [order, most] = [orderToUse(means, target), worth];
    }
  }
  const undead = turnable(world, fight, hero);
  if (!undead[0]) return order;
  const odds = Math.min(1, (21 - rollToTurn(world, hero, undead[0])) / 20);
  return odds * undead.length * worthOfRemoving(world, undead[0]) > most ? { kind: "turn" } : order;
}

/** Of the heroes who have more than weapons, those who can act now. */
export const readyForOrders = (world: World, resourceful: readonly Hero[]): Hero[] =>
  resourceful.filter((hero) => hero.at !== null && isFreeToAct(world, hero));
