import { type Content, entry } from "../../content/content.ts";
import type { Quest } from "../../content/schema/story.ts";
import { goalInSight } from "../dungeon/build.ts";
import type { World } from "../game.ts";
import { holdsPrize, isPrize } from "../party/items.ts";
import type { QuestState } from "../state/campaign.ts";
import type { Area } from "../state/dungeon.ts";

/** The feature that a quest to cleanse leaves along its way. */
export const SHRINE = "fouled-shrine";

export const questOf = ({ content, state }: World): Quest => entry(content.quests, state.quest.id);

/** The dungeon has no bottom, so the deepest quests serve for all that lies below them. */
export function questsAt(content: Content, depth: number): Quest[] {
  const quests = Object.values(content.quests);
  const reached = Math.min(depth, Math.max(...quests.map(({ depths: [, to] }) => to)));
  return quests.filter(({ depths: [from, to] }) => reached >= from && reached <= to);
}

export function newQuest(id: string, depth: number): QuestState {
  return { id, depth, status: "open", signsSeen: 0, follower: null, argued: [], points: 0, begun: false };
}

/** Whether the party is on the quest's level with the deed still to do. */
export const isSeeking = ({ state }: World): boolean =>
  state.level.depth === state.quest.depth && state.quest.status === "open";

export const isGuarded = (area: Area): boolean => area.bands.some(({ role }) => role === "guards");

export const hasFoulShrine = (area: Area): boolean =>
  area.features.some(({ id, options }) => id === SHRINE && options.length > 0);

/** Whether a known place still holds something that the quest needs. */
export function isWanted(world: World, area: Area): boolean {
  if ([...area.loot, ...area.floor].some((item) => isPrize(world, item))) return true;
  if (!isSeeking(world)) return false;
  const { kind } = questOf(world);
  if (kind === "cleanse") return hasFoulShrine(area) || isGuarded(area);
  return area.goal && kind !== "recover";
}

/** `carrying` has the prize in hand, and `done` has done any other kind of deed. Both have yet to get home. */
export type Stage = "seeking" | "near" | "carrying" | "done" | "failed" | "none";

export function stageOf(world: World): Stage {
  const { quest, heroes } = world.state;
  if (quest.status !== "open") return ({ achieved: "done", failed: "failed", closed: "none" } as const)[quest.status];
  if (holdsPrize(world, Object.values(heroes))) return "carrying";
  return isSeeking(world) && goalInSight(world) ? "near" : "seeking";
}

/** The well's winch reaches the landing of each level that the campaign has opened, unless the quest is to escape. */
export function isWayOut(world: World, area: Area): boolean {
  const { level, quest, campaign } = world.state;
  if (area.stairs.some(({ to }) => to === "surface")) return true;
  const cutOff = level.depth === quest.depth && quest.status !== "closed" && questOf(world).kind === "escape";
  return area.kind === "start" && level.depth <= campaign.depth && !cutOff;
}
