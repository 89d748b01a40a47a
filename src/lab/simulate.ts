import { recordOf, required } from "../base/lists.ts";
import { PLAYERS } from "../bot/bot.ts";
import type { Content } from "../content/content.ts";
import { type Dice, openStream, pickFrom } from "../dice/stream.ts";
import { type Choice, CurrentView, newGame, take } from "../dm/dm.ts";
import { roomsInAll } from "../rules/dungeon/routes.ts";
import type { EventType, GameEvent } from "../rules/events.ts";
import { fateOf } from "../rules/party/casualties.ts";
import type { GameState, Outcome, Setup } from "../rules/state/game.ts";
import { average, type Interval, interval, meanInterval, median } from "./statistics.ts";

export type Player = keyof typeof PLAYERS | "random";

/** A game that takes the built-in player longer than this is going round in circles. */
const STEP_CAP = { oneShot: 3000, campaign: 12_000 };

interface Playthrough {
  state: GameState;
  /** How often each type of event came up. */
  seen: Partial<Record<EventType, number>>;
  /** What killed each hero who died, whether or not they were raised later. */
  deaths: string[];
}

/** Picks a kind of choice first, or it would spend the whole game sorting its packs. */
function atRandom(whims: Dice, open: readonly Choice[]): Choice {
  const kind = pickFrom(whims, [...new Set(open.map((choice) => choice.kind))]);
  const alike = open.filter((choice) => choice.kind === kind);
  return pickFrom(whims, alike);
}

/** Plays one game with narration and saving off. `watch` sees the state after every step. */
export function playThrough(
  content: Content,
  setup: Setup,
  player: Player,
  stepCap = STEP_CAP[setup.oneShot ? "oneShot" : "campaign"],
  watch?: (state: GameState, events: GameEvent[], choice: string) => void,
): Playthrough {
  const { state } = newGame(content, setup);
  const whims = openStream(setup.seed, "random player");
  const seen: Playthrough["seen"] = {};
  const deaths: string[] = [];
  let now = new CurrentView({ content, state });
  while (state.outcome === null && state.step < stepCap) {
    const { offers: open, view } = now;
    const choice = player === "random" ? atRandom(whims, open) : PLAYERS[player](view, open);
    // A hero can die and be buried in one step, and is then no longer in the state.
    const heroesBefore = { ...state.heroes };
    const offer = required(
      open.find((each) => each === choice),
      "an open choice",
    );
    const events = take(content, state, offer);
    for (const event of events) {
      seen[event.type] = (seen[event.type] ?? 0) + 1;
      if (event.type !== "death" || event.variant !== "party") continue;
      const hero = heroesBefore[event.who.id] ?? state.heroes[event.who.id];
      deaths.push(hero ? fateOf(hero) : "the dungeon");
    }
    watch?.(state, events, choice.id);
    now = now.after(offer, events);
  }
  return { state, seen, deaths };
}

export const OUTCOMES = ["won", "lost", "retired"] as const;

const WATCHED = {
  stress: "stress",
  revisitCheck: "revisit-check",
  delay: "delay",
  separation: "separation",
  breaking: "breaking",
} as const;

/** Something counted in every game. */
export interface Figure {
  mean: number;
  /** 95%, for the mean. A single game has none. */
  interval: Interval | null;
  median: number;
  /** How many games had each count, in rising order. */
  histogram: { value: number; games: number }[];
}

interface CauseOfDeath {
  cause: string;
  deaths: number;
  /** The games in which it killed anyone. */
  games: number;
  /** 95%, for the share of games. Deaths come in clusters, so an interval for them would look surer than it is. */
  interval: Interval;
}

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
  /** What was played. A hero is named as `--party` would name them. */
  setup: Pick<
    Setup,
    "style" | "theme" | "rules" | "party" | "level" | "oneShot" | "asPrinted" | "packs" | "set" | "difficulty"
  > & {
    player: Player;
  };
  /** 95%, for the share of games. */
  intervals: { outcomes: Record<Outcome, Interval>; stuck: Interval; seen: Record<keyof typeof WATCHED, Interval> };
  /** The deadliest first. */
  causesOfDeath: CauseOfDeath[];
  perGame: Record<"rooms" | "fights" | "deaths" | "stress" | "delays" | "separations", Figure>;
}

/** What is kept of one game. */
export interface GameResult extends Record<keyof Simulation["median"], number> {
  seen: Playthrough["seen"];
  deaths: Playthrough["deaths"];
  outcome: Outcome | null;
  delves: number;
  depth: number;
}

