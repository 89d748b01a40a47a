import type { ConditionKind } from "../../content/schema/powers.ts";
import { addCondition, hasCondition, kindOfCondition } from "../creature/conditions.ts";
import { harm, letGo, removeMonster } from "../creature/harm.ts";
import { type EventOf, who } from "../events.ts";
import { heroesOf, isConscious, type World } from "../game.ts";
import type { Hero, Monster } from "../state/creatures.ts";
import type { Actor, Behaviours } from "./actor.ts";
import { heroesIn, inReach } from "./field.ts";

/** A charm also lasts as long as its maker, but holds nobody in its arms. */
const isGrip = ({ held, fragile }: ConditionKind): boolean => held === true && !fragile;

export const heldBy = (world: World, monster: Monster): Hero[] =>
  heroesOf(world).filter((hero) =>
    hero.conditions.some((condition) => condition.source === monster.id && isGrip(kindOfCondition(world, condition))),
  );

/** The hero it has hold of. One who has fallen is let go. */
function liveCatch({ game, monster }: Actor): Hero | undefined {
  for (const hero of heldBy(game, monster)) {
    if (isConscious(hero)) return hero;
    letGo(game, monster, hero);
  }
  return undefined;
}

function preyOn({ game, monster }: Actor, variant: EventOf<"ability">["variant"], victim: Hero, dice: string): number {
  game.emit({ type: "ability", variant, who: who(monster), target: who(victim) });
  const amount = game.roll(dice, "damage");
  harm(game, victim, amount, { cause: monster.name, by: monster, tags: [] });
  return amount;
}

/** Traits that go on hurting a hero who has been caught. */
export const GRIPS: Behaviours = {
  constricts: {
    act(actor, { damage, told }) {
      const victim = liveCatch(actor);
      if (victim) preyOn(actor, told, victim, damage);
      return false;
    },
  },
  drains: {
    act(actor, { damage, fullAt, told }) {
      const { game, monster } = actor;
      const victim = fullAt === undefined ? heldBy(game, monster)[0] : liveCatch(actor);
      if (!victim) return false;
      monster.tally.drunk = (monster.tally.drunk ?? 0) + preyOn(actor, told, victim, damage);
      if (monster.tally.drunk >= (fullAt ?? Infinity)) {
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
};
