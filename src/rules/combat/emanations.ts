import { best } from "../../base/lists.ts";
import type { CreatureEffect } from "../../content/schema/effects.ts";
import { pickFrom } from "../../dice/stream.ts";
import { hasCondition } from "../creature/conditions.ts";
import { applyEffect } from "../creature/effects.ts";
import type { TraitOf } from "../creature/monsters.ts";
import { levelOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import { isConscious, queueEffects, rule, type World } from "../game.ts";
import { type Square, square, xOf, yOf } from "../geometry.ts";
import { isLit } from "../light.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import { type Actor, type Behaviours, quarry, THIS_FIGHT } from "./actor.ts";
import { apart, canSee, foesOf, heroesIn, lineThrough } from "./field.ts";

/** The heroes in the fullest 20 by 20 ft patch that includes `aim`. */
function heroesInCloud(world: World, aim: Square): Hero[] {
  const covers = (left: number, top: number): Hero[] => {
    const patch = [square(left, top), square(left + 1, top), square(left, top + 1), square(left + 1, top + 1)];
    return heroesIn(world).filter((hero) => isConscious(hero) && hero.at !== null && patch.includes(hero.at));
  };
  const patches = [0, 1].flatMap((dx) => [0, 1].map((dy) => covers(xOf(aim) - dx, yOf(aim) - dy)));
  return best(patches, (heroes) => heroes.length) ?? [];
}

/** Whether `at` lies within 45 degrees of the line from `apex` to `aim`. */
function inCone(apex: Square | null, aim: Square | null, at: Square | null): boolean {
  if (apex === null || aim === null || at === null) return false;
  const [aimX, aimY] = [xOf(aim) - xOf(apex), yOf(aim) - yOf(apex)];
  const [x, y] = [xOf(at) - xOf(apex), yOf(at) - yOf(apex)];
  return aimX * x + aimY * y >= Math.abs(aimX * y - aimY * x);
}

function afflict(
  { game, monster }: Actor,
  victims: readonly Creature[],
  effects: readonly CreatureEffect[],
  times = 1,
): void {
  const source = { cause: monster.name, by: monster, tags: [], times };
  for (const victim of victims) for (const effect of effects) applyEffect(game, effect, victim, source);
}

/** On open ground nobody is nearest, so any will do. */
function nearest({ game, fight, monster }: Actor, heroes: readonly Creature[]): Creature | undefined {
  return fight.open && heroes.length > 0 ? pickFrom(game.dice, heroes) : best(heroes, (hero) => -apart(monster, hero));
}

function caughtBy(
  actor: Actor,
  { hits, range }: Pick<TraitOf<"unleashes">, "hits" | "range">,
  aim: Creature,
): Creature[] {
  const { game, fight, monster } = actor;
  const inRange = foesOf(game, fight, monster).filter((hero) => apart(monster, hero) <= range);
  if (fight.open) {
    const first = inRange.indexOf(aim);
    return [...inRange.slice(first), ...inRange.slice(0, first)].slice(
      0,
      hits === "one" ? 1 : rule(game, `open.${hits}`),
    );
  }
  if (hits === "one" || aim.at === null || monster.at === null) return [aim];
  if (hits === "cloud") return heroesInCloud(game, aim.at);
  const line = lineThrough(fight, monster.at, aim.at, range);
  if (hits === "line") return inRange.filter(({ at }) => at !== null && line.includes(at));
  if (hits === "all") return inRange;
  return inRange.filter((hero) => inCone(monster.at, aim.at, hero.at) && canSee(fight, monster, hero));
}

/** No monster wastes a spell of sleep on a hero who is too great for it. */
function isWasted(world: World, [effect]: readonly CreatureEffect[], hero: Creature): boolean {
  return effect !== undefined && "maxHitDice" in effect && levelOf(world, hero) > (effect.maxHitDice ?? Infinity);
}

/** Heroes who know what it can do look away before it has the chance, unless they have chosen not to. */
export function lookAway(actor: Actor, heroes: readonly Creature[], { averted }: TraitOf<"gaze">): void {
  const willing = heroes.filter(({ id }) => !actor.fight.staring.includes(id));
  afflict(actor, willing, [{ do: "condition", id: averted }]);
}

/** Traits that reach heroes without an attack roll. */
export const EMANATIONS: Behaviours = {
  spores: {
    act(actor, { clouds }) {
      const { game, fight, monster } = actor;
      const cloud = clouds[monster.tally.clouds ?? 0];
      const aim = cloud && nearest(actor, foesOf(game, fight, monster));
      if (!cloud || !aim || apart(monster, aim) > rule(game, "monsters.spore-range")) return false;
      monster.tally.clouds = (monster.tally.clouds ?? 0) + 1;
      game.emit({ type: "ability", variant: "spores", who: who(monster), name: cloud.name });
      afflict(actor, caughtBy(actor, { hits: "cloud", range: rule(game, "monsters.spore-range") }, aim), cloud.effects);
      return true;
    },
  },
  unleashes: {
    act(actor, power) {
      const { game, fight, monster } = actor;
      const { told, name, uses, range, on, perHp, effects } = power;
      const used = monster.tally[`used:${name}`] ?? 0;
      if (used >= uses) return false;
      const marks = quarry(actor).filter(
        (hero) => apart(monster, hero) <= range && canSee(fight, monster, hero) && !isWasted(game, effects, hero),
      );
      const aim = nearest(actor, marks);
      if (!aim) return false;
      if (on && game.roll("2d6", `${monster.name}'s ${name}, on ${on} or more`) < on) return false;
      monster.tally[`used:${name}`] = used + 1;
      monster.tally["used:at"] ??= game.state.clock;
      game.emit({ type: "ability", variant: told, who: who(monster), target: who(aim), name });
      afflict(actor, caughtBy(actor, power, aim), effects, perHp ? Math.max(1, Math.floor(monster.hp / perHp)) : 1);
      return true;
    },
  },
  gaze: {
    act(actor, gaze) {
      const { game, fight, monster } = actor;
      const looking = foesOf(game, fight, monster)
        .filter((hero) => !hasCondition(hero, gaze.averted) && canSee(fight, hero, monster))
        .slice(0, fight.open ? rule(game, "open.all") : undefined);
      if (looking.length === 0 || !isLit(game)) return false;
      game.emit({ type: "ability", variant: "gazes", who: who(monster), ruling: "gaze" });
      afflict(actor, looking, gaze.effects);
      lookAway(actor, looking, gaze);
      return false;
    },
  },
  stench: {
    endOfRound(actor, { range, condition }) {
      const { game, fight, monster } = actor;
      for (const hero of foesOf(game, fight, monster)) {
        const smelt = `${THIS_FIGHT}smelt:${hero.id}`;
        if (apart(monster, hero) > range || fight.band.monsters.some(({ tally }) => tally[smelt])) continue;
        monster.tally[smelt] = 1;
        game.emit({ type: "ability", variant: "reeks", who: who(monster), target: who(hero), ruling: "stench" });
        afflict(actor, [hero], [{ do: "condition", id: condition, resist: "save" }]);
      }
    },
  },
  alarm: {
    act({ game, fight, monster }, { told, certain }) {
      const raised = `${THIS_FIGHT}alarm`;
      // One alarm serves the whole band, or a patch of shriekers would empty the dungeon onto the party.
      if (fight.band.monsters.some(({ tally }) => tally[raised])) return false;
      monster.tally[raised] = 1;
      game.emit({ type: "ability", variant: told, who: who(monster) });
      queueEffects(game, [{ do: "wanderers", certain: certain === true }]);
      return true;
    },
  },
};
