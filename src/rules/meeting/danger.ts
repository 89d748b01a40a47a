import { sum } from "../../base/lists.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { isHelpless } from "../creature/conditions.ts";
import { threatOf } from "../creature/monsters.ts";
import { weightOfLevel } from "../dungeon/threat.ts";
import { standing, type World } from "../game.ts";
import type { Monster } from "../state/creatures.ts";
import { kindOf } from "../traits/registry.ts";

/** A foe that will be up again within this many rounds is rated by what it will do then. */
const SOON = 4;

const isOutForLong = (world: World, { hp, conditions }: Monster): boolean =>
  hp <= 0 || conditions.some((each) => kindOfCondition(world, each).helpless && (each.rounds ?? Infinity) > SOON);

/** The monsters' threat against the group's strength: 1 is a hard fight. */
export function dangerOf(world: World, monsters: readonly Monster[]): number {
  // Wounds count only as far as the party can see them.
  const vigour = (monster: Monster): number =>
    isOutForLong(world, monster) ? 0.2 : monster.hp * 2 > monster.maxHp ? 1 : 0.6;
  const threat = sum(monsters, (monster) => threatOf(kindOf(world, monster)) * vigour(monster));
  const able = standing(world).filter((hero) => !isHelpless(world, hero));
  const strength = sum(able, (hero) => weightOfLevel(world, hero.level) * (0.3 + (0.7 * hero.hp) / hero.maxHp));
  return Math.round((100 * threat) / Math.max(strength, 0.25)) / 100;
}
