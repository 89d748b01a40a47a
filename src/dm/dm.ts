import { unlistedOrder } from "./improvising/fight-orders.ts";

// The one door to the game: start one, list the choices, take a step, view it, tell it and fork it.

import { InputError } from "../base/input-error.ts";
import type { Content } from "../content/content.ts";
import type { Dice } from "../dice/stream.ts";
import type { GameEvent } from "../rules/events.ts";
import { play } from "../rules/settle.ts";
import type { GameState } from "../rules/state/game.ts";
import { type Choice, choiceOf, type Offer } from "./choice.ts";
import { offers } from "./choices/offers.ts";
import { attemptOffer } from "./improvising/attempts.ts";

/** Everything that is offered now, for every front end. Attempts on things are too many to list: see `CurrentView`. */
export function choices(content: Content, state: GameState): Choice[] {
  return offers({ content, state }).map(choiceOf);
}

/** Carries out one choice, changing the state in place. A choice that is not open changes nothing. */
export function step(content: Content, state: GameState, choiceId: string, scripted?: Dice): GameEvent[] {
  const world = { content, state };
  const offer =
    offers(world).find(({ id }) => id === choiceId) ?? attemptOffer(world, choiceId) ?? unlistedOrder(world, choiceId);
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

export { depthsInMind, levelsLeft } from "../rules/dungeon/other-levels.ts";
export type { Stake } from "../rules/effects/hooks.ts";
export type { GameEvent } from "../rules/events.ts";
export { fork } from "../rules/fork.ts";
export { rollHero } from "../rules/party/rolling.ts";
export { type Staged, stageFight, stageRow } from "../rules/staging.ts";
export { newGame } from "../rules/start.ts";
export type { GameState, Outcome, Setup } from "../rules/state/game.ts";
export type { Choice, ChoiceKind, Manoeuvre } from "./choice.ts";
export { usesTheRoom } from "./choice.ts";
export { stairName } from "./choices/going.ts";
export { EVERYONE } from "./choices/orders/everyone.ts";
export { QUEST_TERMS } from "./choices/town/quests.ts";
export { MAX_SENTENCE } from "./improvising/attempts.ts";
export type { Proposal } from "./improvising/proposal.ts";
export type { Entry } from "./narration/ledger.ts";
export { type Narrated, narrate } from "./narration/narrate.ts";
export { recap } from "./narration/recap.ts";
export { fill, type Told, Voice, voiceOf } from "./narration/voice.ts";
export { mapsOf } from "./view/atlas.ts";
export type { Battle, Patch } from "./view/battle.ts";
export type { CampaignView } from "./view/campaign.ts";
export { type Chart, chart, type Figure, mapLines, type Terrain, type Tile, textOf } from "./view/chart.ts";
export type { FoeView, HeroView } from "./view/creatures.ts";
export { CurrentView } from "./view/current-view.ts";
export { figuresOf } from "./view/items.ts";
export { statBlock } from "./view/stat-block.ts";
export { type Phase, type View, view } from "./view/view.ts";
