import { sum } from "../../base/lists.ts";
import type { Power } from "../../content/schema/powers.ts";
import type { Tag } from "../../content/schema/terms.ts";
import { mean } from "../../dice/odds.ts";
import { giveOrder } from "../combat/orders.ts";
import type { Gist } from "../effects/hooks.ts";
import { verbOf } from "../effects/registry.ts";
import { currentFight, type Game, rule, type World } from "../game.ts";
import { canUse } from "../party/equipment.ts";
import { isIdentified, kindOfItem } from "../party/items.ts";
import type { Creature, Hero, Item } from "../state/creatures.ts";
import type { OrderOf } from "../state/fight.ts";
import { caughtBy, friendsCaught, targetsFoes } from "./aiming.ts";
import { castSpell, castsSpells, powerOf, useItem } from "./casting.ts";
import { readySpells, spellOf } from "./spellbook.ts";
import { UTILITIES } from "./utility.ts";

/** A spell or an item that a hero could use, with the power that the party takes it to have. */
export type Means = { power: Power; level: number; tags: Tag[] } & ({ spell: string } | { item: Item });

const UNKNOWN: Power = { target: "self", when: "any", effects: [] };

function seemingPower(world: World, item: Item): Power | undefined {
  const known = isIdentified(world, kindOfItem(world, item));
  if (known) return powerOf(world, item);
  if (item.spell !== undefined) return spellOf(world, item.spell).power;
  return powerOf(world, item) && UNKNOWN;
}

/** Everything that a hero could cast or use, at a door or anywhere else. */
export function meansOf(world: World, hero: Hero): Means[] {
  const fight = currentFight(world);
  const spoiled = fight !== undefined && fight.queue.length > 0 && fight.struck.includes(hero.id);
  const means: Means[] = [];
  for (const spell of hero.spells.length > 0 ? readySpells(world, hero) : []) {
    const { power, innate } = spellOf(world, spell);
    if (innate || !spoiled) means.push({ spell, power, level: hero.level, tags: ["spell"] });
  }
  for (const item of hero.items) {
    const kind = kindOfItem(world, item);
    if (!kind.power && item.spell === undefined) continue;
    const atHand = kind.kind === "weapon" || kind.wornOn ? item.equipped : canUse(hero, kind);
    const power = atHand && item.charges !== 0 && seemingPower(world, item);
    const twin = means.some(
      (other) => "item" in other && other.item.kind === item.kind && other.item.spell === item.spell,
    );
    if (power && !twin)
      means.push({
        item,
        power,
        level: rule(world, "magic.item-level"),
        tags: castsSpells(world, item) ? ["spell"] : [],
      });
  }
  return means.filter(({ power }) => power.when !== (fight ? "explore" : "fight"));
}

export const orderToUse = (means: Means, target: Creature): OrderOf<"cast" | "use"> =>
  "spell" in means
    ? { kind: "cast", spell: means.spell, target: target.id }
    : { kind: "use", item: means.item.kind, ...(means.item.spell && { spell: means.item.spell }), target: target.id };

/** In a fight it becomes an order, and otherwise it is done at once. */
export function carryOut(game: Game, hero: Hero, means: Means, target: Creature): void {
  const fight = currentFight(game);
  const risking = friendsCaught(game, means.power, hero, target).map(({ id }) => id);
  if (fight) giveOrder(fight, hero, { ...orderToUse(means, target), ...(risking.length > 0 && { risking }) });
  else if ("spell" in means) castSpell(game, hero, means.spell, target);
  else useItem(game, hero, means.item, target);
}

export function gistOf(world: World, hero: Hero, means: Means, target: Creature): Gist {
  const { power } = means;
  const [effect] = power.effects;
  if (power.works) return { role: power.works, amount: UTILITIES[power.works].worth(world) };
  if (!effect) return { role: power.target === "door" ? "open" : "unknown", amount: 1 };
  const caught = caughtBy(world, power, hero, target).slice(0, power.limit ? Math.round(mean(power.limit)) : undefined);
  const { role = "calm", expect } = verbOf(effect);
  const amount = sum(caught, (creature) => expect?.(world, effect, creature, means) ?? 0);
  return { role: role === "disable" && !targetsFoes(power) ? "boost" : role, amount };
}
