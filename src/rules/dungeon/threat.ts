import { entry } from "../../content/content.ts";
import type { EffectOf } from "../../content/schema/effects.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { createMonster, traitOfKind } from "../creature/monsters.ts";
import { type Game, standing, type World } from "../game.ts";
import { sum } from "../lists.ts";
import type { Roller } from "../roller.ts";
import type { Band } from "../state/creatures.ts";
import { THREAT_PER_LEVEL } from "../tuning.ts";

/** The top of the highest threat rank that OED's matrix gives a depth. */
export function highestEhdAt(depth: number): number {
  return [4, 7, 10, 10][depth - 1] ?? 2 * depth + 2;
}

/**
 * Whether a random pick must be rolled again. It is judged against the party that set out, not the one now standing,
 * so that luck in fights never changes what the dungeon holds.
 */
export function isTooStrong({ state }: World, kind: MonsterKind): boolean {
  const limit = Math.min(highestEhdAt(state.level.depth), state.setup.party.length * THREAT_PER_LEVEL.single);
  return !state.setup.asPrinted && kind.ehd > limit;
}

/** OED's number appearing, given the 1d4+1 rolled for it. */
export function numberAppearing(
  rolled: number,
  ehd: number,
  depth: number,
  partySize: number,
  wandering: boolean,
): number {
  const deeperBy = depth - Math.max(1, Math.round(ehd));
  const multiplier = deeperBy >= 3 ? 3 : deeperBy >= 1 ? 2 : deeperBy === 0 ? 1 : deeperBy >= -2 ? 1 / 2 : 1 / 3;
  return Math.max(1, Math.round((rolled * multiplier * partySize) / (wandering ? 8 : 4)));
}

/** A row's printed count, capped by OED's number appearing. */
export function rollNumbers(
  world: World,
  roller: Roller,
  effect: EffectOf<"encounter">,
  wandering: boolean,
): Band["rolled"] {
  const { level, setup } = world.state;
  const kind = entry(world.content.monsters, effect.monster);
  let count = Math.max(1, roller.roll(effect.count, `number of ${kind.plural}`));
  if (!setup.asPrinted && count > 1) {
    const roll = roller.record("1d4+1", "OED's number appearing");
    const most = numberAppearing(roll.total, kind.ehd, level.depth, setup.party.length, wandering);
    Object.assign(roll, { label: `at most ${most}`, ruling: "depth-limit" });
    count = Math.min(count, most);
  }
  return [{ kind: kind.id, count }];
}

/** Turns rolled numbers into monsters, as many as the budget allows and at least one of each kind. */
export function muster(game: Game, band: Band, budget: number): void {
  for (const rolled of band.rolled) {
    const kind = entry(game.content.monsters, rolled.kind);
    const count = Math.min(rolled.count, Math.max(1, Math.floor(budget / band.rolled.length / kind.ehd)));
    if (count < rolled.count) game.emit({ type: "ruling", variant: "outnumbered", ruling: "depth-limit" });
    for (let made = 0; made < count; made++) band.monsters.push(createMonster(game, kind));
    const led = traitOfKind(kind, "led");
    if (led && count >= led.from) {
      band.monsters.push({ ...createMonster(game, entry(game.content.monsters, led.by)), leader: true });
    }
  }
}

/** The total EHD that may meet the group being played. */
export function threatBudget(world: World, band: Band): number {
  if (world.state.setup.asPrinted && band.role !== "guards") return Infinity;
  const levels = band.role === "guards" ? world.state.setup.party.length : sum(standing(world), (hero) => hero.level);
  return levels * THREAT_PER_LEVEL[band.role];
}
