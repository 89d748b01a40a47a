import type { Target } from "../../content/schema/effects.ts";
import type { World } from "../game.ts";
import { currentArea, heroesOf, leaderOf, standing } from "../game.ts";
import type { Hero } from "../state/creatures.ts";

/** The heroes that a scope names. With none named, effects touch the leader. */
export const heroesNamed = (world: World, ids: readonly string[]): Hero[] =>
  ids.length === 0 ? [leaderOf(world)] : heroesOf(world).filter(({ id, dead }) => ids.includes(id) && !dead);

/** Whom a row means by a word such as "front". For "random", it is all who might be picked. */
export function heroesAimedAt(world: World, whom: Target): Hero[] {
  if (whom === "worst-hurt")
    return heroesOf(world)
      .toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp)
      .slice(0, 2);
  const front = currentArea(world).narrow ? 1 : 2;
  return standing(world).slice(0, { leader: 1, front, near: 4, all: Infinity, random: Infinity }[whom]);
}
