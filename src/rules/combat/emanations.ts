import type { CreatureEffect } from "../../content/schema/effects.ts";
import { hasCondition } from "../creature/conditions.ts";
import { applyEffect } from "../creature/effects.ts";
import type { TraitOf } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { isConscious, isLit, queueEffects, type World } from "../game.ts";
import { type Square, square, xOf, yOf } from "../geometry.ts";
import { best } from "../lists.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import { type Actor, type Behaviours, quarry, THIS_FIGHT } from "./actor.ts";
import { apart, canSee, foesOf, heroesIn } from "./field.ts";

const SPORE_RANGE = 2;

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

function afflict({ game, monster }: Actor, victims: readonly Creature[], effects: readonly CreatureEffect[]): void {
  for (const victim of victims) {
    for (const effect of effects) applyEffect(game, effect, victim, { cause: monster.name, by: monster, tags: [] });
  }
}

function caughtBy({ game, fight, monster }: Actor, { hits, range }: TraitOf<"unleashes">, aim: Creature): Creature[] {
  const inRange = foesOf(game, fight, monster).filter((hero) => apart(monster, hero) <= range);
  if (hits === "all") return inRange;
  if (hits === "cone")
    return inRange.filter((hero) => inCone(monster.at, aim.at, hero.at) && canSee(fight, monster, hero));
  return hits === "cloud" && aim.at !== null ? heroesInCloud(game, aim.at) : [aim];
}

/** OED's dragons breathe one die for each six hit points that they have left. */
function scaled({ effects, perHp }: TraitOf<"unleashes">, hp: number): CreatureEffect[] {
  if (!perHp) return effects;
  const times = Math.max(1, Math.floor(hp / perHp));
  return effects.map((effect) =>
    effect.do === "damage" ? { ...effect, dice: Array(times).fill(effect.dice).join("+") } : effect,
  );
}

/** Traits that reach heroes without an attack roll. */
export const EMANATIONS: Behaviours = {
  spores: {
    act(actor, { clouds }) {
      const { game, fight, monster } = actor;
      const cloud = clouds[monster.tally.clouds ?? 0];
      const nearest = best(foesOf(game, fight, monster), (foe) => -apart(monster, foe));
      if (!cloud || !nearest || nearest.at === null || apart(monster, nearest) > SPORE_RANGE) return false;
      monster.tally.clouds = (monster.tally.clouds ?? 0) + 1;
      game.emit({ type: "ability", variant: "spores", who: who(monster), name: cloud.name });
      afflict(actor, heroesInCloud(game, nearest.at), cloud.effects);
      return true;
    },
  },
  unleashes: {
    act(actor, power) {
      const { game, fight, monster } = actor;
      const { told, name, uses, range, on } = power;
      const used = monster.tally[`used:${name}`] ?? 0;
      const marks = quarry(actor).filter((hero) => apart(monster, hero) <= range && canSee(fight, monster, hero));
      const aim = best(marks, (hero) => -apart(monster, hero));
      if (!aim || used >= uses) return false;
      if (on && game.roll("2d6", `${monster.name}'s ${name}, on ${on} or more`) < on) return false;
      monster.tally[`used:${name}`] = used + 1;
      game.emit({ type: "ability", variant: told, who: who(monster), target: who(aim), name });
      afflict(actor, caughtBy(actor, power, aim), scaled(power, monster.hp));
      return true;
    },
  },
  gaze: {
    act(actor, { effects, averted }) {
      const { game, fight, monster } = actor;
      const looking = foesOf(game, fight, monster).filter(
        (hero) => !hasCondition(hero, averted) && canSee(fight, hero, monster),
      );
      if (looking.length === 0 || !isLit(game)) return false;
      game.emit({ type: "ability", variant: "gazes", who: who(monster), ruling: "gaze" });
      afflict(actor, looking, effects);
      afflict(actor, looking, [{ do: "condition", id: averted }]);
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
