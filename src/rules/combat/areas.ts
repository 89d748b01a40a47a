import { best } from "../../base/lists.ts";
import { pickFrom } from "../../dice/stream.ts";
import type { World } from "../game.ts";
import { isConscious, rule } from "../game.ts";
import type { Square } from "../geometry.ts";
import { square, xOf, yOf } from "../geometry.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Actor } from "../traits/hooks.ts";
import { apart, canSee, foesOf, heroesIn, lineThrough } from "./field.ts";

/** The nearest hero, a 20 ft cloud round that hero, a cone or line towards that hero, or everyone in range. */
export const AREAS = ["one", "cloud", "cone", "line", "all"] as const;

/** The heroes in the fullest 20 by 20 ft patch that includes `aim`. */
function heroesInCloud(world: World, aim: Square): Hero[] {
  const covers = (left: number, top: number): Hero[] => {
    const patch = [square(left, top), square(left + 1, top), square(left, top + 1), square(left + 1, top + 1)];
    return heroesIn(world).filter((hero) => isConscious(hero) && hero.at !== null && patch.includes(hero.at));
  };
  const patches = [0, 1].flatMap((dx) => [0, 1].map((dy) => covers(xOf(aim) - dx, yOf(aim) - dy)));
  return best(patches, (heroes) => heroes.length) ?? [];
}

/** Whether `at` lies within 45 degrees of the line from `apex` to `aim`. */
function inCone(apex: Square | null, aim: Square | null, at: Square | null): boolean {
  if (apex === null || aim === null || at === null) return false;
  const [aimX, aimY] = [xOf(aim) - xOf(apex), yOf(aim) - yOf(apex)];
  const [x, y] = [xOf(at) - xOf(apex), yOf(at) - yOf(apex)];
  return aimX * x + aimY * y >= Math.abs(aimX * y - aimY * x);
}

/** On open ground nobody is nearest, so any will do. */
export function nearestOf({ game, fight, monster }: Actor, heroes: readonly Creature[]): Creature | undefined {
  return fight.open && heroes.length > 0 ? pickFrom(game.dice, heroes) : best(heroes, (hero) => -apart(monster, hero));
}

export function heroesCaught(
  actor: Actor,
  { hits, range }: { hits: (typeof AREAS)[number]; range: number },
  aim: Creature,
): Creature[] {
  const { game, fight, monster } = actor;
  const inRange = foesOf(game, fight, monster).filter((hero) => apart(monster, hero) <= range);
  if (fight.open) {
    const first = inRange.indexOf(aim);
    return [...inRange.slice(first), ...inRange.slice(0, first)].slice(
      0,
      hits === "one" ? 1 : rule(game, `open.${hits}`),
    );
  }
  if (hits === "one" || aim.at === null || monster.at === null) return [aim];
  if (hits === "cloud") return heroesInCloud(game, aim.at);
  const line = lineThrough(fight, monster.at, aim.at, range);
  if (hits === "line") return inRange.filter(({ at }) => at !== null && line.includes(at));
  if (hits === "all") return inRange;
  return inRange.filter((hero) => inCone(monster.at, aim.at, hero.at) && canSee(fight, monster, hero));
}
