import { findAmongOutcomes, walkEffects } from "../../content/effect-tree.ts";
import type { Effect } from "../../content/schema/effects.ts";
import type { World } from "../game.ts";
import { slotEffects } from "../game.ts";
import type { Hero } from "../state/creatures.ts";
import type { Aim, Prospect, Stake } from "./hooks.ts";
import { verbOf } from "./registry.ts";

/** Everything that these effects could bring, however the dice fall. */
export function stakesIn(world: World, effects: readonly Effect[]): Stake[] {
  const sources = { content: world.content, slot: (name: string) => slotEffects(world, name) };
  return findAmongOutcomes(sources, effects, (effect) => {
    const { stake } = verbOf(effect);
    return typeof stake === "function" ? stake(world, effect) : stake;
  });
}

/** A player's procedure may run itself. */
const MOST_WEIGHED = 200;

/** Follows the path on which every check is passed, gathering the odds, the time and the stakes. */
export function weigh(world: World, effects: readonly Effect[], heroes: Hero[]): Prospect {
  const prospect: Prospect = { odds: 1, minutes: 0, stakes: { pass: [], fail: [], maybe: [] } };
  let weighed = 0;
  walkEffects<Aim>(effects, { heroes }, (effect, aim, into) => {
    if (++weighed > MOST_WEIGHED) return;
    const verb = verbOf(effect);
    verb.weigh?.({ world, aim, prospect, into }, effect);
    const stakes = verb.weigh ? [] : stakesIn(world, [effect]);
    prospect.stakes[verb.uncertain || stakes.length > 1 ? "maybe" : "pass"].push(...stakes);
  });
  return prospect;
}
