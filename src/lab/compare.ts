import { listed } from "../base/words.ts";
import type { Content } from "../content/content.ts";
import type { Wanted } from "../content/monster-lists.ts";
import type { Setup } from "../rules/state/game.ts";
import type { Player } from "./simulate.ts";
import { playNumbered } from "./simulate.ts";
import type { Interval } from "./statistics.ts";
import { average, meanInterval, Z_95 } from "./statistics.ts";
import type { Trial } from "./trial.ts";
import { arenaFor, tollOf } from "./trial.ts";

/** One side of a comparison. */
export interface Variant {
  content: Content;
  setup: Setup;
}

/** What is played on each side: whole games, or one fight at a time. */
export interface Contest {
  player: Player;
  monsters?: readonly Wanted[];
}

type Sample = Record<string, number>;
export type Pair = [before: Sample, after: Sample];

export interface Measure {
  name: string;
  before: number;
  after: number;
  /** At 95%, of the paired difference. */
  interval: Interval;
  /** Whether the interval leaves out "no change". If it does not, about how many games would settle a difference of this size. */
  differs: boolean;
  gamesToTell: number | null;
}

export interface Comparison {
  games: number;
  measures: Measure[];
}

const SHARES = ["won", "fell", "died", "hpLost"];

function sample({ content, setup }: Variant, { player, monsters }: Contest, number: number): Sample {
  if (monsters) {
    const trial: Trial = { setup: { ...setup, seed: `${setup.seed}-${number}` }, monsters, ground: "room", player };
    const { won, fallen, dead, hpLost, spellsSpent, rounds } = tollOf(arenaFor(content, trial), trial);
    return {
      won: Number(won),
      fell: Math.sign(fallen.length),
      died: Math.sign(dead.length),
      hpLost,
      spellsSpent,
      rounds,
    };
  }
  const { outcome, deaths, rooms, fights, hours, steps, seen } = playNumbered(content, setup, player, number);
  const { stress = 0, delay = 0, separation = 0, breaking = 0 } = seen;
  return {
    won: Number(outcome === "won"),
    deaths: deaths.length,
    rooms,
    fights,
    hours,
    steps,
    stress,
    delays: delay,
    separations: separation,
    breakings: breaking,
  };
}

/** The same seed, played without the change and with it. */
export const playPair = ([before, after]: [Variant, Variant], contest: Contest, number: number): Pair => [
  sample(before, contest, number),
  sample(after, contest, number),
];

/** Four chances in five of telling take about twice the games at which the interval would just clear zero. */
const POWER = 2;

/**
 * A share that changes in few games has too little spread for Student's interval, so half a game is added to each of
 * its four outcomes, after Agresti and Min.
 */
function intervalOfShare(differences: readonly number[]): Interval {
  const total = differences.length + 2;
  const [up = 0, down = 0] = [1, -1].map((sign) => (differences.filter((each) => each === sign).length + 0.5) / total);
  const margin = Z_95 * Math.sqrt((up + down - (up - down) ** 2) / total);
  return [Math.max(-1, up - down - margin), Math.min(1, up - down + margin)];
}

export function compare(pairs: readonly Pair[]): Comparison {
  const measures = Object.keys(pairs[0]?.[0] ?? {}).map((name): Measure => {
    const [before = [], after = []] = [0, 1].map((side) => pairs.map((pair) => pair[side]?.[name] ?? 0));
    const differences = after.map((value, game) => value - (before[game] ?? 0));
    const change = average(differences);
    const binary = SHARES.includes(name) && name !== "hpLost" && differences.some(Boolean);
    const [low, high] = binary
      ? intervalOfShare(differences)
      : (meanInterval(differences) ?? [Math.min(0, 2 * change), Math.max(0, 2 * change)]);
    const differs = low > 0 || high < 0;
    const gamesToTell =
      differs || change === 0 ? null : Math.ceil(POWER * pairs.length * ((high - low) / 2 / change) ** 2);
    return { name, before: average(before), after: average(after), interval: [low, high], differs, gamesToTell };
  });
  return { games: pairs.length, measures };
}

export function comparisonLines({ games, measures }: Comparison, what = "games"): string[] {
  const shown = (name: string, value: number): string =>
    SHARES.includes(name) ? `${(100 * value).toFixed(1)}%` : value.toFixed(2);
  const change = (name: string, value: number): string => `${value > 0 ? "+" : ""}${shown(name, value)}`;
  const row = (cells: string[]): string =>
    cells.map((cell, column) => (column === 0 ? cell.padEnd(12) : cell.padStart(column === 3 ? 20 : 8))).join(" ");
  const verdict = ({ differs, gamesToTell, after, before }: Measure): string =>
    differs
      ? after > before
        ? "MORE"
        : "LESS"
      : gamesToTell === null
        ? "same"
        : `luck? ${gamesToTell > 100_000 ? "100000+" : gamesToTell} would tell`;
  const differing = measures.filter(({ differs }) => differs).map(({ name }) => name);
  const identical = measures.every(({ interval: [low, high] }) => low === 0 && high === 0);
  return [
    `${games} ${what} on the same seeds, without the change and with it.`,
    "",
    row(["", "before", "after", "change, at 95%"]),
    ...measures.map((measure) => {
      const { name, before, after, interval } = measure;
      return `${row([name, shown(name, before), shown(name, after), interval.map((bound) => change(name, bound)).join(" to ")])}  ${verdict(measure)}`;
    }),
    "",
    identical
      ? "No difference: each came out just the same."
      : differing.length > 0
        ? `It changes: ${listed(differing)}. The rest could be luck.`
        : `Nothing differs by more than luck would. Each line says how many ${what} would tell.`,
  ];
}
