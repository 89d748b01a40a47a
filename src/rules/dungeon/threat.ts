import { sum } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import type { Content } from "../../content/content.ts";
import type { EffectOf } from "../../content/schema/effects.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { pickFrom } from "../../dice/stream.ts";
import { blockFor, createMonster, threatOf } from "../creature/monsters.ts";
import { activeGroup, type Game, rule, standing, type World } from "../game.ts";
import { expectedLevel } from "../party/heroes.ts";
import type { Roller } from "../roller.ts";
import type { Band } from "../state/creatures.ts";
import { traitsOfKind } from "../traits/registry.ts";
import { type Contingent, withCompany } from "./company.ts";

/** The highest EHD in each of OED's first five threat ranks. */
const RANK_TOPS = [1, 2, 4, 7, 10];
/** OED's matrix: down to each depth, the rank for each face of a d6. */
const RANKS_BY_DEPTH: [deepest: number, ranks: number[]][] = [
  [1, [1, 1, 1, 1, 2, 3]],
  [2, [1, 1, 2, 2, 3, 4]],
  [4, [1, 2, 3, 3, 4, 5]],
  [7, [2, 3, 4, 4, 5, 6]],
  [10, [3, 4, 5, 5, 6, 6]],
  [Infinity, [4, 5, 6, 6, 6, 6]],
];
const MOST_ON_THE_COUNT_DIE = 5;

/** What one hero of a level counts for, beside one of the first. */
export const weightOfLevel = (world: World, level: number): number => 1 + (level - 1) * rule(world, "threat.per-level");

/** The top of the highest threat rank that OED's matrix gives a depth. */
function highestEhdAt(depth: number): number {
  return [4, 7, 10, 10][depth - 1] ?? 2 * depth + 2;
}

/** The strength of a party of the size that set out, at the level that a depth is meant for. */
export const expectedStrength = (world: World, depth: number): number =>
  world.state.setup.party.length * weightOfLevel(world, expectedLevel(world, depth));

/**
 * Whether a random pick must be rolled again. It is judged against the party that set out, not the one now standing,
 * so that luck in fights never changes what the dungeon holds.
 */
export function isTooStrong(world: World, kind: MonsterKind, depth = world.state.level.depth): boolean {
  const limit = Math.min(highestEhdAt(depth), expectedStrength(world, depth) * rule(world, "threat.single"));
  return rule(world, "threat.rerolled") && kind.ehd > limit;
}

/** The rounded-down mean of the heroes' levels. */
export function partyLevel({ state }: World): number {
  const heroes = Object.values(state.heroes);
  return Math.max(1, Math.floor(sum(heroes, (hero) => hero.level) / heroes.length));
}

const roamersIn = remembered((content: Content) =>
  Object.values(content.monsters).filter(({ onlyByName, counterpart }) => !onlyByName && counterpart === undefined),
);

/** The monsters that an encounter could be, at any depth. */
function kindsFor(world: World, { monster, type, habitat }: EffectOf<"encounter">): MonsterKind[] {
  const ids = monster
    ? [monster]
    : roamersIn(world.content).flatMap((kind) => (kind.habitat === (habitat ?? "dungeon") ? kind.id : []));
  return ids.map((id) => blockFor(world, id)).filter((kind) => !type || kind.type === type);
}

/** Those that suit this depth. */
export const candidatesFor = (world: World, effect: EffectOf<"encounter">): MonsterKind[] =>
  kindsFor(world, effect).filter((kind) => !isTooStrong(world, kind, world.state.level.depth + (effect.deeper ?? 0)));

export const isOutOfDepth = (world: World, effect: EffectOf<"encounter">): boolean =>
  candidatesFor(world, effect).length === 0;

const rankOf = ({ ehd }: MonsterKind): number => 1 + RANK_TOPS.filter((top) => Math.round(ehd) > top).length;

/** Deep down, a lair of the top rank may hold what no party could be asked to fight. */
function rollLegend(world: World, roller: Roller, effect: EffectOf<"encounter">): MonsterKind | undefined {
  if (world.state.level.depth < rule(world, "threat.legend-depth")) return undefined;
  const legends = kindsFor(world, effect).filter((kind) => isTooStrong(world, kind));
  if (legends.length === 0) return undefined;
  const needed = 7 - rule(world, "threat.legends");
  const roll = roller.record("1d6", `something far too strong, on ${needed} or more`);
  roll.ruling = "legends";
  return roll.total >= needed ? pickFrom(roller.dice, legends) : undefined;
}

