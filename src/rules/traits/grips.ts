// Traits that go on hurting a hero who has been caught.

import { z } from "zod";
import { naming, proseKey } from "../../content/schema/naming.ts";
import { amountSchema, diceSchema, idSchema, modifierSchema } from "../../content/schema/terms.ts";
import { heroesIn, inReach } from "../combat/field.ts";
import { heldBy } from "../combat/wrestling.ts";
import { addCondition, hasCondition } from "../creature/conditions.ts";
import { harm, letGo, removeMonster } from "../creature/harm.ts";
import { sourceOf } from "../creature/source.ts";
import { applyEffect } from "../effects/registry.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import { isConscious } from "../game.ts";
import type { Hero } from "../state/creatures.ts";
import type { Actor } from "./hooks.ts";
import { defineTrait } from "./registry.ts";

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
  const amount = game.roll(dice, "damage", "damage", monster.id);
  harm(game, victim, amount, sourceOf(monster));
  return amount;
}

const told = proseKey(idSchema, "ability");

defineTrait("constricts", { damage: diceSchema, told: told.default("squeezes") }, ({ damage, told }) => ({
  words: `does ${damage} a round to whoever it holds`,
  act(actor) {
    const victim = liveCatch(actor);
    if (victim) preyOn(actor, told, victim, damage);
    return false;
  },
  // With its arms full, it leaves out a grab that is all an attack does.
  forgoes: ({ game, monster }, { strikes }) => strikes.every(({ onHit }) => onHit) && heldBy(game, monster).length > 0,
}));

/** With no `fullAt` it never lets go, even of the fallen. */
defineTrait(
  "drains",
  { damage: diceSchema, fullAt: modifierSchema.optional(), told: told.default("drinks") },
  ({ damage, fullAt, told }) => ({
    words: `clings and drains ${damage} a round`,
    act(actor) {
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
  }),
);

defineTrait("feeds", { damage: diceSchema, engulfs: z.boolean().optional() }, ({ damage, engulfs }) => ({
  words: "feeds on the paralysed",
  act(actor) {
    const { game, monster } = actor;
    const isMeal = (hero: Hero): boolean => hasCondition(hero, "paralysed") && inReach(monster, hero);
    const meals = engulfs ? heldBy(game, monster) : heroesIn(game).filter(isMeal).slice(0, 1);
    for (const victim of meals) preyOn(actor, "feeds", victim, damage);
    return !engulfs && meals.length > 0;
  },
  afterAttacking({ game, monster }) {
    const victim = game.state.heroes[monster.facing ?? ""];
    const numbness = victim?.conditions.find(({ id }) => id === "paralysed");
    if (!engulfs || !victim || !numbness || hasCondition(victim, "engulfed")) return;
    addCondition(game, victim, { id: "engulfed", rounds: numbness.rounds, source: monster.id });
    game.emit({ type: "condition", variant: "engulfed", who: who(victim), name: "engulfed" });
  },
}));

/** Its lair is webbed. It crosses the webs at this `move`, and a hero who blunders in has this `condition`. */
defineTrait("webs", { move: amountSchema, condition: naming("conditions") }, ({ move, condition }) => ({
  words: "webs its lair",
  onDeploy(fight, lair) {
    if (fight.band.role !== "wanderers") fight.webs = lair;
  },
  speed: ({ fight, monster }) => (monster.at !== null && fight.webs.includes(monster.at) ? move : undefined),
  onSnared: (game, hero) => applyEffect(game, { do: "condition", id: condition }, hero, { cause: "webs", tags: [] }),
}));
