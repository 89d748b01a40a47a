import { remove } from "../../base/lists.ts";
import { conditionWith } from "../creature/conditions.ts";
import { killHero, letGo } from "../creature/harm.ts";
import { countMonsters, survivors } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { crossInto, refuge } from "../exploring/walking.ts";
import type { World } from "../game.ts";
import { currentArea, type Game, heroesOf, leaderOf, standing } from "../game.ts";
import { breakOff, endFight } from "../meeting/encounters.ts";
import type { Sop } from "../meeting/pursuit.ts";
import { chaseTo, giveChase, priceOfSop } from "../meeting/pursuit.ts";
import { tendCasualties } from "../party/casualties.ts";
import { addItem, kindOfItem, spend, takeItem } from "../party/items.ts";
import type { Condition, Creature, Hero } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { Fight } from "../state/fight.ts";
import { partingAttack, partingAttackers } from "./attack.ts";
import { heroesIn } from "./field.ts";
import { commandable, fightRound } from "./fighting-on.ts";
import { struggle } from "./wrestling.ts";

/** What it would take to get away now. */
export interface Retreat {
  to: Area;
  /** No blow has been struck, and none will be. */
  orderly: boolean;
  /** Each foe in reach of a hero gets one. */
  blows: Map<Creature, Hero>;
  /** Heroes who must break free first. */
  holds: { hero: Hero; hold: Condition }[];
  /** Heroes who would be left to die. */
  swallowed: Hero[];
}

export function retreatFrom(world: World, fight: Fight): Retreat | undefined {
  const to = refuge(world);
  const heroes = standing(world);
  if (!to || heroes.some((hero) => conditionWith(world, hero, "standsFast")) || commandable(world).length === 0)
    return undefined;
  // Monsters at home let intruders back out. Wanderers are already on top of the party.
  const orderly = fight.round === 0;
  if (orderly && fight.band.role === "wanderers") return undefined;
  const blows = heroes.flatMap((hero) => partingAttackers(world, fight, hero).map((foe) => [foe, hero] as const));
  const holds = heroes.flatMap((hero) => {
    const hold = conditionWith(world, hero, "restrains");
    return hold ? [{ hero, hold }] : [];
  });
  const swallowed = heroesIn(world).filter((hero) => conditionWith(world, hero, "beyondHelp"));
  return { to, orderly, blows: new Map(orderly ? [] : blows), holds, swallowed };
}

export function retreat(game: Game, fight: Fight, { to, orderly, blows, holds, swallowed }: Retreat, sop?: Sop): void {
  // Nobody is left in the coils, so a failed struggle costs the party the round.
  if (!holds.every(({ hero, hold }) => struggle(game, hero, hold))) {
    fightRound(game, fight);
    return;
  }
  game.emit({ type: "retreat", variant: orderly ? "orderly" : "fled", who: who(leaderOf(game)), ruling: "fleeing" });
  for (const [foe, hero] of blows) partingAttack(game, foe, hero);
  if (standing(game).length === 0) return;
  for (const hero of swallowed) killHero(game, hero);
  if (standing(game).length === 0) return;
  const [from, chase] = [currentArea(game), chaseTo(game, fight, to, sop)];
  if (sop) spend(heroesOf(game), sop === "food" ? "ration" : "gold", priceOfSop(game, fight, sop));
  if (orderly) breakOff(game, fight, true);
  else endFight(game, fight, "fled");
  // The dead, and what they carried, stay behind.
  tendCasualties(game);
  crossInto(game, to, true);
  if (!orderly) giveChase(game, fight.band, from, chase);
}

/** Both sides have had enough. The party backs out, or if it has nowhere to go, the monsters do. */
export function standOff(game: Game, fight: Fight): void {
  const to = refuge(game);
  game.emit({ type: "retreat", variant: "stand-off", who: who(leaderOf(game)), ruling: "stand-off" });
  if (!to && fight.band.role === "guards") fight.band.mood = "calm";
  endFight(game, fight, "fled");
  for (const hero of heroesOf(game)) for (const monster of fight.band.monsters) letGo(game, monster, hero);
  tendCasualties(game);
  if (to) crossInto(game, to, true);
  else if (fight.band.role !== "guards") remove(currentArea(game).bands, fight.band);
}

/** Monsters that can be spoken to will take the party's wealth in place of its lives. */
export const canYield = ({ round, band }: Fight): boolean =>
  round > 0 && band.speaks === true && band.role !== "guards" && !band.chief;

export function yieldTo(game: Game, fight: Fight): void {
  const { band } = fight;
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
}
