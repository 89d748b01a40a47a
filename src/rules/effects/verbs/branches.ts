// Verbs that only lead to other effects.

import { required } from "../../../base/lists.ts";
import { entry } from "../../../content/content.ts";
import type { EffectOf } from "../../../content/schema/effects.ts";
import { pickFrom } from "../../../dice/stream.ts";
import { partyLevel } from "../../dungeon/threat.ts";
import { heroesOf, rule, type World } from "../../game.ts";
import { isRunning } from "../../party/clock.ts";
import type { Setting } from "../hooks.ts";
import { defineVerb } from "../registry.ts";
import { rollRow } from "../rows.ts";

const MOST_REPEATS = 100;

defineVerb("roll", { follow: rollRow, midFight: true, inherits: ["deadly", "notice", "wandering", "breathed"] });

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

const isPartySo = (world: World, state: "wounded" | "running"): boolean =>
  state === "running" ? isRunning(world) : heroesOf(world).some(({ hp, maxHp }) => hp < maxHp);

function holds(world: World, { when, atLeast = 1 }: EffectOf<"if">, setting: Setting): boolean {
  if (when === "as-printed") return !rule(world, "dungeon.softened");
  if (when === "depth") return world.state.level.depth >= atLeast;
  // The lab tries tables with no party on the map.
  if (when === "wounded" || when === "running") return world.state.groups.length > 0 && isPartySo(world, when);
  return when === "party-level" ? partyLevel(world) >= atLeast : setting.holds(when);
}

/** What only the party's coming can settle: the question for a key, and its two answers. */
const AT_THE_TABLE: Partial<Record<EffectOf<"if">["when"], [question: string, yes: string, no: string]>> = {
  lit: ["by the light", "if lit", "if dark"],
  wounded: ["by the party's wounds", "if anyone is hurt", "if nobody is"],
  running: ["by the party's pace", "if running", "if walking"],
};

defineVerb("if", {
  follow: (world, _, effect, setting) => (holds(world, effect, setting) ? effect.effects : (effect.otherwise ?? [])),
  awaitsParty: ({ when }) => when in AT_THE_TABLE,
  uncertain: true,
  key({ cases }, { when, effects, otherwise }) {
    const [question, yes, no] = required(AT_THE_TABLE[when], "a circumstance that awaits the party");
    cases(question, [
      [yes, effects],
      [no, otherwise],
    ]);
  },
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
