import type { Tag } from "../../content/schema/terms.ts";
import { who } from "../events.ts";
import { currentFight, type Game, heroesOf, newId, rule, type World } from "../game.ts";
import { noMarkers } from "../pressure/stress.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import { conditionWith, endConditions, hasCondition, putUnder } from "./conditions.ts";
import { kindOf, numberMonsters, traitOf, traitOfKind } from "./monsters.ts";
import { half, isImmune, isResistant } from "./stats.ts";

/** Where harm comes from. */
export interface Source {
  cause: string;
  by?: Creature;
  tags: readonly Tag[];
  /** From a deadly trap, which does double damage. */
  deadly?: boolean;
  /** For a blow: the magical plus that it counts as having. */
  plus?: number;
  /** For magic: the level that it is cast at. */
  level?: number;
  /** Its damage is rolled this many times over. */
  times?: number;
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

export function letGo(game: Game, holder: Creature, held: Creature): void {
  if (held.conditions.length > 0)
    endConditions(game, held, (kind, { source }) => kind.held === true && source === holder.id);
}

/** Takes a monster out of the fight, and lets go of anyone it held. */
export function removeMonster(game: Game, monster: Monster, gone: "dead" | "fled"): void {
  monster.gone = gone;
  monster.at = null;
  for (const hero of heroesOf(game)) letGo(game, monster, hero);
}

/** Kills a monster outright, whatever it could have mended. */
export function slayMonster(game: Game, monster: Monster, variant: string): void {
  monster.hp = 0;
  removeMonster(game, monster, "dead");
  game.emit({ type: "ability", variant, who: who(monster) });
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
    for (const monster of fight.band.monsters) letGo(game, hero, monster);
  }
  if (hero.hp <= rule(game, "death.at")) {
    killHero(game, hero);
    return;
  }
  hero.bleeding = true;
  if (wasStanding) game.emit({ type: "fall", who: who(hero), ruling: "falling" });
}

function hurtMonster(game: Game, monster: Monster, amount: number, { tags }: Source): void {
  const fight = currentFight(game);
  const kind = kindOf(game, monster);
  const fears = traitOfKind(kind, "fears");
  if (fight && fears && tags.includes(fears.tag)) fight.frightened = true;

  const regenerates = traitOfKind(kind, "regenerates");
  if (regenerates) monster.tally.woundedIn ??= fight?.round ?? 0;
  monster.hp = Math.max(0, monster.hp - amount);
  if (fight?.band.yields && monster.title && monster.hp > 0 && monster.hp * 2 <= monster.maxHp) fight.yielded = true;
  const down = regenerates && hasCondition(monster, "down");
  if (down && tags.includes("fire")) {
    game.emit({ type: "ability", variant: "burns", who: who(monster), ruling: "regeneration" });
    removeMonster(game, monster, "dead");
  } else if (monster.hp === 0 && !regenerates) {
    removeMonster(game, monster, "dead");
    game.emit({ type: "death", variant: "monsters", who: who(monster) });
  } else if (monster.hp === 0 && !down) {
    putUnder(game, monster, "down");
    game.emit({ type: "condition", variant: "down", who: who(monster), name: "down", ruling: "regeneration" });
  }
}

/** Drops a hero to 0 hit points, or to death, without any damage being rolled. */
export function strikeDown(game: Game, hero: Hero, source: Source, outright: boolean): void {
  game.emit({
    type: "struck-down",
    variant: !outright ? "spared" : source.tags.includes("stone") ? "stone" : "death",
    who: who(hero),
    ruling: "mercy",
  });
  hurtHero(game, hero, Math.max(0, hero.hp - (outright ? rule(game, "death.at") : 0)), source);
}

/** Some blows divide a creature instead of hurting it. Returns whether this one did. */
function splits(game: Game, monster: Monster, tags: readonly Tag[]): boolean {
  const trait = traitOf(game, monster, "splits");
  const fight = trait && currentFight(game);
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

/** Whether a blow is too little enchanted to hurt this creature. Fire and spells always can. */
export function isTooPlain(world: World, victim: Creature, { tags, plus }: Pick<Source, "tags" | "plus">): boolean {
  const needed = traitOf(world, victim, "needs-magic")?.plus;
  return needed !== undefined && plus !== undefined && plus < needed && tags.every((tag) => WEAPON_TAGS.includes(tag));
}

/** Deals damage, after immunities and resistances. Anything that hurts at all does at least 1. */
export function harm(game: Game, victim: Creature, rolled: number, source: Source): void {
  if (isImmune(game, victim, source.tags)) {
    game.emit({ type: "unharmed", variant: "immune", who: who(victim) });
    return;
  }
  if (isTooPlain(game, victim, source)) {
    game.emit({ type: "ability", variant: "shrugs", who: who(victim), ruling: "magic-to-hit" });
    return;
  }
  if (victim.side === "monsters" && splits(game, victim, source.tags)) return;
  const amount = isResistant(game, victim, source.tags) ? half(rolled) : Math.max(1, rolled);
  if (game.recording) game.emit({ type: "damage", who: who(victim), amount });
  if (victim.conditions.length > 0) endConditions(game, victim, (kind) => kind.fragile === true);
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
