import { capitalised, signed } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { statBlock } from "../../dm/dm.ts";
import type { KeyedLevel } from "../../export/level/keyed-level.ts";
import { rollName } from "../../rules/creature/checks.ts";
import { blockFor } from "../../rules/creature/monsters.ts";
import { placeDice } from "../../rules/dungeon/build.ts";
import { rule, type World } from "../../rules/game.ts";
import { traitsOfKind } from "../../rules/traits/registry.ts";
import type { Mentions } from "./mentions.ts";
import { Scribe } from "./scribe.ts";

const WANDERERS = 6;

const rulesInBrief = (world: World): string[] => [
  "A check is 1d20, at or under the ability score. A save is 1d20, at or over the hero's number. Any modifier is added to the die. A plain door is oak. An effect falls on whoever set it off, unless it names others.",
  `Doors: picking a lock is a thief's ${rollName("dex", -rule(world, "check.pick-lock"))}. Forcing is a ${rollName("str", -rule(world, "check.force-wood"))}, or at ${signed(rule(world, "check.force-metal"))} for iron or stone. A sealed door takes a key or magic.`,
  `Traps: the first in line notices one with a ${rollName("wis", -rule(world, "check.notice-trap"))}, or a tripwire with a ${rollName("wis", -rule(world, "check.notice-trap") - rule(world, "check.tripwire"))}.`,
  `Stress: at ${rule(world, "stress.breaks-at")} markers of one kind a hero breaks for ${rule(world, "stress.rounds")} rounds. Each of exhaustion is -1 move. A night's rest clears them.`,
  "Features: taking one option uses them all up.",
  `Wandering monsters: check every ${rule(world, "wandering.minutes")} minutes, and after a noise. They come on ${rule(world, "wandering.chance")} in 6.`,
];

function wanderersOf(world: World, mentions: Mentions): string[] {
  const scribe = new Scribe(world, placeDice(world, "wanderers"), mentions, true);
  return Array.from({ length: WANDERERS }, () =>
    capitalised(scribe.tell([{ do: "roll", table: "@wanderer" }]) || "nothing comes"),
  );
}

/** What follows the key. It must be written after it, to cover everything that the key mentions. */
export function appendix(world: World, mentions: Mentions): Pick<KeyedLevel, "wanderers" | "statBlocks" | "notes"> {
  const { content } = world;
  const wanderers = wanderersOf(world, mentions);
  for (const id of mentions.monsters) {
    for (const monster of traitsOfKind(entry(content.monsters, id)).flatMap(({ summons = [] }) => summons))
      mentions.monsters.add(blockFor(world, monster).id);
  }
  const kinds = [...mentions.monsters].map((id) => entry(content.monsters, id));
  const conditions = [...mentions.conditions].map((id) => entry(content.conditions, id));
  return {
    wanderers,
    statBlocks: kinds
      .sort((a, b) => a.name.localeCompare(b.name, "en"))
      .map((kind) => ({
        id: kind.id,
        lines: statBlock(content, kind)
          .filter((line) => line && line !== kind.about)
          .map((line) => line.replace(", found in the dungeon", "")),
      })),
    notes: [...rulesInBrief(world), ...conditions.map(({ name, about }) => `${capitalised(name)}: ${about}`).sort()],
  };
}
