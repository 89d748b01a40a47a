// Traits that reach heroes without an attack roll, or bring more monsters.

import { z } from "zod";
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
import type { Creature } from "../state/creatures.ts";
import type { Actor } from "./hooks.ts";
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

const usesOf = ({ monster }: Actor, power: string): number => monster.tally[TODAY + power] ?? 0;

function use(actor: Actor, power: string): void {
  const { game, monster } = actor;
  monster.tally[TODAY + power] = usesOf(actor, power) + 1;
  monster.tally[`${TODAY}at`] ??= game.state.clock;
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
  ({ told, name, uses, range, hits, on, perHp, effects }) => ({
    words: (content) => `${name}: ${describeEffects(content, effects)}${perHp ? ` for each ${perHp} hit points` : ""}`,
    act(actor) {
      const { game, fight, monster } = actor;
      if (usesOf(actor, name) >= uses) return false;
      const marks = quarry(actor).filter(
        (hero) => apart(monster, hero) <= range && canSee(fight, monster, hero) && !isWasted(game, effects, hero),
      );
      const aim = nearestOf(actor, marks);
      if (!aim) return false;
      if (on && game.roll("2d6", `${monster.name}'s ${name}, on ${on} or more`, "ruling", monster.id) < on)
        return false;
      use(actor, name);
      game.emit({ type: "ability", variant: told, who: who(monster), target: who(aim), name });
      const times = perHp ? Math.max(1, Math.floor(monster.hp / perHp)) : 1;
      afflict(actor, heroesCaught(actor, { hits, range }, aim), effects, times);
      return true;
    },
  }),
);

defineTrait(
  "spores",
  { clouds: z.array(z.strictObject({ name: nameSchema, effects: effectList })).min(1) },
  ({ clouds }) => ({
    words: listed(clouds.map(({ name }) => name)),
    act(actor) {
      const { game, fight, monster } = actor;
      const range = rule(game, "monsters.spore-range");
      const cloud = clouds[monster.tally.clouds ?? 0];
      const aim = cloud && nearestOf(actor, foesOf(game, fight, monster));
      if (!cloud || !aim || apart(monster, aim) > range) return false;
      monster.tally.clouds = (monster.tally.clouds ?? 0) + 1;
      game.emit({ type: "ability", variant: "spores", who: who(monster), name: cloud.name });
      afflict(actor, heroesCaught(actor, { hits: "cloud", range }, aim), cloud.effects);
      return true;
    },
  }),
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

/** Its first action is a noise that brings wanderers after the fight: on the usual check, or for `certain`. */
defineTrait("alarm", { told: abilityProse, certain: z.boolean().optional() }, ({ told, certain = false }) => ({
  words: "raises the alarm",
  act({ game, fight, monster }) {
    const raised = `${THIS_FIGHT}alarm`;
    // One alarm serves the whole band, or a patch of shriekers would empty the dungeon onto the party.
    if (fight.band.monsters.some(({ tally }) => tally[raised])) return false;
    monster.tally[raised] = 1;
    game.emit({ type: "ability", variant: told, who: who(monster) });
    queueEffects(game, [{ do: "wanderers", certain }]);
    return true;
  },
}));

/** Its first action in a fight calls up one of these packs. */
defineTrait(
  "summons",
  { among: z.array(z.strictObject({ monster: naming("monsters"), count: diceUpTo(100) })).min(1) },
  ({ among }) => ({
    words: "summons a pack",
    summons: among.map(({ monster }) => monster),
    act(actor) {
      const { game, fight, monster } = actor;
      if (usesOf(actor, "summons") > 0) return false;
      use(actor, "summons");
      const called = pickFrom(game.dice, among);
      const kind = entry(game.content.monsters, called.monster);
      for (let left = game.roll(called.count, `number of ${kind.plural}`); left > 0; left--)
        fight.band.monsters.push(createMonster(game, kind));
      numberMonsters(fight.band);
      game.emit({ type: "ability", variant: "summons", who: who(monster), name: kind.plural, ruling: "summoning" });
      return true;
    },
  }),
);
