import { entry } from "../../content/content.ts";
import type { Effect } from "../../content/schema/effects.ts";
import { effectsWithin } from "../../content/schema/effects.ts";
import type { World } from "../game.ts";
import { slotEffects } from "../game.ts";

/** What a choice can win or cost. */
export type Stake =
  | "treasure"
  | "healing"
  | "boon"
  | "harm"
  | "fight"
  | "noise"
  | "stress"
  | "delay"
  | "separation"
  | "death"
  | "ally"
  | "supplies"
  | "calm"
  | "experience"
  | "warning";

export interface Stakes {
  /** Certain, or if the choice has odds, what success brings. */
  pass: Stake[];
  fail: Stake[];
  /** What a table or a chance might bring. */
  maybe: Stake[];
}

const STAKE_OF: Partial<Record<Effect["do"], Stake>> = {
  give: "treasure",
  heal: "healing",
  remove: "calm",
  boon: "warning",
  damage: "harm",
  condition: "harm",
  trap: "harm",
  encounter: "fight",
  wanderers: "noise",
  adjust: "stress",
  stress: "stress",
  delay: "delay",
  separate: "separation",
  slay: "death",
  drain: "harm",
  darken: "stress",
  take: "supplies",
  recruit: "ally",
  xp: "experience",
  reveal: "boon",
};

/** Everything that these effects could bring, however the dice fall. */
export function stakesIn(world: World, effects: readonly Effect[], seen = new Set<string>()): Stake[] {
  const stakes = effects.flatMap((effect): Stake[] => {
    if (effect.do === "condition" && world.content.conditions[effect.id]?.good) return ["boon"];
    if (effect.do === "wanderers" && effect.certain) return ["fight"];
    const stake = STAKE_OF[effect.do];
    if (stake) return [stake];
    if (effect.do === "run") {
      if (seen.has(`run ${effect.id}`)) return [];
      return stakesIn(world, entry(world.content.procedures, effect.id), seen.add(`run ${effect.id}`));
    }
    if (effect.do !== "roll") return stakesIn(world, effectsWithin(effect), seen);
    if (seen.has(effect.table)) return [];
    seen.add(effect.table);
    const rows = world.content.tables[effect.table]?.rows;
    return stakesIn(world, rows?.flatMap((row) => row.effects) ?? slotEffects(world, effect.table.slice(1)), seen);
  });
  return [...new Set(stakes)];
}
