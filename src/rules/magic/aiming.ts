import type { Power } from "../../content/schema/powers.ts";
import { apart, canSee, foesOf, heroesIn, lineThrough } from "../combat/field.ts";
import { survivors } from "../creature/monsters.ts";
import { currentFight, rule, standing, type World } from "../game.ts";
import { beside, type Square } from "../geometry.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";

export const targetsFoes = ({ target }: Power): boolean =>
  target === "foe" || target === "square" || target === "foes" || target === "line";

export const canAim = (fight: Fight, hero: Hero, power: Power, foe: Creature): boolean =>
  (power.baneOf === undefined || (foe.side === "monsters" && foe.kind === power.baneOf)) &&
  canSee(fight, hero, foe) &&
  apart(hero, foe) <= (power.range ?? Infinity);

/** The squares that a power covers, if it is not aimed at one creature. */
export function areaOf(world: World, power: Power, user: Hero, { at }: Creature): Square[] | undefined {
  const fight = currentFight(world);
  if (at === null || user.at === null || !fight) return undefined;
  if (power.target === "line") return lineThrough(fight, user.at, at, rule(world, "magic.line"));
  return power.target === "foes" ? [at, ...beside(at)] : power.target === "square" ? [at] : undefined;
}

/** Everyone a power aimed at `target` could touch, nearest first. */
export function caughtBy(world: World, power: Power, user: Hero, target: Creature): Creature[] {
  if (power.target === "allies") return heroesIn(world);
  const fight = currentFight(world);
  const area = areaOf(world, power, user, target);
  if (!fight || !area) return [target];
  const others = survivors(fight.band).filter((foe) => foe !== target && foe.at !== null && area.includes(foe.at));
  const caught = [target, ...others.sort((a, b) => Number(a.at !== target.at) - Number(b.at !== target.at))];
  return fight.open
    ? caught.slice(
        0,
        rule(world, `open.${power.target === "square" || power.target === "line" ? power.target : "cloud"}`),
      )
    : caught;
}

/** The heroes who stand in a power's area. Its user is never one of them. */
export function friendsCaught(world: World, power: Power, user: Hero, target: Creature): Hero[] {
  const area = currentFight(world)?.open ? undefined : areaOf(world, power, user, target);
  return area ? standing(world).filter((hero) => hero !== user && hero.at !== null && area.includes(hero.at)) : [];
}

/** Whom a power could be aimed at. An area needs only one mark in each square. */
export function targetsFor(world: World, hero: Hero, power: Power): Creature[] {
  const fight = currentFight(world);
  if (power.target === "ally") return heroesIn(world);
  if (!targetsFoes(power)) return [hero];
  const foes = fight ? foesOf(world, fight, hero).filter((foe) => canAim(fight, hero, power, foe)) : [];
  return power.target === "foe"
    ? foes
    : foes.filter((foe, index) => foes.findIndex(({ at }) => at === foe.at) === index);
}
