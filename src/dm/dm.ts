import { InputError } from "../base/input-error.ts";
import type { Content } from "../content/content.ts";
import type { Dice } from "../dice/stream.ts";
import type { GameEvent } from "../rules/events.ts";
import { play } from "../rules/settle.ts";
import type { GameState } from "../rules/state/game.ts";
import { type Choice, choiceOf, type Offer } from "./choice.ts";
import { offers } from "./choices/offers.ts";

/** Everything the player may do now. It is the only source of legal actions, for every front end. */
export function choices(content: Content, state: GameState): Choice[] {
  return offers({ content, state }).map(choiceOf);
}

/** Carries out one choice, changing the state in place. A choice that is not open changes nothing. */
export function step(content: Content, state: GameState, choiceId: string, scripted?: Dice): GameEvent[] {
  const offer = offers({ content, state }).find(({ id }) => id === choiceId);
  if (!offer) {
    const reason = state.outcome === null ? "is not one of the choices open now" : "cannot be chosen: the game is over";
    throw new InputError(`${JSON.stringify(choiceId.slice(0, 80))} ${reason}.`);
  }
  return take(content, state, offer, scripted);
}

/** `step` for a caller that already holds the offers of this very state. */
export function take(content: Content, state: GameState, offer: Offer, scripted?: Dice): GameEvent[] {
  state.step += 1;
  return play(content, state, offer.resolve, scripted);
}

export type { Stake } from "../rules/effects/hooks.ts";
export { type Staged, stageFight, stageRow } from "../rules/staging.ts";
export { newGame } from "../rules/start.ts";
