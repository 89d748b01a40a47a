import type { Content } from "../content/content.ts";
import type { Dice } from "../dice/stream.ts";
import type { GameEvent } from "../rules/events.ts";
import type { GameState } from "../rules/state/game.ts";
import { type Choice, choiceOf } from "./choice.ts";
import { offers } from "./choices/offers.ts";
import { offerNamed, take } from "./stepping.ts";

// The one door to the game: start one, list the choices, take a step, view it, tell it and fork it.

/** Everything that is offered now, for every front end. Attempts on things are too many to list: see `CurrentView`. */
export function choices(content: Content, state: GameState): Choice[] {
  return offers({ content, state }).map(choiceOf);
}

/** Carries out one choice, changing the state in place. A choice that is not open changes nothing. */
export function step(content: Content, state: GameState, choiceId: string, scripted?: Dice): GameEvent[] {
  return take(content, state, offerNamed({ content, state }, choiceId), scripted);
}

export { depthsInMind, levelsLeft } from "../rules/dungeon/other-levels.ts";
export type { Stake } from "../rules/effects/hooks.ts";
export type { GameEvent } from "../rules/events.ts";
export { fork } from "../rules/fork.ts";
export { rollHero } from "../rules/party/rolling.ts";
export { PREPARED_ROOMS } from "../rules/prepared/prepare.ts";
export { type Staged, stageFight, stageRow } from "../rules/staging.ts";
export { newGame } from "../rules/start.ts";
export type { GameState, Outcome, Setup } from "../rules/state/game.ts";
export type { Choice, ChoiceKind, Manoeuvre } from "./choice.ts";
export { usesTheRoom } from "./choice.ts";
export { stairName } from "./choices/going.ts";
export { wantOf } from "./choices/inhabitants.ts";
export { EVERYONE } from "./choices/orders/everyone.ts";
export { QUEST_TERMS } from "./choices/town/quests.ts";
export { MAX_SENTENCE } from "./improvising/attempts.ts";
export type { Proposal } from "./improvising/proposal.ts";
export type { Entry } from "./narration/ledger.ts";
export { MISS } from "./narration/ledger.ts";
export { type Narrated, narrate } from "./narration/narrate.ts";
export { recap } from "./narration/recap.ts";
export { fill, type Told, Voice, voiceOf } from "./narration/voice.ts";
export { take } from "./stepping.ts";
export { consult } from "./table/consulting.ts";
export { REFEREE_WORDS } from "./table/referee.ts";
export { mapsOf } from "./view/atlas.ts";
export type { Battle, Patch } from "./view/battle.ts";
export type { CampaignView } from "./view/campaign.ts";
export { type Chart, chart, type Figure, mapLines, type Terrain, type Tile, textOf } from "./view/chart.ts";
export type { FoeView } from "./view/creatures.ts";
export { CurrentView } from "./view/current-view.ts";
export type { HeroView } from "./view/hero-sheets.ts";
export { figuresOf } from "./view/items.ts";
export { statBlock } from "./view/stat-block.ts";
export { type Phase, type View, view } from "./view/view.ts";
