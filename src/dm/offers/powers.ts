import { entry } from "../../content/content.ts";
import type { CreatureEffect } from "../../content/schema/effects.ts";
import type { Power } from "../../content/schema/powers.ts";
import type { Tag } from "../../content/schema/terms.ts";
import { mean } from "../../dice/odds.ts";
import { foesOf } from "../../rules/combat/field.ts";
import { canAim } from "../../rules/combat/hero-turn.ts";
import { saveOdds } from "../../rules/creature/checks.ts";
import { conditionWith, hasCondition, isHelpless } from "../../rules/creature/conditions.ts";
import { shrugsOff } from "../../rules/creature/effects.ts";
import { isImmune } from "../../rules/creature/stats.ts";
import { currentFight, type Game, heroesOf, type World } from "../../rules/game.ts";
import { sum } from "../../rules/lists.ts";
import { countItem, isIdentified, kindOfItem } from "../../rules/party/items.ts";
import { areaOf, castSpell, caughtBy, readySpells, targetsFoes, useItem } from "../../rules/party/powers.ts";
import { markerCount } from "../../rules/party/stress.ts";
import type { Creature, Hero } from "../../rules/state/creatures.ts";
import type { Order } from "../../rules/state/fight.ts";
import type { Gist, Offer } from "../choice.ts";
import { labelOf } from "../view/creatures.ts";
import { capitalised, tallied } from "../words.ts";

/** A spell or an item that a hero could use. */
interface Means {
  kind: "cast" | "use";
  id: string;
  /** The id as the player may see it, which for an unknown potion is its look. */
  shownId: string;
  name: string;
  about: string;
  power: Power;
  known: boolean;
}

const UNKNOWN: Power = { target: "self", when: "any", effects: [] };

function meansOf(world: World, hero: Hero): Means[] {
  const fight = currentFight(world);
  const spells = readySpells(world, hero).flatMap((id): Means[] => {
    const { name, about, power, innate } = entry(world.content.spells, id);
    const spoiled = fight !== undefined && fight.queue.length > 0 && fight.struck.includes(hero.id) && !innate;
    return spoiled ? [] : [{ kind: "cast", id, shownId: id, name, about, power, known: true }];
  });
  const items = hero.items.flatMap((item): Means[] => {
    const kind = kindOfItem(world, item);
    if (!kind.power) return [];
    const known = isIdentified(world, kind);
    const seen = countItem(world, item);
    const shownId = known ? kind.id : seen.name.replaceAll(" ", "-");
    const [about, power] = known ? [kind.about, kind.power] : ["Nobody knows until it is drunk.", UNKNOWN];
    return [{ kind: "use", id: kind.id, shownId, name: capitalised(tallied(seen)), about, power, known }];
  });
  return [...spells, ...items].filter(
    ({ power }) => power.when !== (fight ? "explore" : "fight") && power.target !== "door",
  );
}

/** How much one effect can be expected to do to one creature. Zero means that it would be wasted. */
function expected(world: World, effect: CreatureEffect, target: Creature, tags: Tag[]): number {
  const unsaved = "resist" in effect && effect.resist ? 1 - saveOdds(world, target) : 1;
  if (effect.do === "damage") {
    const immune = isImmune(world, target, [...tags, ...(effect.tags ?? [])]);
    return immune ? 0 : mean(effect.dice) * (effect.half ? (1 + unsaved) / 2 : unsaved);
  }
  if (effect.do === "condition") {
    const moot = shrugsOff(world, effect, target, tags) || hasCondition(target, effect.id) || isHelpless(world, target);
    return moot ? 0 : unsaved;
  }
  if (target.side === "monsters") return 0;
  if (effect.do !== "heal") return effect.do === "remove" ? Math.min(effect.markers, markerCount(target)) : 0;
  if (conditionWith(world, target, "blocksHealing")) return effect.cures ? 1 : 0;
  return Math.min(mean(effect.dice), target.maxHp - Math.max(0, target.hp));
}

function gistOf(world: World, means: Means, target: Creature): Gist {
  const { power } = means;
  const [effect] = power.effects;
  if (!effect) return { role: "unknown", amount: 1 };
  const caught = caughtBy(world, power, target).slice(0, power.limit ? Math.round(mean(power.limit)) : undefined);
  const amount = sum(caught, (creature) => expected(world, effect, creature, means.kind === "cast" ? ["spell"] : []));
  if (effect.do === "condition") return { role: targetsFoes(power) ? "disable" : "boost", amount };
  return { role: effect.do === "damage" ? "harm" : effect.do === "heal" ? "heal" : "calm", amount };
}

function targetsFor(world: World, hero: Hero, { power }: Means): Creature[] {
  const fight = currentFight(world);
  if (power.target === "ally") return heroesOf(world).filter((ally) => !ally.dead);
  if (!targetsFoes(power)) return [hero];
  const foes = fight ? foesOf(world, fight, hero).filter((foe) => canAim(fight, hero, power, foe)) : [];
  return power.target === "foe"
    ? foes
    : foes.filter((foe, index) => foes.findIndex(({ at }) => at === foe.at) === index);
}

function carryOut(game: Game, hero: Hero, means: Means, target: Creature): void {
  const fight = currentFight(game);
  const order: Order =
    means.kind === "cast"
      ? { kind: "cast", spell: means.id, target: target.id }
      : { kind: "use", item: means.id, target: target.id };
  if (fight) fight.orders[hero.id] = order;
  else (means.kind === "cast" ? castSpell : useItem)(game, hero, means.id, target);
}

/** A hero's spells and usable items, on each target they could help or harm. In a fight they become orders. */
export function* powerOffers(world: World, hero: Hero): Generator<Offer> {
  for (const means of meansOf(world, hero)) {
    for (const target of targetsFor(world, hero, means)) {
      const gist = gistOf(world, means, target);
      const hostile = targetsFoes(means.power);
      if (!hostile && (gist.amount === 0 || gist.role === "harm")) continue;
      const caught = caughtBy(world, means.power, target).length;
      const whom = means.power.target === "allies" ? "everyone" : labelOf(world, target);
      const reach = hostile && caught > 1 ? ` and ${caught - 1} more` : "";
      yield {
        id: `${means.kind}:${hero.id}:${means.shownId}:${target.id}`,
        kind: means.kind,
        menu: [means.kind === "cast" ? "Cast a spell" : "Use an item", `${hero.name}: ${means.name}`],
        label: `${hostile ? "At" : "On"} ${whom}${reach}`,
        note: gist.amount === 0 ? "It would do nothing." : means.about,
        about: means.about,
        area: areaOf(means.power, target),
        gist,
        hero: hero.id,
        target: target.id,
        resolve: (game) => carryOut(game, hero, means, target),
      };
    }
  }
}
