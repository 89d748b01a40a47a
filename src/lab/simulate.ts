import { autoChoice, recklessChoice } from "../bot/bot.ts";
import type { Content } from "../content/content.ts";
import { openStream, pickFrom } from "../dice/stream.ts";
import type { Choice } from "../dm/choice.ts";
import { newGame, offers, take } from "../dm/dm.ts";
import { view } from "../dm/view/view.ts";
import { roomsEntered } from "../rules/dungeon/routes.ts";
import type { EventType, GameEvent } from "../rules/events.ts";
import { allLevels } from "../rules/game.ts";
import { required, sum } from "../rules/lists.ts";
import type { GameState, Outcome, Setup } from "../rules/state/game.ts";
import { MINUTES } from "../rules/tuning.ts";
import { median } from "./statistics.ts";

export const PLAYERS = ["auto", "reckless", "random"] as const;
export type Player = (typeof PLAYERS)[number];

/** A game that takes the built-in player longer than this is going round in circles. */
const STEP_CAP = { oneShot: 3000, campaign: 12_000 };

export interface Playthrough {
  state: GameState;
  /** How often each type of event came up. */
  seen: Partial<Record<EventType, number>>;
}

/** Plays one game with narration and saving off. `watch` sees the state after every step. */
export function playThrough(
  content: Content,
  setup: Setup,
  player: Player,
  stepCap = STEP_CAP[setup.oneShot ? "oneShot" : "campaign"],
  watch?: (state: GameState, events: GameEvent[]) => void,
): Playthrough {
  const { state } = newGame(content, setup);
  const whims = openStream(setup.seed, "random player");
  const seen: Playthrough["seen"] = {};
  // A random player picks a kind of choice first, or it would spend the whole game sorting its packs.
  const atRandom = (open: readonly Choice[]): Choice => {
    const kind = pickFrom(whims, [...new Set(open.map((choice) => choice.kind))]);
    return pickFrom(
      whims,
      open.filter((choice) => choice.kind === kind),
    );
  };
  const thinking = player === "reckless" ? recklessChoice : autoChoice;
  while (state.outcome === null && state.step < stepCap) {
    const open = offers({ content, state });
    const choice = player === "random" ? atRandom(open) : thinking(view(content, state), open);
    const events = take(
      content,
      state,
      required(
        open.find((offer) => offer === choice),
        "an open choice",
      ),
    );
    for (const { type } of events) seen[type] = (seen[type] ?? 0) + 1;
    watch?.(state, events);
  }
  return { state, seen };
}

const WATCHED = {
  stress: "stress",
  revisitCheck: "revisit-check",
  delay: "delay",
  separation: "separation",
  breaking: "breaking",
} as const;

export interface Simulation {
  games: number;
  outcomes: Record<Outcome, number>;
  /** Games that reached the step cap. */
  stuck: number;
  /** The share of games in which each thing happened at least once. */
  seen: Record<keyof typeof WATCHED, number>;
  median: { rooms: number; steps: number; hours: number; fights: number };
  /** For campaigns: the median number of delves in those that were won, and the depths that the others ended at. */
  campaigns?: { delves: number; endedAt: Record<number, number> };
  seed: string;
}

/** What is kept of one game. */
export interface GameResult extends Record<keyof Simulation["median"], number> {
  seen: Playthrough["seen"];
  outcome: Outcome | null;
  delves: number;
  depth: number;
}

/** Game number `n` has the seed `SEED-n`, so any one of them can be played again by hand. */
export function playNumbered(content: Content, setup: Setup, player: Player, number: number): GameResult {
  const { state, seen } = playThrough(content, { ...setup, seed: `${setup.seed}-${number}` }, player);
  return {
    seen,
    outcome: state.outcome,
    rooms: sum(allLevels({ content, state }), roomsEntered),
    steps: state.step,
    hours: Math.round((state.clock - MINUTES.start) / 60),
    fights: seen["fight-start"] ?? 0,
    delves: state.campaign.delves.length,
    depth: state.campaign.depth,
  };
}

export function summarise(setup: Setup, results: readonly GameResult[]): Simulation {
  const ended = (outcome: Outcome | null): GameResult[] => results.filter((result) => result.outcome === outcome);
  const share = (name: keyof typeof WATCHED): number =>
    results.filter(({ seen }) => seen[WATCHED[name]]).length / results.length;
  const middle = (figure: keyof Simulation["median"]): number => median(results.map((result) => result[figure]));
  const endedAt: Record<number, number> = {};
  for (const { outcome, depth } of results) if (outcome !== "won") endedAt[depth] = (endedAt[depth] ?? 0) + 1;
  return {
    games: results.length,
    outcomes: { won: ended("won").length, lost: ended("lost").length, retired: ended("retired").length },
    stuck: ended(null).length,
    seen: {
      stress: share("stress"),
      revisitCheck: share("revisitCheck"),
      delay: share("delay"),
      separation: share("separation"),
      breaking: share("breaking"),
    },
    median: { rooms: middle("rooms"), steps: middle("steps"), hours: middle("hours"), fights: middle("fights") },
    ...(!setup.oneShot && { campaigns: { delves: median(ended("won").map(({ delves }) => delves)), endedAt } }),
    seed: setup.seed,
  };
}
