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

function spendSpareGold(now: Situation, { purse, depth }: CampaignView): Choice | undefined {
  const potions = now.group.flatMap(({ items }) => items).filter(({ id }) => id === "potion-of-healing");
  const wantsPotion = potions.reduce((total, { count }) => total + count, 0) < Math.min(depth, MOST_POTIONS);
  return now.best(({ id, kind, price = Infinity, gist }) => {
    if (price > purse - RESERVE * depth) return undefined;
    if (id === "carouse" || id === "rumour") return 10;
    if (id === "buy:potion-of-healing") return wantsPotion ? 5 : undefined;
    if (id === "archive") return depth >= 5 ? 4 : undefined;
    return kind === "buy" && gist?.role === "wear" && gist.amount >= 1
      ? (100 * gist.amount) / (price + 100)
      : undefined;
  });
}

/** It takes the quest that teaches when it is behind with its secrets, and otherwise any other. */
function chooseQuest(now: Situation, { secrets, depth }: CampaignView): Choice | undefined {
  const quests = now.choices.filter(({ kind }) => kind === "quest");
  const behind = secrets.length < depth - SECRETS_BEHIND_DEPTH;
  return quests.find(({ stakes }) => Boolean(stakes?.pass.length) === behind) ?? quests[0];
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
    now.first("sell") ??
    fillRanks(now, campaign) ??
    withId(now, "uncurse:").find(affordable) ??
    now.first("train") ??
    now.first("rest") ??
    (quest.stage === "none" ? chooseQuest(now, campaign) : undefined) ??
    now.first("restock") ??
    spendSpareGold(now, campaign) ??
    now.first("set-out")
  );
}
