import { required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Tag } from "../../content/schema/terms.ts";
import { conditionWith } from "../creature/conditions.ts";
import { type Arms, gearOf } from "../creature/gear.ts";
import { classOf, FRAIL_HIT_DIE, hangsBack, hasSkill } from "../creature/stats.ts";
import type { World } from "../game.ts";
import { carried } from "../party/items.ts";
import type { Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";

const FISTS: Arms = { name: "fists", damage: "1d2", tag: "blunt", plus: 0 };

/** The hero's missile weapon, if there is one and it has something to shoot. */
export function missileWeapon(world: World, hero: Hero): Arms | undefined {
  const { missile } = gearOf(world, hero);
  if (!missile?.ammunition) return missile;
  const shot = carried(hero, missile.ammunition);
  return shot && (shot.plus ? { ...missile, plus: missile.plus + shot.plus } : missile);
}

export const meleeWeapon = (world: World, hero: Hero): Arms => gearOf(world, hero).melee ?? FISTS;

export function torchWeapon(world: World): Arms {
  const { weapon, name } = entry(world.content.items, "torch");
  return { ...required(weapon, "a torch that can be swung"), name, plus: 0 };
}

export const isStalking = (world: World, hero: Hero): boolean =>
  conditionWith(world, hero, "unseen") !== undefined && hasSkill(world, hero, "backstab");

/** One who hangs back but has had to draw steel keeps it, unless too frail to use it. */
export function favoursShooting(world: World, fight: Fight, hero: Hero): boolean {
  if (!missileWeapon(world, hero) || isStalking(world, hero)) return false;
  const inHand = fight.inHand[hero.id];
  if (inHand === "melee") return classOf(world, hero).hitDie < FRAIL_HIT_DIE;
  return inHand === "missile" || (hero.habit ? hero.habit !== "close" : hangsBack(world, hero));
}

/** What a weapon's blow counts as, against immunities. */
export const tagsOf = ({ tag, silver }: Arms): Tag[] => (silver ? [tag, "silver"] : [tag]);