/** Rolls OED's threat rank for the depth, and picks a monster of that rank or as near to it as there is. */
function rollKind(
  world: World,
  roller: Roller,
  effect: EffectOf<"encounter">,
  wandering: boolean,
): MonsterKind | undefined {
  const depth = world.state.level.depth + (effect.deeper ?? 0);
  const roll = roller.record("1d6", "OED's threat rank");
  const rank = RANKS_BY_DEPTH.find(([deepest]) => depth <= deepest)?.[1][roll.total - 1] ?? 1;
  Object.assign(roll, { label: `rank ${rank}`, ruling: "threat-rank" });
  const legend = rank > RANK_TOPS.length && !wandering ? rollLegend(world, roller, effect) : undefined;
  if (legend) return legend;
  const candidates = candidatesFor(world, effect);
  const gap = Math.min(...candidates.map((kind) => Math.abs(rankOf(kind) - rank)));
  const nearest = candidates.filter((kind) => Math.abs(rankOf(kind) - rank) === gap);
  return nearest.length > 0 ? pickFrom(roller.dice, nearest) : undefined;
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

/** The kind and number that a row brings: its printed count capped by OED's number appearing, or else that number. */
export function rollMonsters(
  world: World,
  roller: Roller,
  effect: EffectOf<"encounter">,
  wandering: boolean,
): Band["rolled"] {
  const { level, setup } = world.state;
  const kind = effect.monster ? blockFor(world, effect.monster) : rollKind(world, roller, effect, wandering);
  if (!kind) return [];
  const extra = (effect.perLevel ?? 0) * partyLevel(world);
  const printed = effect.count ? Math.max(1, roller.roll(effect.count, `number of ${kind.plural}`)) + extra : Infinity;
  if (printed === 1 || (effect.count && !rule(world, "threat.capped"))) return [{ kind: kind.id, count: printed }];
  const roll = roller.record(effect.most ? String(MOST_ON_THE_COUNT_DIE) : "1d4+1", "OED's number appearing");
  const most = numberAppearing(roll.total, kind.ehd, level.depth, setup.party.length, wandering);
  Object.assign(roll, { label: `at most ${most}`, ruling: "depth-limit" });
  return [{ kind: kind.id, count: Math.min(printed, most) }];
}

function enrol(game: Game, band: Band, { kind, count }: Contingent, mixed: boolean): void {
  const joined = Array.from({ length: count }, () => createMonster(game, kind));
  band.monsters.push(...joined);
  if (mixed && kind.role === "leader" && joined[0]) joined[0].leader = true;
  for (const trait of traitsOfKind(kind)) trait.onMuster?.(game, band, joined);
}

/**
 * Turns rolled numbers into monsters, as many as the budget allows and at least one of each kind. A band with no budget
 * is exactly what was asked for; any other of one kind may have company.
 */
export function muster(game: Game, band: Band, budget: number): void {
  const mixable = band.rolled.length === 1 && budget < Infinity && !band.chief;
  for (const rolled of band.rolled) {
    const kind = blockFor(game, rolled.kind);
    const count = Math.min(rolled.count, Math.max(1, Math.floor(budget / band.rolled.length / threatOf(kind))));
    if (count < rolled.count) game.emit({ type: "ruling", variant: "outnumbered", ruling: "depth-limit" });
    const parts = mixable
      ? withCompany(game, { kind, count }, (other) => !isTooStrong(game, other))
      : [{ kind, count }];
    for (const part of parts) enrol(game, band, part, parts.length > 1);
  }
  const [first] = band.monsters;
  if (first && band.chief) Object.assign(first, { title: band.chief, leader: true });
}

/** The total EHD that may meet the group being played. */
export function threatBudget(world: World, band: Band): number {
  // The prize's guards were sized to the party when they were placed.
  if (!rule(world, "threat.capped") || band.role === "guards") return Infinity;
  // Sending a scout ahead does not make a lair any smaller.
  const scouting = activeGroup(world).errand === "scout" && band.role === "lair";
  const met = scouting ? world.state.groups.flatMap((group) => standing(world, group)) : standing(world);
  const outOfDepth = Math.max(0, world.state.level.depth - partyLevel(world));
  return (
    sum(met, (hero) => weightOfLevel(world, hero.level)) *
    rule(world, `threat.${band.role}`) *
    weightOfLevel(world, 1 + outOfDepth)
  );
}
