import { entry } from "../../content/content.ts";
import { chapterAt, DAY, type World } from "../../rules/game.ts";
import { fateOf } from "../../rules/party/casualties.ts";
import type { CampaignEnding, Delve, Villain, Work } from "../../rules/state/campaign.ts";
import { awardAt, payAt } from "../../rules/town/board.ts";
import type { Trade } from "../../rules/town/works.ts";
import { hasTrade, TRADES } from "../../rules/town/works.ts";
import { daysToNextMove, planOf } from "../../rules/villain/clock.ts";

export interface CampaignView {
  /** The deepest level that is open, and its name. */
  depth: number;
  chapter: string | null;
  purse: number;
  delves: { title: string; depth: number; result: Delve["result"]; day: number }[];
  /** The villain's weaknesses that are known. */
  secrets: { name: string; text: string }[];
  /** The names of those that are not, once the game is over. */
  secretsMissed: string[];
  graves: { name: string; class: string; level: number; fate: string; depth: number }[];
  folk: string[];
  /** The villain is dead. */
  finished: boolean;
  ending: CampaignEnding | null;
  /** His plan, the days until his next move, the moves left before Haven is his, and whom he holds. */
  villain: { plan: string; about: string; days: number; movesLeft: number; taken: string[] } | null;
  works: Work[];
  /** What the rescued do for the party. */
  trades: Trade[];
}

function viewVillain(world: World, villain: Villain): CampaignView["villain"] {
  const { name, about, moves } = planOf(world, villain);
  return {
    plan: name,
    about,
    days: daysToNextMove(world, villain),
    movesLeft: moves.length + 1 - villain.moves,
    taken: [...villain.taken],
  };
}

export function viewCampaign(world: World): CampaignView | null {
  const { content, state } = world;
  const { depth, purse, delves, secrets, graves, folk, finished, villain, ending = null, works = [] } = state.campaign;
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
    secretsMissed: Object.values(content.secrets).flatMap(({ id, name }) =>
      state.outcome && !secrets.includes(id) ? name : [],
    ),
    graves: graves.map(({ hero, depth: fell }) => ({
      name: hero.name,
      class: hero.class,
      level: hero.level,
      fate: fateOf(hero),
      depth: fell,
    })),
    folk: folk.map(({ name }) => name),
    finished,
    ending,
    villain: villain && !finished ? viewVillain(world, villain) : null,
    works,
    trades: TRADES.filter((trade) => hasTrade(world, trade)),
  };
}

/** What Haven will give for the quest in hand: gold, experience for each hero, and any find that was promised. */
export interface Reward {
  gold: number;
  xp: number;
  find: string | null;
}

export function rewardOf(world: World): Reward | null {
  const { setup, quest } = world.state;
  if (setup.oneShot || quest.status === "closed" || quest.status === "failed") return null;
  const find = quest.find ? entry(world.content.items, quest.find).name : null;
  return { gold: payAt(world, quest.depth, quest.terms), xp: awardAt(world, quest.depth), find };
}
