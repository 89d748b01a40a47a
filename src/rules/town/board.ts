import type { Quest, Secret } from "../../content/schema/story.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import type { Game, World } from "../game.ts";
import { expectedLevel, xpForLevel } from "../party/heroes.ts";
import { questsAt } from "../quest/quest.ts";
import { PRICES, QUEST_AWARD } from "../tuning.ts";

const ON_OFFER = 3;

/** The quests to choose from. Those never yet tried come first, then those that teach or belong to this depth, and no two are of a kind. */
export function questsOnOffer({ content, state }: World): Quest[] {
  const { depth, delves } = state.campaign;
  const ended = delves.filter(({ result }) => result === "won" || result === "failed");
  const tried = (quest: Quest): number => ended.filter((delve) => delve.quest === quest.id).length;
  const rank = (quest: Quest): number => 4 * tried(quest) - (quest.teaches ? 2 : 0) - Number(quest.depths[1] === depth);
  const quests = shuffled(openStream(state.setup.seed, "board", depth, ended.length), questsAt(content, depth));
  const ranked = quests.sort((a, b) => rank(a) - rank(b));
  return ranked
    .filter((quest, index) => ranked.findIndex(({ kind }) => kind === quest.kind) === index)
    .slice(0, ON_OFFER);
}

export const payAt = (depth: number): number => PRICES.retainer + PRICES.quest * depth * depth;

/** The experience that a quest pays each hero. */
export function awardAt({ state }: World, depth: number): number {
  const level = expectedLevel(state, depth);
  return Math.round(QUEST_AWARD * (xpForLevel(level + 1) - xpForLevel(level)));
}

export const nextSecret = ({ content, state }: World): Secret | undefined =>
  Object.values(content.secrets).find(({ id }) => !state.campaign.finished && !state.campaign.secrets.includes(id));

export function learnSecret(game: Game): void {
  const secret = nextSecret(game);
  if (!secret) return;
  game.state.campaign.secrets.push(secret.id);
  game.emit({ type: "secret", secret: secret.id });
}
