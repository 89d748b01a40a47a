import { collect, sum } from "../../base/lists.ts";
import type { CreatureEffect } from "../../content/schema/effects.ts";
import type { Strike } from "../../content/schema/monsters.ts";
import { distribution } from "../../dice/odds.ts";
import { checkOdds } from "../creature/checks.ts";
import { isFreeToAct } from "../creature/conditions.ts";
import { survivors } from "../creature/monsters.ts";
import { oddsOfTaking } from "../effects/resisting.ts";
import type { World } from "../game.ts";
import { standing } from "../game.ts";
import type { Hero, Monster } from "../state/creatures.ts";
import type { Fight, Intent, Order } from "../state/fight.ts";
import type { Schemer } from "../traits/hooks.ts";
import { hookOf } from "../traits/registry.ts";
import { GREAT_BLOW } from "./attack.ts";
import { blowOdds } from "./attack-roll.ts";
import { inReach, rehearse } from "./field.ts";
import { intentsOf } from "./intents.ts";
import { routineFor } from "./plans.ts";
import { heaviestOf } from "./routines.ts";
import { guardOf, isStance, squareFor } from "./stances.ts";
import { bracingCheck } from "./tricks.ts";

/** One foe's intent, as it would fall out if the party kept to its present orders and hurt nobody. */
export interface Threat {
  monster: Monster;
  intent: Intent;
  /** Whom it would fall on, once any guard has stepped in. An area may catch several, or none. */
  victims: Hero[];
  /** Of its first strike hitting, or its first victim failing to resist. */
  odds: number;
  /** The mean harm that it would do, in all. */
  harm: number;
}

export interface Forecast {
  intents: Record<string, Intent>;
  threats: Threat[];
  /** Each hero's chance of falling this round, by id. */
  risks: Record<string, number>;
}

/** So much harm, with these odds. */
type Chances = [amount: number, odds: number][];

const chancesOf = (dice: string, odds: number, scale = 1): Chances =>
  [...distribution(dice)].map(([total, chance]) => [Math.max(1, Math.floor(total * scale)), chance * odds]);

function chancesOfEffect(world: World, effect: CreatureEffect, hero: Hero, odds: number, times = 1): Chances {
  if (effect.do !== "damage" && effect.do !== "slay") return [];
  const taking = oddsOfTaking(world, effect, hero, []);
  if (taking === undefined) return [];
  if (effect.do === "slay") return [[hero.hp, odds * taking]];
  const halved = effect.half ? chancesOf(effect.dice, odds * (1 - taking), times / 2) : [];
  return [...chancesOf(effect.dice, odds * taking, times), ...halved];
}

function strikesOf(schemer: Schemer, { kind, strike, missile, windUp }: Intent): readonly Strike[] {
  const { game, fight, monster } = schemer;
  if (strike || kind !== "attack") return strike ? [strike] : [];
  const round = fight.round + Number(fight.queue.length === 0);
  const strikes = routineFor(schemer, missile ? "missile" : "melee", round)?.strikes ?? [];
  const most = hookOf(game, monster, "strikesLeft")?.(monster, strikes.length);
  return windUp ? heaviestOf(strikes) : strikes.slice(0, most);
}

function victimsOf(world: World, fight: Fight, monster: Monster, { kind, target, area, windUp }: Intent): Hero[] {
  if (area) return standing(world).filter(({ at }) => at !== null && area.includes(at));
  const mark = standing(world).find(({ id }) => id === target);
  if (!mark || (kind !== "attack" && kind !== "shove")) return mark ? [mark] : [];
  const dodges = windUp && (fight.stances[mark.id]?.kind === "fall-back" || !inReach(monster, mark));
  return dodges ? [] : [guardOf(world, fight, mark) ?? mark];
}

