// Verbs that put something in a place: monsters, treasure, traps and features.

import { newBand } from "../../creature/monsters.ts";
import { layFeature, layTrap } from "../../dungeon/build.ts";
import { rollMonsters } from "../../dungeon/threat.ts";
import { enchantLast, rollFind } from "../../dungeon/treasure.ts";
import { who } from "../../events.ts";
import { comeUponTrap } from "../../exploring/traps.ts";
import { currentArea } from "../../game.ts";
import { wanderIn } from "../../meeting/wanderers.ts";
import { defineVerb, verbOf } from "../registry.ts";
import { tellNothing } from "../run.ts";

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
  // The kind is settled now, so that a listener can learn it.
  planOnDoor(planning, effect, exit) {
    const { world, roller } = planning;
    const before = roller.rolls.length;
    const [guard] = rollMonsters(world, roller, effect, true);
    for (const roll of roller.rolls.slice(before)) roll.secret = true;
    planning.conceal("door");
    if (guard) exit.opening.push({ do: "encounter", monster: guard.kind, count: String(guard.count) });
  },
  run({ game, place }, effect) {
    const rolled = rollMonsters(game, game.rollerFor(place), effect, true);
    if (rolled.length > 0) wanderIn(game, newBand(rolled, "wanderers"));
  },
  rollAhead(world, roller, effect) {
    rollMonsters(world, roller, effect, effect.wandering === true);
    return [];
  },
  inherits: ["wandering"],
  stake: "fight",
  key: ({ game, say, muster }, effect) => say(muster(newBand(rollMonsters(game, game, effect, true), "wanderers"))),
});

defineVerb("give", {
  plan: ({ world, roller, plan }, effect) => plan.loot.push(rollFind(world, roller, effect, plan.monsters)),
  run(occasion, effect) {
    const { game, scope, place } = occasion;
    if (scope.passing) tellNothing(occasion);
    else currentArea(game).loot.push(rollFind(game, game.rollerFor(place), effect));
  },
  rollAhead(world, roller, effect) {
    rollFind(world, roller, effect);
    return [];
  },
  stake: "treasure",
  key: ({ game, give }, effect) => give(rollFind(game, game, effect)),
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
  run({ game }, effect) {
    const area = currentArea(game);
    const trap = layTrap({ effect, rolls: [] }, area.heart, null);
    area.traps.push(trap);
    comeUponTrap(game, trap);
  },
  keepsForLater: true,
  inherits: ["deadly", "notice"],
  stake: "harm",
  key: ({ cases }, { name, effects, deadly = false }) => cases("a trap", [[name, effects]], deadly),
});

defineVerb("trigger", {
  plan(planning, { by }) {
    const { traps } = planning.plan;
    const trap = traps.at(-1);
    const rolls = planning.conceal();
    if (!trap) return;
    trap.trigger = by;
    trap.rolls.push(...rolls.slice(-1));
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
