import { entry } from "../../content/content.ts";
import { chapterAt, DAY, type World } from "../../rules/game.ts";
import { fateOf } from "../../rules/party/casualties.ts";
import type { Delve } from "../../rules/state/campaign.ts";

export interface CampaignView {
  /** The deepest level that is open, and its name. */
  depth: number;
  chapter: string | null;
  purse: number;
  delves: { title: string; depth: number; result: Delve["result"]; day: number }[];
  /** The villain's weaknesses that are known. */
  secrets: { name: string; text: string }[];
  graves: { name: string; class: string; level: number; fate: string; depth: number }[];
  folk: string[];
  /** The villain is dead. */
  finished: boolean;
}

export function viewCampaign(world: World): CampaignView | null {
  const { content, state } = world;
  const { depth, purse, delves, secrets, graves, folk, finished } = state.campaign;
  if (state.setup.oneShot) return null;
  return {
    depth,
    chapter: chapterAt(world, depth)?.name ?? null,
    purse,
    delves: delves.map((delve) => ({
      title: entry(content.quests, delve.quest).title,
      depth: delve.depth,
      result: delve.result,
      day: Math.floor(delve.endedAt / DAY) + 1,
    })),
    secrets: secrets.map((id) => entry(content.secrets, id)).map(({ name, text }) => ({ name, text })),
    graves: graves.map(({ hero, depth: fell }) => ({
      name: hero.name,
      class: hero.class,
      level: hero.level,
      fate: fateOf(hero),
      depth: fell,
    })),
    folk: folk.map(({ name }) => name),
    finished,
  };
}
