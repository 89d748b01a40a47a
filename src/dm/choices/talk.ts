import { percent, tallied } from "../../base/words.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import { survivors } from "../../rules/creature/monsters.ts";
import type { World } from "../../rules/game.ts";
import { factionOfKind } from "../../rules/inhabitants/factions.ts";
import { openTalk } from "../../rules/meeting/conversation.ts";
import type { Topic } from "../../rules/meeting/topics.ts";
import { awardForSparing, pursesOf, raiseTopic, rob, spare, takeLeave, topicsOf } from "../../rules/meeting/topics.ts";
import { countItem } from "../../rules/party/items.ts";
import type { Band } from "../../rules/state/creatures.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import type { Choice, Offer } from "../choice.ts";
import { surely } from "../choice.ts";
import { factionOffers } from "./inhabitants.ts";

type Talk = FrameOf<"talk">;

function wordsFor(world: World, topic: Topic): Omit<Choice, "id"> {
  if (topic.about === "ask") {
    const odds = checkOdds(world, topic.check);
    const note = `${topic.check.hero.name} ${percent(odds)}`;
    return { kind: "attempt", label: "Ask about Restad", note, odds, stakes: surely("ally") };
  }
  const { price } = topic;
  if (topic.about === "buy")
    return { kind: "trade", label: `Buy ${tallied(countItem(world, topic.item))}`, note: `${price} gp`, price };
  if (topic.about === "sell") return { kind: "trade", label: "Sell your valuables", note: `${price} gp` };
  const note = `${price > 0 ? `${price} gp` : "free"}, as good as a map`;
  return { kind: "option", label: "Ask the way", note, stakes: surely("boon", price > 0 ? "supplies" : "warning") };
}

/** What can be said to monsters who are willing to talk. */
export function* talkOffers(world: World, talk: Talk): Generator<Offer> {
  yield* factionOffers(world, talk);
  for (const topic of topicsOf(world, talk))
    yield { id: topic.id, ...wordsFor(world, topic), resolve: (game) => raiseTopic(game, talk, topic) };
  if (talk.stance !== "beaten") {
    yield { id: "back", kind: "back", label: "Take your leave", resolve: (game) => takeLeave(game, talk) };
    return;
  }
  yield {
    id: "spare",
    kind: "option",
    label: "Let them go",
    note: `${awardForSparing(world, talk)} XP shared, and they will remember`,
    stakes: surely("experience"),
    resolve: (game) => spare(game, talk),
  };
  yield {
    id: "rob",
    kind: "option",
    label: "Take their purses",
    note: `${pursesOf(world, talk)} gp, and ${factionOfKind(world, talk.monster)?.mood === "friend" ? "the friendship is over" : "they will remember"}`,
    stakes: { ...surely("treasure"), maybe: ["fight"] },
    resolve: (game) => rob(game, talk),
  };
}

/** Monsters that want no fight, and share a tongue with the party, can be spoken to once, or in their den at any time. */
export function* hailingOffers(band: Band): Generator<Offer> {
  const [speaker] = survivors(band);
  if (!speaker || band.mood !== "calm" || !band.speaks || (band.talked && !band.den) || band.overwhelming) return;
  yield {
    id: "hail",
    kind: "hail",
    label: "Talk",
    note: "news and trade",
    ...(band.talked && { menu: ["Talk again"] }),
    resolve: (game) => openTalk(game, band, "truce"),
  };
}
