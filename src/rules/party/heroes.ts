import { entry } from "../../content/content.ts";
import type { ReadyHero } from "../../content/schema/heroes.ts";
import { classOf, modifierOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { rule } from "../game.ts";
import { fitSlots } from "../magic/spellbook.ts";
import { noMarkers } from "../pressure/stress.ts";
import type { Hero } from "../state/creatures.ts";
import { equip, improvement } from "./equipment.ts";
import { addItem } from "./items.ts";

export const xpForLevel = (world: World, level: number): number =>
  level <= 1 ? 0 : rule(world, "xp.level-two") * 2 ** (level - 2);

/** A full hit die at level 1, and the die's average, rounded up, for each level after. */
function hitPoints(hitDie: number, constitution: number, level: number): number {
  const bonus = modifierOf(constitution);
  return Math.max(1, hitDie + bonus) + (level - 1) * Math.max(1, hitDie / 2 + 1 + bonus);
}

export function createHero(world: World, sheet: ReadyHero, level = 1): Hero {
  const hp = hitPoints(entry(world.content.classes, sheet.class).hitDie, sheet.scores.con, level);
  const hero: Hero = {
    side: "party",
    id: sheet.id,
    name: sheet.name,
    serial: ++world.state.serial,
    class: sheet.class,
    ancestry: sheet.ancestry,
    about: sheet.about,
    temperaments: [...sheet.temperaments],
    level,
    xp: xpForLevel(world, level),
    scores: { ...sheet.scores },
    hp,
    maxHp: hp,
    conditions: [],
    at: null,
    items: [],
    spells: sheet.spells.map((id) => ({ id, spent: false })),
    known: [...new Set(sheet.spells)],
    markers: noMarkers(),
    bleeding: false,
    hurtBy: null,
    dead: false,
  };
  for (const [kind, count] of Object.entries(sheet.gear)) {
    const stack = addItem(hero.items, { kind, count });
    if (improvement(world, hero, stack) > 0) equip(world, hero, stack);
  }
  fitSlots(world, hero);
  return hero;
}

export const livingHeroes = (world: World): Hero[] => Object.values(world.state.heroes).filter((hero) => !hero.dead);

export const isFollower = (world: World, hero: Hero): boolean =>
  hero.hired === true || classOf(world, hero).bystander === true;

/** The living heroes who are of the company, and not just walking with it. */
export const members = (world: World): Hero[] => livingHeroes(world).filter((hero) => !isFollower(world, hero));

/** The level of hero that a depth is meant for. */
export const expectedLevel = (world: World, depth: number): number =>
  Math.max(
    1,
    Math.min(rule(world, "hero.most-level"), world.state.setup.level + depth - (world.state.setup.depth ?? 1)),
  );

/** Who could fill a dead hero's place: the unused ready-made heroes, and a namesake of each of the dead. */
export function replacements(world: World): ReadyHero[] {
  const { heroes, setup } = world.state;
  if (livingHeroes(world).length >= setup.party.length) return [];
  return Object.values(world.content.heroes).flatMap((sheet) => {
    let candidate = sheet;
    for (let nth = 2; heroes[candidate.id]?.dead; nth++) {
      candidate = { ...sheet, id: `${sheet.id}-${nth}`, name: `${sheet.name} ${nth}` };
    }
    return heroes[candidate.id] ? [] : [candidate];
  });
}

/** Splits an award evenly among the living, rounding down. */
export function awardXp(game: Game, heroes: readonly Hero[], amount: number, ruling = "experience"): void {
  const living = heroes.filter((hero) => !hero.dead && !isFollower(game, hero));
  if (amount === 0 || living.length === 0) return;
  const each = Math.floor(amount / living.length);
  for (const hero of living) hero.xp += each;
  game.emit({ type: "xp", ...(living.length === 1 && { variant: "alone" }), amount, each, ruling });
}

export const canAdvance = (world: World, hero: Hero): boolean =>
  hero.level < rule(world, "hero.most-level") && hero.xp >= xpForLevel(world, hero.level + 1);

export function gainLevel(world: World, hero: Hero): void {
  hero.level += 1;
  const gained = Math.max(1, hitPoints(classOf(world, hero).hitDie, hero.scores.con, hero.level) - hero.maxHp);
  hero.maxHp += gained;
  hero.hp += gained;
  fitSlots(world, hero);
}

/** Experience goes back to the start of the previous level. A first-level hero loses it all. */
export function loseLevel(game: Game, hero: Hero): void {
  const level = Math.max(1, hero.level - 1);
  const amount = Math.max(0, hero.xp - xpForLevel(game, level));
  hero.level = level;
  hero.xp = xpForLevel(game, level);
  hero.maxHp = Math.min(hero.maxHp, hitPoints(entry(game.content.classes, hero.class).hitDie, hero.scores.con, level));
  hero.hp = Math.min(hero.hp, hero.maxHp);
  fitSlots(game, hero);
  game.emit({ type: "drained", who: who(hero), amount, ruling: "level-loss" });
}
