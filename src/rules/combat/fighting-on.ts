import { isFreeToAct } from "../creature/conditions.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, standing } from "../game.ts";
import { addPressure } from "../party/clock.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { creatureById } from "./field.ts";
import { orderFor } from "./orders.ts";
import { playRound, resultOf } from "./round.ts";
import { isFutile } from "./standing-orders.ts";

const MOST_ROUNDS_AT_ONCE = 10;

export const commandable = (world: World): Hero[] => standing(world).filter((hero) => isFreeToAct(world, hero));

export function fightRound(game: Game, fight: Fight): void {
  const before = fight.falls;
  playRound(game, fight);
  for (let fall = before; fall < fight.falls; fall++) addPressure(game, "fall");
}

/** A failed approach gives the monsters the first blow, and throws away whatever a scout had won. */
export function comeToBlows(game: Game, fight: Fight): void {
  if (fight.firstStrike === "party") delete fight.band.surprised;
  fight.firstStrike = "monsters";
  fightRound(game, fight);
}

interface Attack {
  hero: Hero;
  target: Creature;
  futile: boolean;
}

export function attacksInHand(world: World, fight: Fight): Attack[] {
  return commandable(world).flatMap((hero) => {
    const order = orderFor(world, fight, hero);
    const target = order.kind === "attack" ? creatureById(world, fight, order.target) : undefined;
    return target ? [{ hero, target, futile: isFutile(world, fight, hero, target) }] : [];
  });
}

/** Whether every hero who can act would only strike a blow that cannot hurt. */
export function isHopeless(world: World, attacks: readonly Attack[]): boolean {
  const wasted = attacks.filter(({ futile }) => futile).length;
  return wasted > 0 && wasted === commandable(world).length;
}

/** Plays rounds until one brings something to decide: a fall, a bad wound, a new condition, a spoiled spell or useless weapons. */
export function fightOn(game: Game, fight: Fight): void {
  for (let rounds = 0; rounds < MOST_ROUNDS_AT_ONCE; rounds++) {
    const before = heroesOf(game).map((hero) => ({ hero, hp: hero.hp, conditions: [...hero.conditions] }));
    fightRound(game, fight);
    const worrying = before.some(
      ({ hero, hp, conditions }) =>
        (hero.hp < hp && hero.hp * 2 <= hero.maxHp) || hero.conditions.some((now) => !conditions.includes(now)),
    );
    if (worrying || fight.queue.length > 0 || resultOf(game, fight)) return;
    if (isHopeless(game, attacksInHand(game, fight))) return;
  }
}
