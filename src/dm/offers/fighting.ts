import { listed, noteOf, percent, plural } from "../../base/words.ts";
import { partingAttack, partingAttackers } from "../../rules/combat/attack.ts";
import { hitOdds } from "../../rules/combat/attack-roll.ts";
import { creatureById, heroesIn } from "../../rules/combat/field.ts";
import { orderFor, wouldShoot } from "../../rules/combat/hero-turn.ts";
import { playRound, resultOf } from "../../rules/combat/round.ts";
import { isFutile } from "../../rules/combat/standing-orders.ts";
import { struggle } from "../../rules/combat/wrestling.ts";
import { conditionWith, hasCondition, isFreeToAct } from "../../rules/creature/conditions.ts";
import { killHero } from "../../rules/creature/harm.ts";
import { countMonsters, survivors } from "../../rules/creature/monsters.ts";
import { who } from "../../rules/events.ts";
import { currentArea, type Game, heroesOf, leaderOf, standing, type World } from "../../rules/game.ts";
import { remove } from "../../rules/lists.ts";
import { addPressure } from "../../rules/party/clock.ts";
import { addItem, kindOfItem, takeItem, wealthOf } from "../../rules/party/items.ts";
import type { Creature, Hero } from "../../rules/state/creatures.ts";
import type { Fight } from "../../rules/state/fight.ts";
import { tendCasualties } from "../casualties.ts";
import type { Offer } from "../choice.ts";
import { breakOff, endFight } from "../encounters.ts";
import { crossInto, refuge } from "../walking.ts";

const MOST_ROUNDS_AT_ONCE = 10;

export const commandable = (world: World): Hero[] => standing(world).filter((hero) => isFreeToAct(world, hero));

export function fightRound(game: Game, fight: Fight): void {
  const before = game.events.length;
  playRound(game, fight);
  for (const { type } of game.events.slice(before)) if (type === "fall") addPressure(game, "fall");
}

interface Attack {
  hero: Hero;
  target: Creature;
  futile: boolean;
}

function attacksInHand(world: World, fight: Fight): Attack[] {
  return commandable(world).flatMap((hero) => {
    const order = orderFor(world, fight, hero);
    const target = order.kind === "attack" ? creatureById(world, fight, order.target) : undefined;
    return target ? [{ hero, target, futile: isFutile(world, fight, hero, target) }] : [];
  });
}

/** Whether every hero who can act would only strike a blow that cannot hurt. */
function isHopeless(world: World, attacks: readonly Attack[]): boolean {
  const wasted = attacks.filter(({ futile }) => futile).length;
  return wasted > 0 && wasted === commandable(world).length;
}

/** Plays rounds until one brings something to decide: a fall, a bad wound, a new condition, a spoiled spell or useless weapons. */
function fightOn(game: Game, fight: Fight): void {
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

/** Each foe in reach of a hero gets one blow. */
function partingBlows(world: World, fight: Fight): Map<Creature, Hero> {
  return new Map(
    standing(world).flatMap((hero) => partingAttackers(world, fight, hero).map((foe) => [foe, hero] as const)),
  );
}

function* retreat(world: World, fight: Fight): Generator<Offer> {
  const area = refuge(world);
  const frenzied = standing(world).some((hero) => hasCondition(hero, "frenzied"));
  if (!area || frenzied || commandable(world).length === 0) return;
  // Monsters at home let intruders back out. Wanderers are already on top of the party.
  const orderly = fight.round === 0 && fight.band.role !== "wanderers";
  if (fight.round === 0 && !orderly) return;
  const blows = orderly ? new Map<Creature, Hero>() : partingBlows(world, fight);
  const swallowed = heroesIn(world).filter((hero) => hasCondition(hero, "engulfed"));
  const holds = standing(world).flatMap((hero) => {
    const hold = conditionWith(world, hero, "escape");
    return hold ? [{ hero, hold }] : [];
  });
  const price = noteOf(
    holds.length > 0 && `if ${listed(holds.map(({ hero }) => hero.name))} can break free`,
    blows.size > 0 && plural(blows.size, "blow"),
    swallowed.length > 0 && `${listed(swallowed.map((hero) => hero.name))} dies`,
  );
  yield {
    id: "retreat",
    kind: "retreat",
    label: orderly ? "Retreat" : "Flee",
    note: price || "free",
    stakes: { pass: price ? ["harm"] : [], fail: [], maybe: [] },
    resolve(game) {
      // Nobody is left in the coils, so a failed struggle costs the party the round.
      if (!holds.every(({ hero, hold }) => struggle(game, hero, hold))) return fightRound(game, fight);
      game.emit({
        type: "retreat",
        variant: orderly ? "orderly" : "fled",
        who: who(leaderOf(game)),
        ruling: "fleeing",
      });
      for (const [foe, hero] of blows) partingAttack(game, foe, hero);
      if (standing(game).length === 0) return;
      for (const hero of swallowed) killHero(game, hero);
      if (standing(game).length === 0) return;
      if (orderly) breakOff(game, fight, true);
      else endFight(game, fight, "fled");
      // The dead, and what they carried, stay behind.
      tendCasualties(game);
      crossInto(game, area, true);
    },
  };
}

/** Monsters that can be spoken to will take the party's wealth in place of its lives. */
function* yielding(world: World, fight: Fight): Generator<Offer> {
  const { band } = fight;
  if (fight.round === 0 || !band.speaks || band.role === "guards" || band.chief) return;
  const wealth = wealthOf(world, heroesOf(world));
  if (wealth === 0) return;
  yield {
    id: "yield",
    kind: "yield",
    label: "Yield",
    note: `lose ${wealth} gp`,
    resolve(game) {
      const foes = countMonsters(game, survivors(band));
      for (const hero of heroesOf(game)) {
        for (const item of hero.items.filter(
          (held) => held.worth !== undefined || kindOfItem(game, held).kind === "gold",
        )) {
          const lost = takeItem(hero.items, item);
          if (band.role === "lair") addItem(currentArea(game).loot, lost);
        }
      }
      game.emit({ type: "talk", variant: "ransomed", who: who(leaderOf(game)), foes, ruling: "yielding" });
      Object.assign(band, { mood: "calm", talked: true, leavesAt: null });
      endFight(game, fight, "fled");
      if (band.role === "wanderers") remove(currentArea(game).bands, band);
    },
  };
}

function leadingOdds(world: World, fight: Fight): string | undefined {
  const attacks = attacksInHand(world, fight);
  if (isHopeless(world, attacks)) return "your weapons cannot hurt it";
  const lead = attacks.find(({ futile }) => !futile);
  if (!lead) return undefined;
  const { hero, target } = lead;
  return `${hero.name} hits ${percent(hitOdds(world, hero, target, wouldShoot(world, fight, hero, target)))}`;
}

export function* fightOffers(world: World, fight: Fight): Generator<Offer> {
  const label = fight.queue.length > 0 ? "Finish round" : "Fight";
  yield {
    id: "fight",
    kind: "fight",
    label,
    note: leadingOdds(world, fight),
    resolve: (game) => fightRound(game, fight),
  };
  yield {
    id: "fight-on",
    kind: "fight-on",
    label: "Fight on",
    note: "until a decision",
    resolve: (game) => fightOn(game, fight),
  };
  yield* retreat(world, fight);
  yield* yielding(world, fight);
}
