import { sum } from "../../base/lists.ts";
import type { Influence } from "../../content/schema/influences.ts";
import type { ItemKind, PLACES_WORN } from "../../content/schema/powers.ts";
import { mean } from "../../dice/odds.ts";
import { UNARMOURED } from "../creature/gear.ts";
import { classOf, hangsBack, hasSkill, modifierOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import type { Hero, Item } from "../state/creatures.ts";
import { addItem, countItem, identify, isIdentified, isKnown, kindOfItem, takeItem } from "./items.ts";

export type Slot = "melee" | "missile" | "armour" | "shield" | (typeof PLACES_WORN)[number];

export function slotOf(kind: ItemKind): Slot | undefined {
  if (kind.kind === "weapon") return kind.weapon?.missile ? "missile" : "melee";
  return kind.kind === "armour" || kind.kind === "shield" ? kind.kind : kind.wornOn;
}

export const canUse = (hero: Hero, { usedBy, spellOf }: ItemKind): boolean =>
  (usedBy?.includes(hero.class) ?? true) && (spellOf ?? hero.class) === hero.class;

export const equipped = (world: World, hero: Hero, slot: Slot): Item | undefined =>
  hero.items.find((item) => item.equipped && slotOf(kindOfItem(world, item)) === slot);

/** What would have to come off to make room. */
export function displacedBy(world: World, hero: Hero, kind: ItemKind): Item | undefined {
  const slot = slotOf(kind);
  return slot === undefined || slot === "belt" || slot === "rein" ? undefined : equipped(world, hero, slot);
}

const isCursed = (world: World, item: Item): boolean => kindOfItem(world, item).cursed === true || (item.plus ?? 0) < 0;

/** A cursed thing cannot be taken off, given away or dropped. */
export const isStuck = (world: World, item: Item): boolean => item.equipped === true && isCursed(world, item);

export function canEquip(world: World, hero: Hero, kind: ItemKind): boolean {
  const { weapons, bestArmour, shields } = classOf(world, hero);
  const current = displacedBy(world, hero, kind);
  if (current && isStuck(world, current)) return false;
  if (kind.kind === "shield") return shields;
  if (kind.kind === "armour") return (kind.ac ?? 0) >= bestArmour;
  if (kind.kind !== "weapon") return kind.wornOn !== undefined;
  return weapons === "any" || (weapons === "blunt" ? kind.weapon?.tag === "blunt" : kind.weapon?.light === true);
}

/** A rough worth, in points of armour class, that is enough to say who should have a thing. */
function meritOf(world: World, hero: Hero, grants: Influence): number {
  const { ac = 0, save = 0, stealth = 0, strength, scores = {} } = grants;
  const { hitDie } = classOf(world, hero);
  const brawn = strength ? ((modifierOf(strength) - modifierOf(hero.scores.str)) * hitDie) / 4 : 0;
  const wits = sum(Object.keys(scores) as (keyof Hero["scores"])[], (ability) => hero.scores[ability] / 20);
  return 1 + hitDie / 100 - ac + save / 2 + brawn + wits + (hasSkill(world, hero, "stealth") ? stealth : 0);
}

/** As the party judges it: what has not been tried is taken to be a little better than plain. */
function merit(world: World, hero: Hero, item: Item): number {
  const kind = kindOfItem(world, item);
  if (isKnown(world, item) && isCursed(world, item)) return -1;
  const { weapon, ac, grants } = kind;
  const known = isIdentified(world, kind);
  const plus = item.untried || !known ? 1 : (item.plus ?? 0) + (weapon?.plus ?? 0);
  const magic = grants && known ? meritOf(world, hero, grants) : 0;
  // A weapon's plus counts twice: to hit, and to damage.
  if (weapon)
    return mean(weapon.damage) + 2 * plus + magic + (known && weapon.onHit ? 2 : 0) + (weapon.silver ? 0.5 : 0);
  return (ac === undefined ? 0 : kind.kind === "armour" ? UNARMOURED - ac : ac) + plus + magic;
}

/** A hero fights mostly at one range, so a better weapon for the other is worth only this share of its merit. */
const SIDEARM = 0.25;

/** The share of a thing's merit that a hero would get. A thief, who closes in to backstab, has more use for a blade. */
function useMadeOf(world: World, hero: Hero, { weapon }: ItemKind): number {
  if (!weapon || (weapon.missile === true) === hangsBack(world, hero)) return 1;
  return hasSkill(world, hero, "backstab") ? 2 * SIDEARM : SIDEARM;
}

/** How much better off a hero would be with this in place of what they have. */
export function improvement(world: World, hero: Hero, item: Item): number {
  const kind = kindOfItem(world, item);
  if (!canEquip(world, hero, kind)) return 0;
  const current = displacedBy(world, hero, kind);
  const gain = merit(world, hero, item) - (current ? merit(world, hero, current) : 0);
  return gain * useMadeOf(world, hero, kind);
}

/** Wears or wields one of a stack in the hero's pack. Returns what it replaced, now back in the pack. */
export function equip(world: World, hero: Hero, stack: Item): Item | undefined {
  const previous = displacedBy(world, hero, kindOfItem(world, stack));
  hero.items.push({ ...takeItem(hero.items, stack, 1), equipped: true });
  return previous && addItem(hero.items, takeItem(hero.items, previous));
}

export const feelCurse = (game: Game, hero: Hero, item: Item): void =>
  game.emit({ type: "gear", variant: "cursed", who: who(hero), items: [countItem(game, item)], ruling: "curses" });

/** Equips a thing in play, which shows what it is. Returns what it replaced. */
export function putOn(game: Game, hero: Hero, stack: Item): Item | undefined {
  const items = [countItem(game, { ...stack, count: 1 })];
  const replaced = equip(game, hero, stack);
  const worn = hero.items.findLast((item) => item.equipped && item.kind === stack.kind) ?? stack;
  if (isKnown(game, worn) || !isCursed(game, worn))
    game.emit({ type: "gear", variant: "equipped", who: who(hero), items });
  identify(game, worn);
  if (isCursed(game, worn)) feelCurse(game, hero, worn);
  return replaced;
}

/** Puts something in a hero's pack, or straight to use if it is known to be sound and the hero has nothing of its sort. */
export function receive(world: World, hero: Hero, item: Item): void {
  const stack = addItem(hero.items, item);
  const vacant = !displacedBy(world, hero, kindOfItem(world, item));
  if (vacant && !kindOfItem(world, item).find && isKnown(world, item) && improvement(world, hero, item) > 0)
    equip(world, hero, stack);
}

/** Cursed gear crumbles, and the hero takes up the best of whatever is in the pack. */
export function liftCurses(game: Game, hero: Hero): void {
  for (const item of hero.items.filter((worn) => isStuck(game, worn))) {
    takeItem(hero.items, item);
    game.emit({ type: "working", variant: "curse-lifted", who: who(hero), ruling: "curses" });
    for (const spare of hero.items.filter((other) => !other.equipped && isKnown(game, other))) {
      if (improvement(game, hero, spare) > 0) equip(game, hero, spare);
    }
  }
}
