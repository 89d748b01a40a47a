import { sum } from "../base/lists.ts";
import type { CampaignView, Choice } from "../dm/dm.ts";
import type { Situation } from "./situation.ts";

/** It gives the campaign up when this many parties have been lost. */
const PARTIES = 2;
/** Gold kept back for the pockets and the next visit, for each depth. */
const RESERVE = 90;
const SECRETS_BEHIND_DEPTH = 3;
const MOST_POTIONS = 6;

const withId = (now: Situation, start: string): Choice[] => now.choices.filter(({ id }) => id.startsWith(start));

/** The dead are raised if that can be paid for and is worth it, and otherwise replaced by someone of the same class. */
function fillRanks(now: Situation, { purse, graves, depth }: CampaignView): Choice | undefined {
  // The temple lists the latest grave first, and a recruit, who is free, is a level short of the depth.
  const outranksARecruit = (place: number): boolean => (graves.at(-1 - place)?.level ?? 0) >= depth;
  const raising = withId(now, "raise:").find(({ price = 0 }, place) => price <= purse && outranksARecruit(place));
  const lacking = graves.findLast((grave) => !now.group.some((hero) => hero.class === grave.class)) ?? graves.at(-1);
  return raising ?? withId(now, `recruit:${lacking?.class}`)[0] ?? now.first("recruit");
}

/** What each thing is worth, for its price. Whatever has no worth here is no help to this party. */
export function worthOf(now: Situation, { id, kind, price = Infinity, gist }: Choice): number | undefined {
  const { depth = 1, villain } = now.view.campaign ?? {};
  const potions = now.group.flatMap(({ items }) => items).filter((item) => item.id === "potion-of-healing");
  const pressed = (villain?.movesLeft ?? Infinity) <= 3;
  if (id === "carouse" || id === "rumour") return 10;
  if (id === "vigil") return pressed ? 9 : undefined;
  if (id === "hire:sellsword") return depth >= 2 ? 6 : undefined;
  if (id === "buy:potion-of-healing")
    return sum(potions, ({ count }) => count) < Math.min(depth, MOST_POTIONS) ? 5 : undefined;
  if (id === "archive") return depth >= 5 ? 4 : undefined;
  if (id === "build:yard" || id === "build:watch-house" || id === "build:forge") return depth <= 4 ? 0.15 : undefined;
  if (id.startsWith("treat:")) return 0.1;
  return (kind === "buy" || kind === "works") && gist?.role === "wear" && gist.amount >= 1
    ? (100 * gist.amount) / (price + 100)
    : undefined;
}

function spendSpareGold(now: Situation, { purse, depth }: CampaignView): Choice | undefined {
  return now.best((choice) =>
    (choice.price ?? Infinity) > purse - RESERVE * depth ? undefined : worthOf(now, choice),
  );
}

/** It takes the quest that teaches when it is behind with its secrets, the urgent one when Restad is close, and otherwise the safest. */
function chooseQuest(now: Situation, { secrets, depth, villain }: CampaignView): Choice | undefined {
  const quests = now.choices.filter(({ kind }) => kind === "quest");
  const behind = secrets.length < depth - SECRETS_BEHIND_DEPTH;
  const wanted = (villain?.movesLeft ?? Infinity) <= 4 ? "urgent" : "modest";
  return (
    quests.find(({ stakes }) => behind && stakes?.pass.length) ??
    quests.find(({ terms }) => terms === wanted) ??
    quests[0]
  );
}

export function inTown(now: Situation): Choice | undefined {
  const { campaign, quest } = now.view;
  if (!campaign) return undefined;
  const lost = campaign.delves.filter(({ result }) => result === "lost").length;
  if (campaign.finished || (now.first("company") && lost >= PARTIES)) return now.first("leave");
  const affordable = ({ price = 0 }: Choice): boolean => price <= campaign.purse;
  return (
    now.first("company") ??
    withId(now, "appraise")[0] ??
    now.choices.find(({ kind, gist }) => kind === "use" && gist?.role === "wear") ??
    withId(now, "learn:")[0] ??
    now.named("refuse") ??
    now.first("sell") ??
    fillRanks(now, campaign) ??
    withId(now, "uncurse:").find(affordable) ??
    now.first("train") ??
    now.first("talent") ??
    withId(now, "heal").find(affordable) ??
    now.first("rest") ??
    (quest.stage === "none" ? chooseQuest(now, campaign) : undefined) ??
    now.first("restock") ??
    spendSpareGold(now, campaign) ??
    now.first("set-out")
  );
}
