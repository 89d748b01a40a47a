import { entry } from "../../content/content.ts";
import type { Weapon } from "../../content/schema/powers.ts";
import { classOf } from "../creature/stats.ts";
import type { World } from "../game.ts";
import { required } from "../lists.ts";
import { equipped } from "../party/equipment.ts";
import { carried, kindOfItem } from "../party/items.ts";
import type { Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";

export type Arms = Weapon & { name: string; plus?: number };

const FISTS: Arms = { name: "fists", damage: "1d2", tag: "blunt" };

/** The weapon a hero has for a job, if it is there and has something to shoot. */
export function weaponOf(world: World, hero: Hero, slot: "melee" | "missile"): Arms | undefined {
  const item = equipped(world, hero, slot);
  const kind = item && kindOfItem(world, item);
  if (!kind?.weapon || (kind.weapon.ammunition && !carried(hero, kind.weapon.ammunition))) return undefined;
  const shot = kind.weapon.ammunition ? carried(hero, kind.weapon.ammunition) : undefined;
  return { ...kind.weapon, name: kind.name, plus: (item?.plus ?? 0) + (shot?.plus ?? 0) };
}

export const meleeWeapon = (world: World, hero: Hero): Arms => weaponOf(world, hero, "melee") ?? FISTS;

export function torchWeapon(world: World): Arms {
  const { weapon, name } = entry(world.content.items, "torch");
  return { ...required(weapon, "a torch that can be swung"), name };
}

const FRAIL_HIT_DIE = 6;

/** Thieves and wizards hang back and shoot. One who has had to draw steel keeps it, unless too frail to use it. */
export function favoursShooting(world: World, fight: Fight, hero: Hero): boolean {
  const inHand = fight.inHand[hero.id];
  const { hitDie } = classOf(world, hero);
  const inclined = inHand === "missile" || (inHand === "melee" ? hitDie < FRAIL_HIT_DIE : hitDie <= FRAIL_HIT_DIE);
  return inclined && weaponOf(world, hero, "missile") !== undefined;
}
