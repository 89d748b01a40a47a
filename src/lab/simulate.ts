import { autoChoice } from "../bot/bot.ts";
import type { Content } from "../content/content.ts";
import { openStream, pickFrom } from "../dice/stream.ts";
import { choices, newGame, step } from "../dm/dm.ts";
import { view } from "../dm/view/view.ts";
import { roomsEntered } from "../rules/dungeon/routes.ts";
import type { EventType, GameEvent } from "../rules/events.ts";
import type { GameState, Outcome, Setup } from "../rules/state/game.ts";
import { MINUTES } from "../rules/tuning.ts";
import { median } from "./statistics.ts";

export type Player = "auto" | "random";

/** A game that takes the built-in player longer than this is going round in circles. */
const STEP_CAP = 3000;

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
  stepCap = STEP_CAP,
  watch?: (state: GameState, events: GameEvent[]) => void,
): Playthrough {
  const { state } = newGame(content, setup);
  const whims = openStream(setup.seed, "random player");
  const seen: Playthrough["seen"] = {};
  while (state.outcome === null && state.step < stepCap) {
    const open = choices(content, state);
    // A random player picks a kind of choice first, or it would spend the whole game sorting its packs.
    const kind = player === "random" && pickFrom(whims, [...new Set(open.map((choice) => choice.kind))]);
    const choice = kind
      ? pickFrom(
          whims,
          open.filter((other) => other.kind === kind),
        )
      : autoChoice(view(content, state), open);
    const events = step(content, state, choice.id);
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
  seed: string;
}

/** Game number `n` has the seed `SEED-n`, so any one of them can be played again by hand. */
export function simulate(
  content: Content,
  setup: Setup,
  games: number,
  onGame: (done: number) => void = () => {},
): Simulation {
  const results = Array.from({ length: games }, (_, index) => {
    const { state, seen } = playThrough(content, { ...setup, seed: `${setup.seed}-${index + 1}` }, "auto");
    onGame(index + 1);
    const hours = Math.round((state.clock - MINUTES.start) / 60);
    return {
      seen,
      outcome: state.outcome,
      rooms: roomsEntered(state.level),
      steps: state.step,
      hours,
      fights: seen["fight-start"] ?? 0,
    };
  });
  const ended = (outcome: Outcome | null): number => results.filter((result) => result.outcome === outcome).length;
  const share = (name: keyof typeof WATCHED): number =>
    results.filter(({ seen }) => seen[WATCHED[name]]).length / games;
  const middle = (figure: keyof Simulation["median"]): number => median(results.map((result) => result[figure]));
  return {
    games,
    outcomes: { won: ended("won"), lost: ended("lost"), retired: ended("retired") },
    stuck: ended(null),
    seen: {
      stress: share("stress"),
      revisitCheck: share("revisitCheck"),
      delay: share("delay"),
      separation: share("separation"),
      breaking: share("breaking"),
    },
    median: { rooms: middle("rooms"), steps: middle("steps"), hours: middle("hours"), fights: middle("fights") },
    seed: setup.seed,
  };
}
