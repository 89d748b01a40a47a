import type { Trait } from "../../content/schema/monsters.ts";
import { addCondition, endConditions, hasCondition, kindOfCondition } from "../creature/conditions.ts";
import { applyEffect } from "../creature/effects.ts";
import { harm, removeMonster } from "../creature/harm.ts";
import { kindOf, type TraitOf } from "../creature/monsters.ts";
import { type EventOf, who } from "../events.ts";
import { type Game, isConscious, type World } from "../game.ts";
import { type Square, square, xOf, yOf } from "../geometry.ts";
import { best } from "../lists.ts";
import type { Hero, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { apart, foesOf, heroesIn, inReach } from "./field.ts";

/** A monster in a fight, as its traits see it. */
export interface Actor {
  game: Game;
  fight: Fight;
  monster: Monster;
}

interface Behaviour<Settings> {
  /** Runs as its turn begins. Returns true if that was its action. */
  act?(actor: Actor, trait: Settings): boolean;
  afterAttacking?(actor: Actor, trait: Settings): void;
  endOfRound?(actor: Actor, trait: Settings): void;
}

const SPORE_RANGE = 2;

export const heldBy = (world: World, monster: Monster): Hero[] =>
  heroesIn(world).filter((hero) =>
    hero.conditions.some((condition) => condition.source === monster.id && kindOfCondition(world, condition).held),
  );

/** The hero it has hold of. One who has fallen is let go. */
function liveCatch({ game, monster }: Actor): Hero | undefined {
  for (const hero of heldBy(game, monster)) {
    if (isConscious(hero)) return hero;
    endConditions(game, hero, (kind, { source }) => kind.held === true && source === monster.id);
  }
  return undefined;
}

function preyOn({ game, monster }: Actor, variant: EventOf<"ability">["variant"], victim: Hero, dice: string): number {
  game.emit({ type: "ability", variant, who: who(monster), target: who(victim) });
  const amount = game.roll(dice, "damage");
  harm(game, victim, amount, { cause: monster.name, by: monster, tags: [] });
  return amount;
}

/** The heroes in the fullest 20 by 20 ft patch that includes `aim`. */
function heroesInCloud(world: World, aim: Square): Hero[] {
  const covers = (left: number, top: number): Hero[] => {
    const patch = [square(left, top), square(left + 1, top), square(left, top + 1), square(left + 1, top + 1)];
    return heroesIn(world).filter((hero) => isConscious(hero) && hero.at !== null && patch.includes(hero.at));
  };
  const patches = [0, 1].flatMap((dx) => [0, 1].map((dy) => covers(xOf(aim) - dx, yOf(aim) - dy)));
  return best(patches, (heroes) => heroes.length) ?? [];
}

/** What each trait does on a monster's turn. Traits that change a number or a check are read where that is made. */
const BEHAVIOURS: { [Name in Trait["trait"]]?: Behaviour<TraitOf<Name>> } = {
  airborne: {
    act({ game, fight, monster }) {
      if (!monster.tally.landed || foesOf(game, fight, monster).some((foe) => inReach(monster, foe))) return false;
      monster.tally.landed = 0;
      game.emit({ type: "ability", variant: "takes-wing", who: who(monster) });
      return true;
    },
  },
  constricts: {
    act(actor, { damage }) {
      const victim = liveCatch(actor);
      if (victim) preyOn(actor, "squeezes", victim, damage);
      return false;
    },
  },
  drains: {
    act(actor, { damage, fullAt }) {
      const { game, monster } = actor;
      const victim = liveCatch(actor);
      if (!victim) return false;
      monster.tally.drunk = (monster.tally.drunk ?? 0) + preyOn(actor, "drinks", victim, damage);
      if (monster.tally.drunk >= fullAt) {
        monster.xp = 0;
        removeMonster(game, monster, "fled");
        game.emit({ type: "ability", variant: "sated", who: who(monster) });
      }
      return true;
    },
  },
  feeds: {
    act(actor, { damage, engulfs }) {
      const { game, monster } = actor;
      const meals = engulfs
        ? heldBy(game, monster)
        : heroesIn(game)
            .filter((hero) => hasCondition(hero, "paralysed") && inReach(monster, hero))
            .slice(0, 1);
      for (const victim of meals) preyOn(actor, "feeds", victim, damage);
      return !engulfs && meals.length > 0;
    },
    afterAttacking({ game, monster }, { engulfs }) {
      const victim = game.state.heroes[monster.facing ?? ""];
      const numbness = victim?.conditions.find(({ id }) => id === "paralysed");
      if (!engulfs || !victim || !numbness || hasCondition(victim, "engulfed")) return;
      addCondition(game, victim, { id: "engulfed", rounds: numbness.rounds, source: monster.id });
      game.emit({ type: "condition", variant: "engulfed", who: who(victim), name: "engulfed" });
    },
  },
  spores: {
    act({ game, fight, monster }, { clouds }) {
      const cloud = clouds[monster.tally.clouds ?? 0];
      const nearest = best(foesOf(game, fight, monster), (foe) => -apart(monster, foe));
      if (!cloud || !nearest || nearest.at === null || apart(monster, nearest) > SPORE_RANGE) return false;
      monster.tally.clouds = (monster.tally.clouds ?? 0) + 1;
      game.emit({ type: "ability", variant: "spores", who: who(monster), name: cloud.name });
      for (const hero of heroesInCloud(game, nearest.at)) {
        for (const effect of cloud.effects)
          applyEffect(game, effect, hero, { cause: monster.name, by: monster, tags: [] });
      }
      return true;
    },
  },
  regenerates: {
    endOfRound({ game, fight, monster }, { points, after, risesAt }) {
      const { woundedIn } = monster.tally;
      if (woundedIn === undefined || fight.round < woundedIn + after || monster.hp === monster.maxHp) return;
      monster.hp = Math.min(monster.maxHp, monster.hp + points);
      const rises = monster.hp >= risesAt && endConditions(game, monster, ({ id }) => id === "down");
      game.emit({ type: "ability", variant: rises ? "rises" : "mends", who: who(monster), ruling: "regeneration" });
    },
  },
};

/** Runs one hook of every trait a monster has, and stops at one that takes its action. Returns whether one did. */
export function runTraits(actor: Actor, hook: keyof Behaviour<Trait>): boolean {
  return kindOf(actor.game, actor.monster).traits.some((trait) => {
    const behaviour = BEHAVIOURS[trait.trait] as Behaviour<Trait> | undefined;
    return behaviour?.[hook]?.(actor, trait) === true;
  });
}
