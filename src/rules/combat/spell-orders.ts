import { best } from "../../base/lists.ts";
import { withoutArticle } from "../../base/words.ts";
import { isGone } from "../creature/harm.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import { canAim, friendsCaught, targetsFoes } from "../magic/aiming.ts";
import type { Means } from "../magic/appraisal.ts";
import { gistOf } from "../magic/appraisal.ts";
import { castSpell, castsSpells, powerOf, useItem } from "../magic/casting.ts";
import { readySpells, spellOf } from "../magic/spellbook.ts";
import { countItem, isKnown } from "../party/items.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Fight, OrderOf } from "../state/fight.ts";
import { apart, creatureById, foesOf } from "./field.ts";

/** The target of a spell or item. If the chosen foe is gone, the nearest that it would work on will do, unless that would catch more friends. */
function aim(world: World, fight: Fight, hero: Hero, means: Means, id: string): Creature | undefined {
  const { power } = means;
  const chosen = creatureById(world, fight, id);
  if (!targetsFoes(power)) return chosen && !isGone(chosen) ? chosen : undefined;
  const order = fight.orders[hero.id];
  const risked = (order && "risking" in order && order.risking) || [];
  // Nobody can tell that an untried thing would do nothing.
  const untried = "item" in means && !isKnown(world, means.item);
  const foes = foesOf(world, fight, hero).filter(
    (foe) =>
      canAim(fight, hero, power, foe) &&
      (untried || gistOf(world, hero, means, foe).amount > 0) &&
      friendsCaught(world, power, hero, foe).every((friend) => risked.includes(friend.id)),
  );
  return foes.find((foe) => foe === chosen) ?? best(foes, (foe) => -apart(hero, foe));
}

const holdBack = (game: Game, hero: Hero, thing: string): void =>
  game.emit({ type: "tactic", variant: "kept", who: who(hero), thing, ruling: "areas" });

export function castOrdered(game: Game, fight: Fight, hero: Hero, { spell, target: id }: OrderOf<"cast">): void {
  if (!readySpells(game, hero).includes(spell)) return;
  const { power, name } = spellOf(game, spell);
  const target = aim(game, fight, hero, { spell, power, level: hero.level, tags: ["spell"] }, id);
  if (target) castSpell(game, hero, spell, target);
  else holdBack(game, hero, name);
}

export function useOrdered(game: Game, fight: Fight, hero: Hero, order: OrderOf<"use">): void {
  const item = hero.items.find(
    ({ kind, spell, charges }) => kind === order.item && spell === order.spell && charges !== 0,
  );
  const power = item && powerOf(game, item);
  if (!item || !power) return;
  // A thing may not be what it seemed, so one that turns out not to be for foes falls on its user.
  const mark = !targetsFoes(power) && !game.state.heroes[order.target] ? hero.id : order.target;
  const means: Means = {
    item,
    power,
    level: rule(game, "magic.item-level"),
    tags: castsSpells(game, item) ? ["spell"] : [],
  };
  const aimed = aim(game, fight, hero, means, mark);
  if (aimed) useItem(game, hero, item, aimed);
  else holdBack(game, hero, `the ${withoutArticle(countItem(game, item).name)}`);
}