/** Game number `n` has the seed `SEED-n`, so any one of them can be played again by hand. */
export function playNumbered(content: Content, setup: Setup, player: Player, number: number): GameResult {
  const { state, seen, deaths } = playThrough(content, { ...setup, seed: `${setup.seed}-${number}` }, player);
  return {
    seen,
    deaths,
    outcome: state.outcome,
    rooms: roomsInAll(state),
    steps: state.step,
    hours: Math.round((state.clock - state.rules["day.start"]) / 60),
    fights: seen["fight-start"] ?? 0,
    delves: state.campaign.delves.length,
    depth: state.campaign.depth,
  };
}

function figureOf(counts: readonly number[]): Figure {
  const games = new Map<number, number>();
  for (const count of counts.toSorted((a, b) => a - b)) games.set(count, (games.get(count) ?? 0) + 1);
  const bounds = meanInterval(counts);
  return {
    mean: average(counts),
    interval: bounds && [Math.max(0, bounds[0]), bounds[1]],
    median: median(counts),
    histogram: [...games].map(([value, count]) => ({ value, games: count })),
  };
}

function causesOfDeath(results: readonly GameResult[]): CauseOfDeath[] {
  const tolls = new Map<string, { deaths: number; games: number }>();
  for (const { deaths } of results) {
    for (const cause of new Set(deaths)) {
      const toll = tolls.get(cause) ?? { deaths: 0, games: 0 };
      const here = deaths.filter((other) => other === cause).length;
      tolls.set(cause, { deaths: toll.deaths + here, games: toll.games + 1 });
    }
  }
  return [...tolls]
    .map(([cause, toll]) => ({ cause, ...toll, interval: interval(toll.games, results.length) }))
    .sort((a, b) => b.games - a.games || b.deaths - a.deaths);
}

function setupPlayed(setup: Setup, player: Player): Simulation["setup"] {
  const { style, theme, rules, level, oneShot, asPrinted, packs, set, difficulty } = setup;
  const party = setup.party.map((id) => {
    const rolled = setup.rolled.find((sheet) => sheet.id === id);
    return rolled ? `${rolled.name}:${rolled.class}` : id;
  });
  return { style, theme, rules, party, level, oneShot, asPrinted, packs, set, difficulty, player };
}

export function summarise(setup: Setup, results: readonly GameResult[], player: Player = "auto"): Simulation {
  const ended = (outcome: Outcome | null): GameResult[] => results.filter((result) => result.outcome === outcome);
  const byOutcome = <Value>(of: (games: number) => Value) => recordOf(OUTCOMES, (name) => of(ended(name).length));
  const saw = (type: EventType): number => results.filter(({ seen }) => seen[type]).length;
  const byWatched = <Value>(of: (games: number) => Value) =>
    recordOf(Object.keys(WATCHED) as (keyof typeof WATCHED)[], (name) => of(saw(WATCHED[name])));
  const intervalFor = (games: number): Interval => interval(games, results.length);
  const timesSeen = (type: EventType): Figure => figureOf(results.map(({ seen }) => seen[type] ?? 0));
  const middle = (figure: keyof Simulation["median"]): number => median(results.map((result) => result[figure]));
  const endedAt: Record<number, number> = {};
  for (const { outcome, depth } of results) if (outcome !== "won") endedAt[depth] = (endedAt[depth] ?? 0) + 1;
  return {
    games: results.length,
    outcomes: byOutcome((games) => games),
    stuck: ended(null).length,
    seen: byWatched((games) => games / results.length),
    median: { rooms: middle("rooms"), steps: middle("steps"), hours: middle("hours"), fights: middle("fights") },
    ...(!setup.oneShot && { campaigns: { delves: median(ended("won").map(({ delves }) => delves)), endedAt } }),
    seed: setup.seed,
    setup: setupPlayed(setup, player),
    intervals: {
      outcomes: byOutcome(intervalFor),
      stuck: intervalFor(ended(null).length),
      seen: byWatched(intervalFor),
    },
    causesOfDeath: causesOfDeath(results),
    perGame: {
      rooms: figureOf(results.map(({ rooms }) => rooms)),
      fights: figureOf(results.map(({ fights }) => fights)),
      deaths: figureOf(results.map(({ deaths }) => deaths.length)),
      stress: timesSeen("stress"),
      delays: timesSeen("delay"),
      separations: timesSeen("separation"),
    },
  };
}
