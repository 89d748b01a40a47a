import { collect } from "../../base/lists.ts";
import { withoutArticle } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { Hook, Influence } from "../../content/schema/influences.ts";
import type { Weapon } from "../../content/schema/powers.ts";
import type { World } from "../game.ts";
import type { Hero, Item } from "../state/creatures.ts";

export const UNARMOURED = 10;

export interface Arms extends Weapon {
  name: string;
  plus: number;
}

/** What a hero's class, talents and equipment come to. */
export interface Gear {
  /** Before Dexterity and magic other than a plus. */
  ac: number;
  melee: Arms | undefined;
  missile: Arms | undefined;
  influences: readonly Influence[];
  /** Each with the name of the talent or the item that it is part of. */
  hooks: { name: string; hook: Hook }[];
}

interface Reckoning extends Gear {
  hero: Hero;
  talents: Hero["talents"];
  from: { item: Item; plus: number | undefined }[];
}

/** Spelt out, because V8 gives each spread copy a shape of its own and every blow then pays to tell them apart. */
function armsOf(name: string, weapon: Weapon, plus: number): Arms {
  const { damage, tag, silver, missile, ammunition, returns, onHit } = weapon;
  return { name, damage, tag, silver, missile, ammunition, returns, onHit, plus: plus + (weapon.plus ?? 0) };
}

function reckon({ content }: World, hero: Hero): Reckoning {
  const from = hero.items.filter(({ equipped }) => equipped).map((item) => ({ item, plus: item.plus }));
  const influences = [entry(content.classes, hero.class).grants ?? []].flat();
  const gear: Reckoning = {
    ac: UNARMOURED,
    melee: undefined,
    missile: undefined,
    influences,
    hooks: [],
    hero,
    talents: hero.talents,
    from,
  };
  const add = (name: string, grants: Influence): void => {
    influences.push(grants);
    for (const hook of grants.on ?? []) gear.hooks.push({ name, hook });
  };
  for (const { name, grants } of collect(hero.talents ?? [], (id) => content.talents[id])) add(name, grants);
  for (const { item, plus = 0 } of from) {
    const { kind, name, ac, weapon, grants } = entry(content.items, item.kind);
    if (ac !== undefined) gear.ac -= plus + (kind === "armour" ? UNARMOURED - ac : ac);
    if (weapon) gear[weapon.missile ? "missile" : "melee"] = armsOf(withoutArticle(name), weapon, plus);
    if (grants) add(name, grants);
  }
  if (influences.some(({ bare }) => bare)) gear.ac = UNARMOURED;
  return gear;
}

function stillHolds({ from, talents }: Reckoning, hero: Hero): boolean {
  if (talents !== hero.talents) return false;
  let seen = 0;
  for (const item of hero.items) {
    if (!item.equipped) continue;
    const known = from[seen++];
    if (known?.item !== item || known.plus !== item.plus) return false;
  }
  return seen === from.length;
}

const reckonings = new WeakMap<Hero, Reckoning>();
/** One blow asks about the same hero several times over. */
let latest: Reckoning | undefined;

/** Every blow asks for this, so it is worked out again only when the hero's equipment has changed. */
export function gearOf(world: World, hero: Hero): Gear {
  if (latest?.hero !== hero) latest = reckonings.get(hero);
  if (latest && stillHolds(latest, hero)) return latest;
  latest = reckon(world, hero);
  reckonings.set(hero, latest);
  return latest;
}
