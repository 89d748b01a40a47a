import type { Quest, Secret } from "../../content/schema/story.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import type { Game, World } from "../game.ts";
import { rule } from "../game.ts";
import { expectedLevel, xpForLevel } from "../party/heroes.ts";
import { questsAt } from "../quest/quest.ts";
import type { Terms } from "../state/campaign.ts";
import { TERMS } from "../state/campaign.ts";

/** The quests to choose from. Those never yet tried come first, then those that teach or belong to this depth, and no two are of a kind. */
export function questsOnOffer(world: World): Quest[] {
  const { content, state } = world;
  const { depth, delves } = state.campaign;
  const ended = delves.filter(({ result }) => result === "won" || result === "failed");
  const tried = (quest: Quest): number => ended.filter((delve) => delve.quest === quest.id).length;
  const rank = (quest: Quest): number => 4 * tried(quest) - (quest.teaches ? 2 : 0) - Number(quest.depths[1] === depth);
  const quests = shuffled(openStream(state.setup.seed, "board", depth, ended.length), questsAt(content, depth));
  const ranked = quests.sort((a, b) => rank(a) - rank(b));
  return ranked
    .filter((quest, index) => ranked.findIndex(({ kind }) => kind === quest.kind) === index)
    .slice(0, rule(world, "haven.quests"));
}

/** Where there is a choice of quests, each is on different terms. */
export function termsOf(world: World, quest: Quest): Terms | undefined {
  const { setup, campaign } = world.state;
  const board = questsOnOffer(world);
  const terms = shuffled(openStream(setup.seed, "terms", campaign.depth), TERMS);
  return board.length > 1 && !campaign.finished ? terms[board.indexOf(quest) % terms.length] : undefined;
}

export const payAt = (world: World, depth: number, terms?: Terms): number =>
  Math.round(
    (rule(world, "pay.retainer") + rule(world, "pay.quest") * depth * depth) *
      (1 + rule(world, "terms.pay") * (terms === "rich" ? 1 : terms === "urgent" ? -1 : 0)),
  );

/** The experience that a quest pays each hero. */
export function awardAt(world: World, depth: number): number {
  const level = expectedLevel(world, depth);
  return Math.round(rule(world, "xp.quest") * (xpForLevel(world, level + 1) - xpForLevel(world, level)));
}

export const nextSecret = ({ content, state }: World): Secret | undefined =>
  Object.values(content.secrets).find(({ id }) => !state.campaign.finished && !state.campaign.secrets.includes(id));

export function learnSecret(game: Game): void {
  const secret = nextSecret(game);
  if (!secret) return;
  game.state.campaign.secrets.push(secret.id);
  game.emit({ type: "secret", secret: secret.id });
}
