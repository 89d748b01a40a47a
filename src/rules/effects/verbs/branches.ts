// Verbs that only lead to other effects.

import { entry } from "../../../content/content.ts";
import type { EffectOf } from "../../../content/schema/effects.ts";
import { pickFrom } from "../../../dice/stream.ts";
import { partyLevel } from "../../dungeon/threat.ts";
import type { World } from "../../game.ts";
import { rule } from "../../game.ts";
import type { Setting } from "../hooks.ts";
import { defineVerb } from "../registry.ts";
import { rollRow } from "../rows.ts";

const MOST_REPEATS = 100;

defineVerb("roll", { follow: rollRow, midFight: true, inherits: ["deadly", "notice", "wandering"] });

defineVerb("run", {
  follow: ({ content }, _, { id }) => entry(content.procedures, id),
  weigh: ({ world, into }, { id }) => into(entry(world.content.procedures, id)),
});

defineVerb("chance", {
  follow: (_, roller, { odds, effects, otherwise = [] }) => (roller.chance(odds, "chance") ? effects : otherwise),
  uncertain: true,
  toTheTable: true,
  key: ({ cases }, { odds, effects, otherwise }) =>
    cases(`a chance of ${odds[0]} in ${odds[1]}`, [
      ["if so", effects],
      ["if not", otherwise],
    ]),
});

function holds(world: World, { when, atLeast = 1 }: EffectOf<"if">, setting: Setting): boolean {
  if (when === "as-printed") return !rule(world, "dungeon.softened");
  if (when === "depth") return world.state.level.depth >= atLeast;
  return when === "party-level" ? partyLevel(world) >= atLeast : setting.holds(when);
}

defineVerb("if", {
  follow: (world, _, effect, setting) => (holds(world, effect, setting) ? effect.effects : (effect.otherwise ?? [])),
  awaitsParty: ({ when }) => when === "lit",
  uncertain: true,
  key: ({ cases }, { effects, otherwise }) =>
    cases("by the light", [
      ["if lit", effects],
      ["if dark", otherwise],
    ]),
});

defineVerb("pick", {
  follow: (_, { dice }, { among, inTurn }, { turns }) =>
    inTurn ? (among[turns.alternations++ % among.length] ?? []) : pickFrom(dice, among),
  uncertain: true,
});

defineVerb("repeat", {
  follow: (_, roller, { times, effects }) =>
    Array.from({ length: Math.min(MOST_REPEATS, roller.roll(times, "how many")) }, () => effects).flat(),
});
