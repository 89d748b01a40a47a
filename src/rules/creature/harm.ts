import type { Tag } from "../../content/schema/terms.ts";
import { who } from "../events.ts";
import { currentFight, type Game, heroesOf, newId } from "../game.ts";
import { noMarkers } from "../party/stress.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import { DEATH_AT } from "../tuning.ts";
import { addCondition, conditionWith, endConditions, hasCondition } from "./conditions.ts";
import { numberMonsters, traitOf } from "./monsters.ts";
import { half, isImmune } from "./stats.ts";

/** Where harm comes from. */
export interface Source {
  cause: string;
  by?: Creature;
  tags: readonly Tag[];
  /** From a deadly trap, which does double damage. */
  deadly?: boolean;
  /** From a weapon with a magical plus. */
  enchanted?: boolean;
}

export function killHero(game: Game, hero: Hero): void {
  Object.assign(hero, {
    dead: true,
    bleeding: false,
    conditions: [],
    markers: noMarkers(),
    at: null,
  } satisfies Partial<Hero>);
  game.emit({ type: "death", variant: "party", who: who(hero) });
}

/** Takes a monster out of the fight, and lets go of anyone it held. */
export function removeMonster(game: Game, monster: Monster, gone: "dead" | "fled"): void {
  monster.gone = gone;
  monster.at = null;
  for (const hero of heroesOf(game)) {
    endConditions(game, hero, (kind, { source }) => kind.held === true && source === monster.id);
  }
}

function hurtHero(game: Game, hero: Hero, amount: number, { cause, by }: Source): void {
  const wasStanding = hero.hp > 0;
  const fight = currentFight(game);
  hero.hp -= amount;
  hero.hurtBy = by?.side === "monsters" ? { cause: by.name, monster: by.kind } : { cause, monster: null };
  fight?.struck.push(hero.id);
  if (hero.hp > 0) return;
  if (fight && wasStanding) {
    fight.interrupted = true;
    fight.felled.push(hero.id);
  }
  if (hero.hp <= DEATH_AT) {
    killHero(game, hero);
    return;
  }
  hero.bleeding = true;
  if (wasStanding) game.emit({ type: "fall", who: who(hero), ruling: "falling" });
}

function hurtMonster(game: Game, monster: Monster, amount: number, { tags }: Source): void {
  const fight = currentFight(game);
  const fears = traitOf(game, monster, "fears");
  if (fight && fears && tags.includes(fears.tag)) fight.frightened = true;

  const regenerates = traitOf(game, monster, "regenerates");
  if (regenerates) monster.tally.woundedIn ??= fight?.round ?? 0;
  monster.hp = Math.max(0, monster.hp - amount);
  const down = hasCondition(monster, "down");
  if (regenerates && down && tags.includes("fire")) {
    game.emit({ type: "ability", variant: "burns", who: who(monster), ruling: "regeneration" });
    removeMonster(game, monster, "dead");
  } else if (monster.hp === 0 && !regenerates) {
    removeMonster(game, monster, "dead");
    game.emit({ type: "death", variant: "monsters", who: who(monster) });
  } else if (monster.hp === 0 && !down) {
    addCondition(game, monster, { id: "down", rounds: null, source: null });
    game.emit({ type: "condition", variant: "down", who: who(monster), name: "down", ruling: "regeneration" });
  }
}

/** Drops a hero to 0 hit points, or to death, without any damage being rolled. */
export function strikeDown(game: Game, hero: Hero, source: Source, outright: boolean): void {
  game.emit({
    type: "struck-down",
    variant: source.tags.includes("stone") ? "stone" : "death",
    who: who(hero),
    ruling: "mercy",
  });
  hurtHero(game, hero, Math.max(0, hero.hp - (outright ? DEATH_AT : 0)), source);
}

/** Some blows divide a creature instead of hurting it. Returns whether this one did. */
function splits(game: Game, monster: Monster, tags: readonly Tag[]): boolean {
  const trait = traitOf(game, monster, "splits");
  const fight = currentFight(game);
  if (!trait || !fight || monster.hp <= trait.above || !trait.on.some((tag) => tags.includes(tag))) return false;
  const share = Math.floor(monster.hp / 2);
  monster.hp -= share;
  monster.maxHp = monster.hp;
  const id = newId(game.state, "m");
  fight.band.monsters.push({ ...structuredClone(monster), id, hp: share, maxHp: share, xp: 0, at: null });
  game.emit({ type: "ability", variant: "splits", who: who(monster), ruling: "pudding" });
  numberMonsters(fight.band);
  if (monster.at !== null) fight.entries.monsters = monster.at;
  return true;
}

const WEAPON_TAGS: readonly Tag[] = ["edged", "piercing", "blunt"];

const isPlainBlow = ({ tags, enchanted }: Pick<Source, "tags" | "enchanted">): boolean =>
  !enchanted && tags.length > 0 && tags.every((tag) => WEAPON_TAGS.includes(tag));

/** Deals damage, after immunities and resistances. Anything that hurts at all does at least 1. */
export function harm(game: Game, victim: Creature, rolled: number, source: Source): void {
  if (isImmune(game, victim, source.tags)) {
    game.emit({ type: "unharmed", variant: "immune", who: who(victim) });
    return;
  }
  if (traitOf(game, victim, "needs-magic") && isPlainBlow(source)) {
    game.emit({ type: "ability", variant: "shrugs", who: who(victim), ruling: "magic-to-hit" });
    return;
  }
  if (victim.side === "monsters" && splits(game, victim, source.tags)) return;
  const resisted = traitOf(game, victim, "resists")?.to.some((tag) => source.tags.includes(tag));
  const amount = resisted ? half(rolled) : Math.max(1, rolled);
  game.emit({ type: "damage", who: who(victim), amount });
  endConditions(game, victim, (kind) => kind.fragile === true);
  if (victim.side === "party") hurtHero(game, victim, amount, source);
  else hurtMonster(game, victim, amount, source);
}

export function bind(hero: Hero): void {
  hero.hp = 0;
  hero.bleeding = false;
}

/** Healing starts from 0, so any at all wakes the fallen. A cure spends itself on a disease first. */
export function heal(game: Game, hero: Hero, rolled: number, cures = false): void {
  if (conditionWith(game, hero, "blocksHealing")) {
    if (cures) endConditions(game, hero, (kind) => kind.lasts === "cure");
    game.emit({ type: "heal", variant: cures ? "cured" : "blocked", who: who(hero), amount: 0, ruling: "disease" });
    return;
  }
  const fallen = hero.hp <= 0;
  if (fallen) bind(hero);
  const amount = Math.min(rolled, hero.maxHp - hero.hp);
  hero.hp += amount;
  game.emit({ type: "heal", variant: fallen ? "woken" : "healed", who: who(hero), amount });
}

export const isGone = (creature: Creature): boolean =>
  creature.side === "party" ? creature.dead : creature.gone !== null;
