// Traits that go on hurting a hero who has been caught.

import * as z from "zod";
import { naming, proseKey } from "../../content/schema/naming.ts";
import { amountSchema, diceSchema, idSchema, modifierSchema } from "../../content/schema/terms.ts";
import { heroesIn, inReach } from "../combat/field.ts";
import { heldBy } from "../combat/wrestling.ts";
import { addCondition, hasCondition, isFreeToAct } from "../creature/conditions.ts";
import { harm, letGo, removeMonster } from "../creature/harm.ts";
import { sourceOf } from "../creature/source.ts";
import { applyEffect } from "../effects/registry.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import { isConscious } from "../game.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Intent } from "../state/fight.ts";
import { announced } from "./announcing.ts";
import type { Actor, Schemer, TraitHooks } from "./hooks.ts";
import { defineTrait } from "./registry.ts";

/** The hero it has hold of. One who has fallen is let go. */
function liveCatch({ game, monster }: Actor): Hero | undefined {
  for (const hero of heldBy(game, monster)) {
    if (isConscious(hero)) return hero;
    letGo(game, monster, hero);
  }
  return undefined;
}

function preyOn(
  { game, monster }: Actor,
  variant: EventOf<"ability">["variant"],
  victim: Creature,
  dice: string,
): number {
  game.emit({ type: "ability", variant, who: who(monster), target: who(victim) });
  const amount = game.roll(dice, "damage", "damage", monster.id);
  harm(game, victim, amount, sourceOf(monster));
  return amount;
}

const mealOf = (name: string, victim: Creature, dice: string): Intent => ({
  kind: "power",
  name,
  target: victim.id,
  effects: [{ do: "damage", dice }],
});

const paralysedInReach = ({ game, monster }: Schemer): Hero[] =>
  heroesIn(game).filter((hero) => hasCondition(hero, "paralysed") && inReach(monster, hero));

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
  ({ damage, fullAt, told }) => {
    const drinking = announced("drains", {
      marks: ({ game, monster }) => heldBy(game, monster).filter((hero) => fullAt === undefined || isConscious(hero)),
      intent: (_, victim) => mealOf("feeding", victim, damage),
      perform(actor, victim) {
        const { game, monster } = actor;
        monster.tally.drunk = (monster.tally.drunk ?? 0) + preyOn(actor, told, victim, damage);
        if (monster.tally.drunk < (fullAt ?? Infinity)) return;
        monster.xp = 0;
        removeMonster(game, monster, "fled");
        game.emit({ type: "ability", variant: "sated", who: who(monster) });
      },
    });
    return {
      words: `clings and drains ${damage} a round`,
      ...drinking,
      act(actor) {
        if (fullAt !== undefined) liveCatch(actor);
        return drinking.act(actor);
      },
    };
  },
);

/** It takes in whoever it has numbed, and digests them at no cost to its attacks. */
const engulfing = (damage: string): Omit<TraitHooks, "words"> => ({
  act(actor) {
    for (const victim of heldBy(actor.game, actor.monster)) preyOn(actor, "feeds", victim, damage);
    return false;
  },
  afterAttacking({ game, monster }) {
    const victim = game.state.heroes[monster.facing ?? ""];
    const numbness = victim?.conditions.find(({ id }) => id === "paralysed");
    if (!victim || !numbness || hasCondition(victim, "engulfed")) return;
    addCondition(game, victim, { id: "engulfed", rounds: numbness.rounds, source: monster.id });
    game.emit({ type: "condition", variant: "engulfed", who: who(victim), name: "engulfed" });
  },
});

defineTrait("feeds", { damage: diceSchema, engulfs: z.boolean().optional() }, ({ damage, engulfs }) => ({
  words: "feeds on the paralysed",
  ...(engulfs
    ? engulfing(damage)
    : announced("feeds", {
        marks: paralysedInReach,
        intent: (_, victim) => mealOf("feeding", victim, damage),
        perform: (actor, victim) => preyOn(actor, "feeds", victim, damage),
      })),
}));

/** When nobody in reach can fight back, it binds one whom it has paralysed. The bonds outlast the venom. */
defineTrait("wraps", { condition: naming("conditions") }, ({ condition }) => {
  const wrap = { do: "condition", id: condition } as const;
  return {
    words: "wraps up the paralysed",
    ...announced("wraps", {
      marks(schemer) {
        const { game, monster } = schemer;
        if (heroesIn(game).some((hero) => inReach(monster, hero) && isFreeToAct(game, hero))) return [];
        return paralysedInReach(schemer).filter((hero) => isConscious(hero) && !hasCondition(hero, condition));
      },
      intent: (_, victim) => ({ kind: "power", name: "wrapping", target: victim.id, effects: [wrap] }),
      perform({ game, monster }, victim) {
        game.emit({ type: "ability", variant: "wraps", who: who(monster), target: who(victim), ruling: "wrapping" });
        applyEffect(game, wrap, victim, sourceOf(monster));
      },
    }),
  };
});

/** Its lair is webbed. It crosses the webs at this `move`, and a hero who blunders in has this `condition`. */
defineTrait("webs", { move: amountSchema, condition: naming("conditions") }, ({ move, condition }) => ({
  words: "webs its lair",
  onDeploy(fight, lair) {
    if (fight.band.role !== "wanderers") fight.webs = lair;
  },
  speed: ({ fight, monster }) => (monster.at !== null && fight.webs.includes(monster.at) ? move : undefined),
  onSnared: (game, hero) => applyEffect(game, { do: "condition", id: condition }, hero, { cause: "webs", tags: [] }),
}));
