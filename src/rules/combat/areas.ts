import { best, sum } from "../../base/lists.ts";
import { pickFrom } from "../../dice/stream.ts";
import type { World } from "../game.ts";
import { rule, standing } from "../game.ts";
import type { Square } from "../geometry.ts";
import { square, xOf, yOf } from "../geometry.ts";
import type { Creature } from "../state/creatures.ts";
import type { Actor, Schemer, Shape } from "../traits/hooks.ts";
import { apart, canSee, foesOf, lineThrough, onField } from "./field.ts";

/** The nearest hero, a 20 ft cloud round that hero, a cone or line towards that hero, or everyone in range. */
export const AREAS = ["one", "cloud", "cone", "line", "all"] as const;

/** The 20 by 20 ft patch that includes `aim` and holds most heroes. */
function cloudOn(world: World, aim: Square): Square[] {
  const patch = (left: number, top: number): Square[] =>
    [0, 1].flatMap((dx) => [0, 1].map((dy) => square(left + dx, top + dy)));
  const patches = [0, 1].flatMap((dx) => [0, 1].map((dy) => patch(xOf(aim) - dx, yOf(aim) - dy)));
  return (
    best(patches, (squares) => sum(standing(world), ({ at }) => Number(at !== null && squares.includes(at)))) ?? []
  );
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

export function heroesCaught(actor: Actor, { hits, range }: Shape, aim: Creature): Creature[] {
  const { game, fight, monster } = actor;
  const inRange = foesOf(game, fight, monster).filter((hero) => apart(monster, hero) <= range);
  if (fight.open) {
    const first = inRange.indexOf(aim);
    return [...inRange.slice(first), ...inRange.slice(0, first)].slice(
      0,
      hits === "one" ? 1 : rule(game, `open.${hits}`),
    );
  }
  // What was wound up for falls where it was shown, on whoever is still there.
  const area = fight.intents[monster.id]?.area ?? squaresCovered(actor, { hits, range }, aim);
  return area ? foesOf(game, fight, monster).filter(({ at }) => at !== null && area.includes(at)) : [aim];
}

/** The ground that a power would cover, unless it is for one hero alone. */
export function squaresCovered(
  { game, fight, monster }: Schemer,
  { hits, range }: Shape,
  aim: Creature,
): Square[] | undefined {
  if (hits === "one" || aim.at === null || monster.at === null) return undefined;
  if (hits === "cloud") return cloudOn(game, aim.at).filter((at) => onField(fight, at));
  const near = (hits === "line" ? lineThrough(fight, monster.at, aim.at, range) : fight.field).filter(
    (at) => at !== monster.at && apart(monster, { at }) <= range,
  );
  return hits === "cone" ? near.filter((at) => inCone(monster.at, aim.at, at) && canSee(fight, monster, { at })) : near;
}