/** The odds that it lands on a hero, and each separate lot of harm that it may do them. */
function weighOn(schemer: Schemer, intent: Intent, hero: Hero): { odds: number; wounds: Chances[] } {
  const { game, monster } = schemer;
  const { kind, effects = [], times, missile = false } = intent;
  if (kind === "shove") return { odds: 1 - checkOdds(game, bracingCheck(game, hero, monster)), wounds: [] };
  const great = kind === "attack" && intent.windUp !== undefined;
  const blows = strikesOf(schemer, intent).map((strike) => ({
    strike,
    odds: blowOdds(game, monster, hero, { plus: strike.toHit ?? 0, missile, great }),
  }));
  const wounds = [
    ...blows.flatMap(({ strike: { damage, onHit = [] }, odds }) => [
      damage ? chancesOf(damage, odds, great ? GREAT_BLOW : 1) : [],
      ...onHit.map((effect) => chancesOfEffect(game, effect, hero, odds)),
    ]),
    ...effects.map((effect) => chancesOfEffect(game, effect, hero, 1, times)),
  ];
  const [first] = effects;
  const resisted = first?.do === "damage" || first?.do === "slay" || first?.do === "condition";
  return { odds: blows[0]?.odds ?? (resisted ? (oddsOfTaking(game, first, hero, []) ?? 0) : 1), wounds };
}

/** The chance that these wounds together come to all of a hero's hit points. */
function riskOf(hp: number, wounds: readonly Chances[]): number {
  let taken = [1];
  for (const chances of wounds) {
    const unscathed = 1 - sum(chances, ([, odds]) => odds);
    const next = taken.map((odds) => odds * unscathed);
    taken.forEach((before, so) => {
      for (const [amount, odds] of chances)
        if (so + amount < hp) next[so + amount] = (next[so + amount] ?? 0) + before * odds;
    });
    taken = next;
  }
  return Math.max(0, 1 - taken.reduce((all, odds) => all + odds, 0));
}

/** Stands everyone where their stances and intents will put them. */
function takePlaces(world: World, fight: Fight, intents: Record<string, Intent>): void {
  fight.stances = { ...fight.stances };
  for (const hero of standing(world)) {
    const order = fight.orders[hero.id];
    if (!order || !isFreeToAct(world, hero) || fight.stances[hero.id]) continue;
    // A wind-up comes after the heroes' own moves, but any other blow may come before them.
    const moving = order.kind === "move" ? order.to : fight.steps[hero.id];
    const escapes = Object.values(intents).some(({ windUp, target, area }) => windUp && (target === hero.id || area));
    if (isStance(order)) fight.stances[hero.id] = order;
    hero.at =
      (isStance(order) ? squareFor(world, fight, hero, order, Object.values(intents)) : escapes ? moving : undefined) ??
      hero.at;
  }
  for (const monster of survivors(fight.band)) monster.at = intents[monster.id]?.from ?? monster.at;
}

/** What the foes who have yet to act mean to do, and what that may cost. It uses no dice, and only what is shown. */
export function forecastOf(world: World, fight: Fight, intents = intentsOf(world, fight)): Forecast {
  const toAct = survivors(fight.band).filter(({ id }) => fight.queue.length === 0 || fight.queue.includes(id));
  return rehearse(world, fight, () => {
    takePlaces(world, fight, intents);
    const wounds = new Map(standing(world).map((hero): [Hero, Chances[]] => [hero, []]));
    const threats = collect(toAct, (monster) => {
      const intent = intents[monster.id];
      if (!intent) return undefined;
      const victims = victimsOf(world, fight, monster, intent);
      const weighed = victims.map((hero) => weighOn({ game: world, fight, monster }, intent, hero));
      for (const [index, hero] of victims.entries()) wounds.get(hero)?.push(...(weighed[index]?.wounds ?? []));
      const harm = sum(
        weighed.flatMap((each) => each.wounds.flat()),
        ([amount, odds]) => amount * odds,
      );
      return { monster, intent, victims, odds: weighed[0]?.odds ?? 0, harm };
    });
    return {
      intents,
      threats,
      risks: Object.fromEntries([...wounds].map(([hero, each]) => [hero.id, riskOf(hero.hp, each)])),
    };
  });
}

/** The same, if one hero's order were changed. */
export function forecastIf(world: World, fight: Fight, { intents }: Forecast, hero: Hero, order: Order): Forecast {
  return rehearse(world, fight, () => {
    fight.orders = { ...fight.orders, [hero.id]: order };
    return forecastOf(world, fight, intents);
  });
}
