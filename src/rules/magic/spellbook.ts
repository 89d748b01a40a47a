import { required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Spell } from "../../content/schema/powers.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import { conditionWith } from "../creature/conditions.ts";
import { classOf } from "../creature/stats.ts";
import type { World } from "../game.ts";
import type { Hero } from "../state/creatures.ts";

export const spellOf = (world: World, id: string): Spell => entry(world.content.spells, id);

const spellsOfClass = ({ content }: World, hero: Hero, level: number): Spell[] =>
  Object.values(content.spells).filter((spell) => spell.class === hero.class && spell.level === level && !spell.innate);

/** The spells of a level that a hero knows, and so can memorise. */
export const spellsFor = (world: World, hero: Hero, level: number): Spell[] =>
  spellsOfClass(world, hero, level).filter(({ id }) => hero.known?.includes(id) ?? true);

/** The spells that a hero has a slot for and does not know, in the order that they would be come by. */
export function spellsToLearn(world: World, hero: Hero): Spell[] {
  const slots = hero.known ? (classOf(world, hero).slots?.slice(0, hero.level).at(-1) ?? []) : [];
  const all = slots.flatMap((_, index) => spellsOfClass(world, hero, index + 1));
  return shuffled(openStream(world.state.setup.seed, "spells", hero.id), all).filter(
    ({ id }) => !hero.known?.includes(id),
  );
}

/** Gives a hero as many spells of each level as the class allows. New slots take the class's spells in turn. */
export function fitSlots(world: World, hero: Hero): void {
  const slots = classOf(world, hero).slots?.slice(0, hero.level).at(-1);
  if (!slots) return;
  const gifts = hero.spells.filter(({ id }) => spellOf(world, id).innate);
  const memorised = slots.flatMap((count, index) => {
    const kept = hero.spells.filter((slot) => !gifts.includes(slot) && spellOf(world, slot.id).level === index + 1);
    // A new level of spell comes with the first of them.
    if (spellsFor(world, hero, index + 1).length === 0)
      hero.known?.push(
        ...spellsOfClass(world, hero, index + 1)
          .slice(0, 1)
          .map(({ id }) => id),
      );
    const known = spellsFor(world, hero, index + 1);
    return Array.from({ length: count }, (_, place) => {
      return kept[place] ?? { id: required(known[place % known.length], "a spell of each level").id, spent: false };
    });
  });
  hero.spells = [...memorised, ...gifts];
}

export function prepare(slot: Hero["spells"][number], spell: string): void {
  if (spell === slot.id) delete slot.next;
  else slot.next = spell;
}

/** After a night's rest every slot is full again, with whatever was chosen for it. */
export function memorise(hero: Hero): void {
  hero.spells = hero.spells.map(({ id, next = id }) => ({ id: next, spent: false }));
}

/** The different spells that a hero still has memorised. */
export function readySpells(world: World, hero: Hero): string[] {
  return conditionWith(world, hero, "mute")
    ? []
    : [...new Set(hero.spells.filter((spell) => !spell.spent).map((spell) => spell.id))];
}

export function spendSpell(caster: Hero, spellId: string): void {
  required(
    caster.spells.find(({ id, spent }) => id === spellId && !spent),
    "a memorised spell",
  ).spent = true;
}
