import { layFeature, layTrap } from "../../dungeon/laying.ts";
import { wardsOff } from "../../pressure/setbacks.ts";

// Verbs that put something in a place: monsters, treasure, traps and features.

import { noteOf } from "../../../base/words.ts";
import { entry } from "../../../content/content.ts";
import type { Effect, EffectOf } from "../../../content/schema/effects.ts";
import { newBand } from "../../creature/monsters.ts";
import { bearingOf } from "../../dungeon/build.ts";
import { rollMonsters } from "../../dungeon/threat.ts";
import { enchantLast, rollFind } from "../../dungeon/treasure.ts";
import { who } from "../../events.ts";
import { comeUponTrap } from "../../exploring/traps.ts";
import { currentArea, queueEffects, type World } from "../../game.ts";
import { wanderIn } from "../../meeting/wanderers.ts";
import { defineVerb, verbOf } from "../registry.ts";
import { tellNothing } from "../run.ts";
import { takeTrigger } from "../triggers.ts";

const MOST_KINDS = 2;

defineVerb("encounter", {
  // Two encounters in one place are two kinds of allies, at half their numbers. A single creature is extra.
  plan({ world, roller, plan }, effect) {
    const mixed = plan.encounter !== null && plan.encounter.count !== "1" && effect.count !== "1";
    plan.prelude.push(...plan.arrival.splice(plan.arrival.findLastIndex((earlier) => !verbOf(earlier).introduces) + 1));
    plan.encounter ??= effect;
    if (plan.monsters.length >= MOST_KINDS) return;
    plan.monsters.push(...rollMonsters(world, roller, effect, plan.corridor !== null || effect.wandering === true));
    if (mixed) for (const rolled of plan.monsters) rolled.count = Math.ceil(rolled.count / 2);
  },
  // The kind is settled now, so that a listener can learn it. It is there to guard the door, so it attacks.
  planOnDoor(planning, effect, exit) {
    const { world, roller } = planning;
    const before = roller.rolls.length;
    const [guard] = rollMonsters(world, roller, effect, true);
    for (const roll of roller.rolls.slice(before)) roll.secret = true;
    planning.conceal("door");
    if (guard) exit.opening.push({ do: "encounter", monster: guard.kind, count: String(guard.count), hostile: true });
  },
  run({ game, scope, place, targets }, effect) {
    if (wardsOff(game, scope)) return;
    const rolled = rollMonsters(game, game.rollerFor(place), effect, true);
    if (rolled.length > 0) wanderIn(game, { ...newBand(rolled, "wanderers"), ...bearingOf(effect) }, targets[0]);
  },
  rollAhead(world, roller, effect) {
    rollMonsters(world, roller, effect, effect.wandering === true);
    return [];
  },
  inherits: ["wandering"],
  stake: "fight",
  key: ({ game, say, muster }, effect) =>
    say(
      noteOf(
        muster(newBand(rollMonsters(game, game, effect, true), "wanderers")),
        effect.hostile && "attacking",
        effect.ambush && "from ambush",
      ),
    ),
});

const powerOfFind = ({ content }: World, { item }: EffectOf<"give">): Effect[] =>
  entry(content.items, item).power?.effects ?? [];

defineVerb("give", {
  plan: ({ world, roller, plan }, effect) => plan.loot.push(rollFind(world, roller, effect, plan.monsters)),
  run(occasion, effect) {
    const { game, scope, place } = occasion;
    if (effect.breathed) queueEffects(game, powerOfFind(game, effect), scope);
    else if (scope.passing) tellNothing(occasion);
    else currentArea(game).loot.push(rollFind(game, game.rollerFor(place), effect));
  },
  rollAhead(world, roller, effect) {
    rollFind(world, roller, effect);
    return [];
  },
  inherits: ["breathed"],
  stake: "treasure",
  key({ game, give, cases }, effect) {
    if (effect.breathed) cases("a gas", [[entry(game.content.items, effect.item).name, powerOfFind(game, effect)]]);
    else give(rollFind(game, game, effect));
  },
});

defineVerb("enchant", {
  plan: ({ world, plan }, { plus }) => enchantLast(world, plan.loot, plus),
  run({ game, scope }, { plus }) {
    if (!scope.passing) enchantLast(game, currentArea(game).loot, plus);
  },
  key: ({ game, loot }, { plus }) => enchantLast(game, loot, plus),
});

defineVerb("trap", {
  plan: (planning, effect) => planning.plan.traps.push({ effect, rolls: planning.conceal() }),
  planOnDoor: (planning, effect, exit) => exit.traps.push({ effect, rolls: planning.conceal("door") }),
  run({ game, place }, effect) {
    const area = currentArea(game);
    const trap = layTrap({ effect, rolls: [], trigger: takeTrigger(game, place) }, area.heart, null);
    area.traps.push(trap);
    comeUponTrap(game, trap);
  },
  keepsForLater: true,
  inherits: ["deadly", "notice"],
  stake: "harm",
  key: ({ cases }, { name, effects, deadly = false }) => cases("a trap", [[name, effects]], deadly),
});

defineVerb("trigger", {
  plan(planning, { by, entering }) {
    const { traps } = planning.plan;
    const trap = traps.at(-1);
    const rolls = planning.conceal();
    if (!trap) return;
    trap.rolls.push(...rolls.slice(-1));
    if (entering) {
      trap.entering = true;
      return;
    }
    trap.trigger = by;
    if (by === "door") planning.doors[0]?.traps.push(...traps.splice(-1));
  },
});

defineVerb("feature", {
  plan: ({ plan }, effect) => plan.features.push(effect),
  run({ game, subject }, effect) {
    const area = currentArea(game);
    area.features.push(layFeature(effect, area.heart));
    game.emit({ type: "feature", variant: effect.id, leader: who(subject) });
  },
  tooLate: "passing",
  keepsForLater: true,
  key: (passage, { name, options = [] }) => passage.options(`there is ${name.toLowerCase()}`, options),
});
