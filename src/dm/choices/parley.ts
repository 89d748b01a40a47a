import { inWords, noteOf, percent } from "../../base/words.ts";
import type { QuestKind } from "../../content/schema/story.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { bestCheck, checkOdds } from "../../rules/creature/checks.ts";
import type { World } from "../../rules/game.ts";
import { type Game, heroesOf, rule } from "../../rules/game.ts";
import { befriend, friendshipWith } from "../../rules/meeting/acquaintances.ts";
import type { Approach } from "../../rules/meeting/approaches.ts";
import { approachesTo, approachOdds, tryApproach } from "../../rules/meeting/approaches.ts";
import { stockOf } from "../../rules/party/items.ts";
import { argue, canArgue, makeGift, patienceLeft, pointsToWin, priceOfAGift } from "../../rules/quest/arguing.ts";
import type { Band } from "../../rules/state/creatures.ts";
import type { Fight } from "../../rules/state/fight.ts";
import type { Offer } from "../choice.ts";

const ARGUMENTS: [Ability, string][] = [
  ["cha", "Appeal to pride"],
  ["int", "Show what is to be gained"],
  ["wis", "Name the fear behind it all"],
];

const LABELS = { talk: "Talk", bribe: "Bribe", feed: "Bait", sneak: "Sneak", hide: "Hide", threaten: "Threaten" };
const BY_STEALTH: Partial<Record<QuestKind, string>> = {
  recover: "Steal it",
  rescue: "Spirit them away",
  escape: "Slip out",
};

function* argumentOffers(world: World, fight: Fight): Generator<Offer> {
  if (!canArgue(world, fight)) return;
  const { argued } = world.state.quest;
  const base = { kind: "talk", menu: [`Put your case: ${pointsToWin(world)} more to win`] } satisfies Partial<Offer>;
  const risk =
    patienceLeft(world) === 1 ? "failing starts the fight" : `${inWords(patienceLeft(world))} failures start a fight`;
  for (const [ability, label] of ARGUMENTS.filter(([tried]) => !argued.includes(tried))) {
    const check = bestCheck(world, ability, rule(world, "check.argue"));
    const odds = checkOdds(world, check);
    const note = `${check.hero.name} ${percent(odds)}, ${risk}`;
    yield { ...base, id: `argue:${ability}`, label, note, odds, resolve: (game) => argue(game, fight, check) };
  }
  const price = priceOfAGift(world);
  if (argued.includes("gift") || stockOf(heroesOf(world), "gold") < price) return;
  const resolve = (game: Game): void => makeGift(game, fight);
  yield { ...base, id: "argue:gift", label: "Make a gift", note: `${price} gp, certain`, odds: 1, price, resolve };
}

function approachOffer(world: World, fight: Fight, approach: Approach): Offer {
  const { kind, variant, price, errand } = approach;
  const odds = approachOdds(world, fight, approach);
  const signs = variant === "talk" && fight.band.speaks === false;
  return {
    id: kind,
    kind,
    label: signs ? "Make signs" : ((errand && BY_STEALTH[errand]) ?? LABELS[variant]),
    note: noteOf(percent(odds), variant === "feed" && "a ration", price !== undefined && `${price} gp`),
    odds,
    resolve: (game) => tryApproach(game, fight, approach),
  };
}

export function* friendshipOffers(world: World, band: Band): Generator<Offer> {
  const friendship = friendshipWith(world, band);
  if (!friendship) return;
  const odds = checkOdds(world, friendship.check);
  yield {
    id: "befriend",
    kind: "befriend",
    label: `Befriend the ${friendship.monster.name}`,
    note: `${friendship.check.hero.name} ${percent(odds)}, one try`,
    odds,
    resolve: (game) => befriend(game, band, friendship),
  };
}

/** The ways to avoid a fight that has not yet begun. */
export const parleyOffers = (world: World, fight: Fight): Offer[] => [
  ...argumentOffers(world, fight),
  ...approachesTo(world, fight).map((approach) => approachOffer(world, fight, approach)),
];
