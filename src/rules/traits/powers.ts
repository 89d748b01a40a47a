// Traits that reach heroes without an attack roll, or bring more monsters.

import * as z from "zod";
import { required, sum } from "../../base/lists.ts";
import { listed } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { CreatureEffect } from "../../content/schema/effects.ts";
import { creatureEffectSchema } from "../../content/schema/effects.ts";
import { naming, proseKey } from "../../content/schema/naming.ts";
import {
  amountSchema,
  countSchema,
  diceUpTo,
  idSchema,
  modifierSchema,
  nameSchema,
} from "../../content/schema/terms.ts";
import { pickFrom } from "../../dice/stream.ts";
import { AREAS, heroesCaught, nearestOf } from "../combat/areas.ts";
import { apart, canSee, foesOf } from "../combat/field.ts";
import { quarry } from "../combat/quarry.ts";
import { hasCondition } from "../creature/conditions.ts";
import { createMonster, numberMonsters } from "../creature/monsters.ts";
import { sourceOf } from "../creature/source.ts";
import { levelOf } from "../creature/stats.ts";
import { applyEffect, describeEffects } from "../effects/registry.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { queueEffects, rule, standing } from "../game.ts";
import { isLit } from "../light.ts";
import type { Creature, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { announced, hasReadied, itselfIf } from "./announcing.ts";
import type { Actor, Schemer, Shape } from "./hooks.ts";
import { THIS_FIGHT, TODAY } from "./hooks.ts";
import { defineTrait } from "./registry.ts";

const effectList = z.array(creatureEffectSchema);
const abilityProse = proseKey(idSchema, "ability");

function afflict(
  { game, monster }: Actor,
  victims: readonly Creature[],
  effects: readonly CreatureEffect[],
  times = 1,
): void {
  const source = { ...sourceOf(monster), times };
  for (const victim of victims) for (const effect of effects) applyEffect(game, effect, victim, source);
}

/** No monster wastes a spell of sleep on a hero who is too great for it. */
function isWasted(world: World, [effect]: readonly CreatureEffect[], hero: Creature): boolean {
  return effect !== undefined && "maxHitDice" in effect && levelOf(world, hero) > (effect.maxHitDice ?? Infinity);
}

const usesOf = ({ monster }: Schemer, power: string): number => monster.tally[TODAY + power] ?? 0;

function use(actor: Actor, power: string): void {
  const { game, monster } = actor;
  monster.tally[TODAY + power] = usesOf(actor, power) + 1;
  monster.tally[`${TODAY}at`] ??= game.state.clock;
}

/** On open ground, where there are no squares to count, a breath catches only a share of the party. */
function caughtBy(actor: Actor, shape: Shape, aim: Creature): Creature[] {
  const { game, fight } = actor;
  const caught = heroesCaught(actor, shape, aim);
  if (!fight.open || !shape.breath) return caught;
  return caught.slice(0, Math.ceil(standing(game).length * rule(game, "open.breath")));
}

/** A breath, wail or spell, used in place of its attacks. */
defineTrait(
  "unleashes",
  {
    told: abilityProse,
    name: nameSchema,
    uses: countSchema,
    range: amountSchema,
    hits: z.enum(AREAS),
    /** It is used only on this or more on 2d6. */
    on: modifierSchema.optional(),
    /** Its damage is rolled once for each this many hit points that the creature has left. */
    perHp: countSchema.optional(),
    effects: effectList,
  },
  ({ told, name, uses, range, hits, on, perHp, effects }) => {
    const timesOf = ({ hp }: Monster): number => (perHp ? Math.max(1, Math.floor(hp / perHp)) : 1);
    const windUp = told === "casts" ? "spell" : "deed";
    const shape = { hits, range, breath: told === "breathes" };
    return {
      words: (content) =>
        `${name}: ${describeEffects(content, effects)}${perHp ? ` for each ${perHp} hit points` : ""}`,
      shape: () => shape,
      ...announced(name, {
        marks(schemer) {
          const { game, fight, monster } = schemer;
          if (usesOf(schemer, name) >= uses) return [];
          return quarry(schemer).filter(
            (hero) => apart(monster, hero) <= range && canSee(fight, monster, hero) && !isWasted(game, effects, hero),
          );
        },
        pick(actor, marks) {
          const { game, monster } = actor;
          const aim = nearestOf(actor, marks);
          const ready =
            !on || game.roll("2d6", `${monster.name}'s ${name}, on ${on} or more`, "ruling", monster.id) >= on;
          return ready ? aim : undefined;
        },
        committed: hits !== "one",
        intent: ({ monster }, aim) => ({
          kind: "power",
          windUp,
          name,
          effects,
          times: timesOf(monster),
          target: aim.id,
        }),
        perform(actor, aim) {
          const { game, monster } = actor;
          use(actor, name);
          game.emit({ type: "ability", variant: told, who: who(monster), target: who(aim), name });
          afflict(actor, caughtBy(actor, shape, aim), effects, timesOf(monster));
        },
      }),
    };
  },
);

defineTrait(
  "spores",
  { clouds: z.array(z.strictObject({ name: nameSchema, effects: effectList })).min(1) },
  ({ clouds }) => {
    const nextOf = ({ tally }: Monster): (typeof clouds)[number] | undefined => clouds[tally.clouds ?? 0];
    const shape = (world: World): Shape => ({ hits: "cloud", range: rule(world, "monsters.spore-range") });
    return {
      words: listed(clouds.map(({ name }) => name)),
      shape,
      ...announced("spores", {
        marks: ({ game, fight, monster }) =>
          nextOf(monster)
            ? foesOf(game, fight, monster).filter((hero) => apart(monster, hero) <= shape(game).range)
            : [],
        pick: nearestOf,
        committed: true,
        intent: ({ monster }, aim) => ({ kind: "power", windUp: "deed", ...nextOf(monster), times: 1, target: aim.id }),
        perform(actor, aim) {
          const { game, monster } = actor;
          const { name, effects } = required(nextOf(monster), "a cloud of spores");
          monster.tally.clouds = (monster.tally.clouds ?? 0) + 1;
          game.emit({ type: "ability", variant: "spores", who: who(monster), name });
          afflict(actor, caughtBy(actor, shape(game), aim), effects);
        },
      }),
    };
  },
);

/** Costs no action, and touches every hero in sight who is not yet looking away. */
defineTrait("gaze", { effects: effectList, averted: naming("conditions") }, ({ effects, averted }) => {
  const lookAway = (actor: Actor, heroes: readonly Creature[]): void => {
    const willing = heroes.filter(({ id }) => !actor.fight.staring.includes(id));
    afflict(actor, willing, [{ do: "condition", id: averted }]);
  };
  return {
    words: (content) => `gaze ${describeEffects(content, effects)}`,
    averted,
    // Heroes who know what it can do look away before it has the chance.
    onFightStart(actor) {
      if (actor.game.state.studied.includes(actor.monster.kind)) lookAway(actor, standing(actor.game));
    },
    act(actor) {
      const { game, fight, monster } = actor;
      const looking = foesOf(game, fight, monster)
        .filter((hero) => !hasCondition(hero, averted) && canSee(fight, hero, monster))
        .slice(0, fight.open ? rule(game, "open.all") : undefined);
      if (looking.length === 0 || !isLit(game)) return false;
      game.emit({ type: "ability", variant: "gazes", who: who(monster), ruling: "gaze" });
      afflict(actor, looking, effects);
      lookAway(actor, looking);
      return false;
    },
  };
});

/** Heroes who come within `range` save once a fight, or have `condition` and add `initiative` to their side's die. */
defineTrait(
  "stench",
  { range: amountSchema, condition: naming("conditions"), initiative: modifierSchema },
  ({ range, condition, initiative }) => ({
    words: "reeks",
    heroInitiative: (hero) => (hasCondition(hero, condition) ? initiative : 0),
    endOfRound(actor) {
      const { game, fight, monster } = actor;
      for (const hero of foesOf(game, fight, monster)) {
        const smelt = `${THIS_FIGHT}smelt:${hero.id}`;
        if (apart(monster, hero) > range || fight.band.monsters.some(({ tally }) => tally[smelt])) continue;
        monster.tally[smelt] = 1;
        game.emit({ type: "ability", variant: "reeks", who: who(monster), target: who(hero), ruling: "stench" });
        afflict(actor, [hero], [{ do: "condition", id: condition, resist: "save" }]);
      }
    },
  }),
);

const ALARM_RAISED = `${THIS_FIGHT}alarm`;

/** Half the band's hit points are gone. Nobody is within earshot of open ground. */
function isLosing({ open, band: { monsters } }: Fight): boolean {
  return !open && 2 * sum(monsters, ({ hp, gone }) => (gone ? 0 : hp)) <= sum(monsters, ({ maxHp }) => maxHp);
}

/**
 * Its first action, or its first `whenLosing`, is a noise that brings wanderers after the fight: on the usual check, or
 * for `certain`.
 */
defineTrait(
  "alarm",
  { told: abilityProse, certain: z.boolean().optional(), whenLosing: z.boolean().optional() },
  ({ told, certain = false, whenLosing }) => ({
    words: whenLosing ? "calls for help when losing" : "raises the alarm",
    ...announced("alarm", {
      marks(schemer) {
        const { fight, monster } = schemer;
        // One alarm serves the whole band, or a patch of shriekers would empty the dungeon onto the party.
        const seenTo = fight.band.monsters.some(
          (other) => other.tally[ALARM_RAISED] || (other !== monster && !other.gone && hasReadied(other, "alarm")),
        );
        return itselfIf(schemer, !seenTo && (!whenLosing || isLosing(fight)));
      },
      intent: () => ({ kind: "other", name: "raises the alarm" }),
      perform({ game, monster }) {
        monster.tally[ALARM_RAISED] = 1;
        game.emit({
          type: "ability",
          variant: told,
          who: who(monster),
          ...(whenLosing && { ruling: "calling-for-help" }),
        });
        queueEffects(game, [{ do: "wanderers", certain }]);
      },
    }),
  }),
);

/** Its first action in a fight calls up one of these packs. */
defineTrait(
  "summons",
  { among: z.array(z.strictObject({ monster: naming("monsters"), count: diceUpTo(100) })).min(1) },
  ({ among }) => ({
    words: "summons a pack",
    summons: among.map(({ monster }) => monster),
    ...announced("summons", {
      marks: (schemer) => itselfIf(schemer, usesOf(schemer, "summons") === 0),
      intent: () => ({ kind: "other", name: "summons a pack" }),
      perform(actor) {
        const { game, fight, monster } = actor;
        use(actor, "summons");
        const called = pickFrom(game.dice, among);
        const kind = entry(game.content.monsters, called.monster);
        for (let left = game.roll(called.count, `number of ${kind.plural}`); left > 0; left--)
          fight.band.monsters.push(createMonster(game, kind));
        numberMonsters(fight.band);
        game.emit({ type: "ability", variant: "summons", who: who(monster), name: kind.plural, ruling: "summoning" });
      },
    }),
  }),
);
