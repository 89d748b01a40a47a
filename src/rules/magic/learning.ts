import type { Spell } from "../../content/schema/powers.ts";
import { hasSkill } from "../creature/stats.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, standing } from "../game.ts";
import type { Holding } from "../party/items.ts";
import { kindOfItem, takeItem } from "../party/items.ts";
import type { Hero, Item } from "../state/creatures.ts";
import { prepare, spellOf, spellsToLearn } from "./spellbook.ts";

/** The spell takes the place of a spare copy of another at the next rest, if there is one. */
export function learn(game: Game, hero: Hero, spell: Spell, variant: EventOf<"learning">["variant"]): void {
  const alike = hero.spells
    .filter(({ id }) => spellOf(game, id).level === spell.level)
    .map((slot) => ({ slot, id: slot.next ?? slot.id }));
  const spare = alike.findLast(({ id }) => alike.filter((other) => other.id === id).length > 2);
  hero.known?.push(spell.id);
  if (spare) prepare(spare.slot, spell.id);
  game.emit({ type: "learning", variant, who: who(hero), name: spell.name, ruling: "learning" });
}

/** Whoever could learn from a book or a relic, and what. */
export function studentOf(world: World, item: Item): [Hero, Spell] | undefined {
  const { teaches } = kindOfItem(world, item);
  const casters = teaches ? standing(world).filter((hero) => hero.class === teaches) : [];
  return casters.flatMap((hero) => spellsToLearn(world, hero).map((spell): [Hero, Spell] => [hero, spell]))[0];
}

export function learnFrom(game: Game, { hero: holder, item }: Holding, [hero, spell]: [Hero, Spell]): void {
  takeItem(holder.items, item, 1);
  learn(game, hero, spell, hasSkill(game, hero, "turning") ? "relic" : "book");
}

/** A prayer that is answered teaches a priest, once on each level. */
export function learnAtShrine(game: Game): void {
  const priest = standing(game).find((hero) => hasSkill(game, hero, "turning"));
  const [spell] = priest && !game.state.level.taught ? spellsToLearn(game, priest) : [];
  if (!priest || !spell) return;
  game.state.level.taught = true;
  learn(game, priest, spell, "shrine");
}
