import { isFreeToAct } from "../creature/conditions.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, isConscious, rule, standing } from "../game.ts";
import { comeRunning } from "../party/turns-apart.ts";
import { addStrain } from "../pressure/strain.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { springForAll } from "../talents/hooks.ts";
import { creatureById } from "./field.ts";
import { forecastOf } from "./forecast.ts";
import { orderFor } from "./orders.ts";
import { playRound, resultOf } from "./round.ts";
import { isFutile } from "./standing-orders.ts";

const MOST_ROUNDS_AT_ONCE = 10;

export const commandable = (world: World): Hero[] => standing(world).filter((hero) => isFreeToAct(world, hero));

/** Those on the map who have yet to act this round. */
export const awaitingOrders = (world: World, { queue }: Fight): Hero[] =>
  commandable(world).filter(({ id, at }) => at !== null && (queue.length === 0 || queue.includes(id)));

/** A round, and the strain and the talents that answer a friend's fall in it. */
export function answeredRound(game: Game, fight: Fight): void {
  const before = fight.falls;
  playRound(game, fight);
  if (fight.falls === before) return;
  addStrain(game, "fall");
  const fallen = heroesOf(game).findLast((hero) => !isConscious(hero) && !hero.dead);
  springForAll(game, "friend-falls", fallen);
}

export function fightRound(game: Game, fight: Fight): void {
  answeredRound(game, fight);
  comeRunning(game, fight);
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

/** Nobody has been hurt for some rounds, or the fight has gone on past all reason. */
export const isStandOff = (world: World, { round, bloodIn = round }: Fight): boolean =>
  round - bloodIn >= rule(world, "fight.stand-off") || round >= rule(world, "fight.longest");

/** Something in the coming round that the player should see first: a wind-up, or a real chance of a fall. */
function bodesIll(world: World, fight: Fight): boolean {
  const { threats, risks } = forecastOf(world, fight);
  return (
    threats.some(({ intent }) => intent.windUp) || Math.max(0, ...Object.values(risks)) > rule(world, "fight.warning")
  );
}

/** Plays a round, and more until there is something new: a fall, a condition, more foes, a danger shown or a stand-off. */
export function fightOn(game: Game, fight: Fight): void {
  for (let rounds = 0; rounds < MOST_ROUNDS_AT_ONCE; rounds++) {
    const before = heroesOf(game).map((hero) => ({ hero, hp: hero.hp, conditions: [...hero.conditions] }));
    const [foes, coming] = [fight.band.monsters.length, fight.coming];
    fightRound(game, fight);
    const worrying = before.some(
      ({ hero, hp, conditions }) =>
        (hero.hp < hp && hero.hp * 2 <= hero.maxHp) || hero.conditions.some((now) => !conditions.includes(now)),
    );
    if (fight.queue.length > 0 || resultOf(game, fight)) return;
    // With nobody to take an order there is nothing to decide.
    if (commandable(game).length === 0) continue;
    if (worrying) return;
    if (fight.band.monsters.length > foes || fight.coming !== coming || isStandOff(game, fight)) return;
    if (isHopeless(game, attacksInHand(game, fight)) || bodesIll(game, fight)) return;
  }
}
