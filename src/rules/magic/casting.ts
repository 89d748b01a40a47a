import { required } from "../../base/lists.ts";
import type { Power } from "../../content/schema/powers.ts";
import type { Source } from "../creature/source.ts";
import { applyEffect } from "../effects/registry.ts";
import { type EventOf, who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { rule } from "../game.ts";
import { countItem, identify, kindOfItem, takeItem } from "../party/items.ts";
import type { Creature, Hero, Item } from "../state/creatures.ts";
import { spring } from "../talents/hooks.ts";
import { caughtBy, friendsCaught, targetsFoes } from "./aiming.ts";
import { spellOf, spendSpell } from "./spellbook.ts";
import { UTILITIES } from "./utility.ts";

/** What using an item really does, whatever it passes for. */
export const powerOf = (world: World, item: Item): Power | undefined =>
  kindOfItem(world, item).power ?? (item.spell === undefined ? undefined : spellOf(world, item.spell).power);

/** Wands and scrolls count as spells against whatever is proof against those. */
export const castsSpells = (world: World, item: Item): boolean =>
  ["wand", "scroll"].includes(kindOfItem(world, item).kind);

function release(game: Game, power: Power, user: Hero, target: Creature, source: Source): void {
  if (power.works) UTILITIES[power.works].work(game, user);
  if (targetsFoes(power) && target.side === "party") {
    game.emit({ type: "note", key: "spent-on-the-wall", who: who(user) });
    return;
  }
  const limit = power.limit ? game.roll(power.limit, "creatures affected") : Infinity;
  // Foes come first, so that a spell with a limit reaches friends only with what is left over.
  const caught = [...caughtBy(game, power, user, target), ...friendsCaught(game, power, user, target)];
  for (const creature of caught.slice(0, limit)) {
    for (const effect of power.effects) applyEffect(game, effect, creature, source);
  }
}

export function castSpell(game: Game, caster: Hero, spellId: string, target: Creature): void {
  const { name, power } = spellOf(game, spellId);
  spendSpell(caster, spellId);
  game.emit({ type: "cast", variant: spellId, who: who(caster), target: who(target), name });
  release(game, power, caster, target, { cause: name, by: caster, tags: ["spell"], level: caster.level });
  spring(game, caster, "cast", target);
}

function mannerOf(world: World, item: Item, power: Power, onSelf: boolean): EventOf<"use">["variant"] {
  const { kind } = kindOfItem(world, item);
  if (kind === "potion") return onSelf ? "drinks" : "pours";
  if (kind === "supply") return targetsFoes(power) ? "throws" : "applies";
  return kind === "scroll" ? "reads" : "invokes";
}

/** Uses up a charge, or else the thing itself. Only what can be worn outlasts its last charge. */
function expend(game: Game, user: Hero, item: Item): void {
  if (item.charges !== undefined) item.charges -= 1;
  if (item.charges === undefined) takeItem(user.items, item, 1);
  else if (item.charges === 0) {
    game.emit({ type: "gear", variant: "spent", who: who(user), items: [countItem(game, item)], ruling: "charges" });
    if (!item.equipped) takeItem(user.items, item);
  }
}

/** Using an unknown thing makes its kind known. */
export function useItem(game: Game, user: Hero, item: Item, target: Creature): void {
  const power = required(powerOf(game, item), "an item that can be used");
  const items = [countItem(game, { ...item, count: 1 })];
  game.emit({
    type: "use",
    variant: mannerOf(game, item, power, user === target),
    who: who(user),
    target: who(target),
    items,
  });
  identify(game, item);
  const source = {
    cause: `a ${countItem(game, item).name}`,
    by: user,
    tags: castsSpells(game, item) ? (["spell"] as const) : [],
    level: rule(game, "magic.item-level"),
  };
  release(game, power, user, power.target === "self" ? user : target, source);
  expend(game, user, item);
}
