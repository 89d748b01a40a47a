import { sum } from "../../base/lists.ts";
import type { CreatureEffect } from "../../content/schema/effects.ts";
import type { Power } from "../../content/schema/powers.ts";
import type { Tag } from "../../content/schema/terms.ts";
import { mean } from "../../dice/odds.ts";
import { saveOdds } from "../creature/checks.ts";
import { conditionWith, hasCondition, isFreeToAct } from "../creature/conditions.ts";
import { passesBy, shrugsOff, timesRolled } from "../creature/effects.ts";
import { isResistant } from "../creature/stats.ts";
import { currentFight, type Game, rule, type World } from "../game.ts";
import { canUse, isStuck } from "../party/equipment.ts";
import { isIdentified, kindOfItem } from "../party/items.ts";
import { markerCount } from "../pressure/stress.ts";
import type { Creature, Hero, Item } from "../state/creatures.ts";
import type { Order } from "../state/fight.ts";
import { hookOf } from "../traits/registry.ts";
import { caughtBy, targetsFoes } from "./aiming.ts";
import { castSpell, castsSpells, powerOf, useItem } from "./casting.ts";
import { readySpells, spellOf } from "./spellbook.ts";
import { UTILITIES } from "./utility.ts";

/** A spell or an item that a hero could use, with the power that the party takes it to have. */
export type Means = { power: Power; level: number; tags: Tag[] } & ({ spell: string } | { item: Item });

/** What a spell or item is for, and how much of it to expect. */
export interface Gist {
  role:
    | "heal"
    | "harm"
    | "disable"
    | "boost"
    | "calm"
    | "cleanse"
    | "open"
    | "unknown"
    | "wear"
    | NonNullable<Power["works"]>;
  /** Hit points healed or dealt, or the number of creatures likely to be affected. */
  amount: number;
}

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

export const orderToUse = (means: Means, target: Creature): Order =>
  "spell" in means
    ? { kind: "cast", spell: means.spell, target: target.id }
    : { kind: "use", item: means.item.kind, ...(means.item.spell && { spell: means.item.spell }), target: target.id };

/** In a fight it becomes an order, and otherwise it is done at once. */
export function carryOut(game: Game, hero: Hero, means: Means, target: Creature): void {
  const fight = currentFight(game);
  if (fight) fight.orders[hero.id] = orderToUse(means, target);
  else if ("spell" in means) castSpell(game, hero, means.spell, target);
  else useItem(game, hero, means.item, target);
}

function expectedHelp(world: World, effect: CreatureEffect, hero: Hero, level: number): number {
  if (effect.do === "remove") return Math.min(effect.markers, markerCount(hero));
  if (effect.do === "cleanse") {
    const stuck = effect.curses ? hero.items.filter((item) => isStuck(world, item)).length : 0;
    return stuck + effect.conditions.filter((id) => hasCondition(hero, id)).length;
  }
  if (effect.do !== "heal") return 0;
  if (conditionWith(world, hero, "blocksHealing")) return effect.cures ? 1 : 0;
  return Math.min(mean(effect.dice) * timesRolled(effect, level), hero.maxHp - Math.max(0, hero.hp));
}

/** How much one effect can be expected to do to one creature. Zero means that it would be wasted. */
function expected(world: World, effect: CreatureEffect, target: Creature, { level, tags }: Means): number {
  if (effect.do !== "damage" && effect.do !== "condition" && effect.do !== "slay")
    return target.side === "party" ? expectedHelp(world, effect, target, level) : 0;
  if (passesBy(world, effect, target) || shrugsOff(world, effect, target, tags)) return 0;
  const unsaved = effect.resist ? 1 - saveOdds(world, target, effect.bonus) : 1;
  if (effect.do === "slay") return unsaved;
  if (effect.do === "condition") return hasCondition(target, effect.id) || !isFreeToAct(world, target) ? 0 : unsaved;
  if (hookOf(world, target, "wastes")?.(effect.tags ?? [])) return 0;
  const share = (effect.half ? (1 + unsaved) / 2 : unsaved) / (isResistant(world, target, effect.tags ?? []) ? 2 : 1);
  return mean(effect.dice) * timesRolled(effect, level) * share;
}

export function gistOf(world: World, hero: Hero, means: Means, target: Creature): Gist {
  const { power } = means;
  const [effect] = power.effects;
  if (power.works) return { role: power.works, amount: UTILITIES[power.works].worth(world) };
  if (!effect) return { role: power.target === "door" ? "open" : "unknown", amount: 1 };
  const caught = caughtBy(world, power, hero, target).slice(0, power.limit ? Math.round(mean(power.limit)) : undefined);
  const amount = sum(caught, (creature) => expected(world, effect, creature, means));
  if (effect.do === "condition" || effect.do === "slay")
    return { role: targetsFoes(power) ? "disable" : "boost", amount };
  return {
    role: effect.do === "damage" ? "harm" : effect.do === "heal" || effect.do === "cleanse" ? effect.do : "calm",
    amount,
  };
}
