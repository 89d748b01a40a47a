import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import { questOf } from "../quest/quest.ts";
import type { Delve } from "../state/campaign.ts";
import type { Monster } from "../state/creatures.ts";
import { payAt } from "../town/board.ts";
import { moveClock, planOf, villainOf } from "./clock.ts";

/** He has a word to say about each delve, and most about a death. */
export function writeToTheParty(game: Game, result: Delve["result"]): void {
  const { finished, delves, graves, secrets } = game.state.campaign;
  if (finished) return;
  const grave = graves.findLast(({ depth }) => depth === game.state.level.depth);
  const line = delves.length === 1 ? planOf(game, villainOf(game)).about : undefined;
  const stung = result === "won" && secrets.length > 0 && questOf(game).teaches;
  const about = result === "won" && grave ? "death" : stung ? "secret" : result;
  game.emit({
    type: "villain",
    variant: line ? "first" : `letter-${about}`,
    name: grave?.hero.name ?? "",
    ruling: "villain",
  });
  if (line) game.emit({ type: "villain", variant: "plan", line });
}

export const priceOfVigil = (world: World): number => rule(world, "price.vigil") * world.state.campaign.depth;

export function keepVigil(game: Game): void {
  game.state.campaign.used.push("vigil");
  moveClock(game, -rule(game, "villain.setback"), "vigil");
}

export const goldOffered = (world: World): number => payAt(world, world.state.campaign.depth);

/** His gold is good. The price is a night's hunting in Haven. */
export function answerOffer(game: Game, accepted: boolean): void {
  const villain = villainOf(game);
  villain.offer = false;
  game.emit({ type: "villain", variant: accepted ? "accepted" : "refused", amount: goldOffered(game) });
  if (!accepted) return;
  game.state.campaign.purse += goldOffered(game);
  villain.fed += 2;
}

/** The agent who is waiting below leads the next patrol. */
export const agentOf = (world: World): string | undefined => {
  const { villain } = world.state.campaign;
  return villain?.agent ? planOf(world, villain).agent : undefined;
};

export function mournAgent(game: Game, slain: readonly Monster[]): void {
  const agent = agentOf(game);
  if (!agent || !slain.some(({ title }) => title === agent)) return;
  villainOf(game).agent = false;
  moveClock(game, -rule(game, "villain.setback"), "agent-slain");
}
