import { entry } from "../../content/content.ts";
import type { Power } from "../../content/schema/powers.ts";
import type { Tag } from "../../content/schema/terms.ts";
import { conditionWith } from "../creature/conditions.ts";
import { applyEffect } from "../creature/effects.ts";
import { survivors } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { currentFight, type Game, heroesOf, type World } from "../game.ts";
import { beside, type Square } from "../geometry.ts";
import { required } from "../lists.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import { carried, countItem, isIdentified, kindOfItem, takeItem } from "./items.ts";

export const targetsFoes = (power: Power): boolean => ["foe", "square", "foes"].includes(power.target);

/** The squares that a power covers, if it is not aimed at one creature. */
export function areaOf(power: Power, { at }: Creature): Square[] | undefined {
  if (at === null) return undefined;
  return power.target === "foes" ? [at, ...beside(at)] : power.target === "square" ? [at] : undefined;
}

/** Everyone a power aimed at `target` could touch, nearest first. */
export function caughtBy(world: World, power: Power, target: Creature): Creature[] {
  if (power.target === "allies") return heroesOf(world).filter((hero) => !hero.dead);
  const fight = currentFight(world);
  const area = areaOf(power, target);
  if (!fight || !area) return [target];
  const caught = survivors(fight.band).filter(({ at }) => at !== null && area.includes(at));
  return caught.sort((a, b) => Number(a.at !== target.at) - Number(b.at !== target.at));
}

function release(game: Game, power: Power, user: Hero, target: Creature, cause: string, tags: Tag[]): void {
  const limit = power.limit ? game.roll(power.limit, "creatures affected") : Infinity;
  for (const creature of caughtBy(game, power, target).slice(0, limit)) {
    for (const effect of power.effects) applyEffect(game, effect, creature, { cause, by: user, tags });
  }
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

export function castSpell(game: Game, caster: Hero, spellId: string, target: Creature): void {
  const { name, power } = entry(game.content.spells, spellId);
  spendSpell(caster, spellId);
  game.emit({ type: "cast", variant: spellId, who: who(caster), target: who(target), name });
  release(game, power, caster, target, name, ["spell"]);
}

/** Uses up one of an item. Using an unknown potion makes its kind known. */
export function useItem(game: Game, user: Hero, itemKind: string, target: Creature): void {
  const item = takeItem(user.items, required(carried(user, itemKind), "the item in the pack"), 1);
  const kind = kindOfItem(game, item);
  const power = required(kind.power, "an item that can be used");
  const seen = countItem(game, item);
  const variant = targetsFoes(power)
    ? "throws"
    : kind.kind !== "potion"
      ? "applies"
      : user === target
        ? "drinks"
        : "pours";
  game.emit({ type: "use", variant, who: who(user), target: who(target), items: [seen] });
  if (!isIdentified(game, kind)) {
    game.state.identified.push(kind.id);
    game.emit({ type: "identified", look: seen.name, item: kind.name, ruling: "potions" });
  }
  release(game, power, user, target, `a ${kind.name}`, []);
}
