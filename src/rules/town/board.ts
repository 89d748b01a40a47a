import type { Quest, Secret } from "../../content/schema/story.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import type { Game, World } from "../game.ts";
import { rule } from "../game.ts";
import { expectedLevel, xpForLevel } from "../party/heroes.ts";
import { questsAt } from "../quest/quest.ts";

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

export const payAt = (world: World, depth: number): number =>
  rule(world, "pay.retainer") + rule(world, "pay.quest") * depth * depth;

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
