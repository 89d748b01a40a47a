import type { Draft, RangedRow, WeightedRow } from "./draft.ts";
import { checkLimit } from "./limits.ts";
import { diceFault, tidyDice } from "./named-dice.ts";
import { spanText } from "./ranges.ts";
import { quote, type Reading, refuse } from "./reading.ts";
import { positionsOf, type Totals, totalsOf } from "./totals.ts";

export interface Rolled {
  totals: Totals;
  rows: RangedRow[];
}

const COMMON_SIDES = [4, 6, 8, 10, 12, 20];
const MOST_GUESSED_DICE = 4;
const WEIGHT_SCALES = [1, 10, 100, 1000];

const boundsOf = (rows: RangedRow[]): number[] =>
  rows
    .flatMap(({ from, to }) => [from, to])
    .filter(Number.isFinite)
    .sort((a, b) => a - b);

function oneDie(low: number, high: number): string {
  return `1d${high - low + 1}${low === 1 ? "" : low > 1 ? `+${low - 1}` : low - 1}`;
}

function digitDice(bounds: number[]): string | undefined {
  if (bounds.every((bound) => /^[1-6]{2}$/.test(String(bound)))) return "d66";
  return bounds.every((bound) => /^[1-6]{3}$/.test(String(bound))) ? "d666" : undefined;
}

function guess(bounds: number[]): string {
  const [low = 1, high = 1] = [bounds[0], bounds.at(-1)];
  const digits = digitDice(bounds);
  if (digits && /^1+$/.test(String(low)) && String(high).startsWith("6")) return digits;
  const isPool = low > 1 && low <= MOST_GUESSED_DICE && COMMON_SIDES.includes(high / low);
  return isPool ? `${low}d${high / low}` : oneDie(low, high);
}

/** The dice that a table means by the ones it names. */
function asMeant(dice: string, bounds: number[]): string {
  const [low = 1, high = 1] = [bounds[0], bounds.at(-1)];
  const sides = /^1?d(\d+)$/.exec(dice)?.[1];
  if (sides === undefined) return dice;
  if (low === 0 && high < Number(sides)) return `1d${sides}-1`;
  if (!/^6{2,3}$/.test(sides)) return dice;
  if (digitDice(bounds) === `d${sides}`) return `d${sides}`;
  return low < Number("1".repeat(sides.length)) ? `1d${sides}` : dice;
}

function namedDice(draft: Draft, reading: Reading): string | undefined {
  if (!draft.dice) return undefined;
  if (diceFault(draft.dice) === undefined) return tidyDice(draft.dice);
  reading.warn(draft.place, `cannot read the dice ${quote(draft.dice)}, so the rows decide.`);
  return undefined;
}

function forRanges(draft: Draft, rows: RangedRow[], forced: string | undefined, reading: Reading): Totals {
  const bounds = boundsOf(rows);
  const named = forced ?? namedDice(draft, reading);
  const extent = { from: bounds[0] ?? 1, to: bounds.at(-1) ?? 1 };
  if (named) {
    const totals = totalsOf(forced ?? asMeant(named, bounds), reading);
    const stray = rows.find((row) => positionsOf(totals, row).from > positionsOf(totals, row).to);
    if (!forced && !stray && totals.dice !== named) {
      reading.warn(draft.place, `the rows run ${spanText(extent)}, so ${named} is read as ${totals.dice}.`);
    }
    if (forced || !stray) return totals;
    reading.warn(
      stray.place,
      `${named} cannot roll ${spanText(stray)}, so the rows decide the dice. To keep ${named} and leave such rows out, add --dice ${named}.`,
    );
  }
  checkLimit("totals", extent.to - extent.from + 1, draft.place);
  const guessed = guess(bounds);
  const hints = named ? [] : (draft.hints ?? []).map(tidyDice);
  if (hints.includes(guessed)) return totalsOf(guessed, reading);
  const spansRows = (hint: string) => {
    const pools = hint.split("+").map((pool) => /^([1-4])d(\d\d?)$/.exec(pool)?.slice(1).map(Number) ?? [Number.NaN]);
    const sum = (of: (pool: number[]) => number) => pools.reduce((total, pool) => total + of(pool), 0);
    return sum(([count = 0]) => count) === extent.from && sum(([count = 0, sides = 0]) => count * sides) === extent.to;
  };
  const hinted = hints.find(spansRows);
  if (hinted) return totalsOf(hinted, reading);
  reading.warn(
    draft.place,
    `guessed the dice ${guessed} from the rows of ${quote(draft.name)}. Name others with --dice.`,
  );
  return totalsOf(guessed, reading);
}

function forWeights(draft: Draft, rows: WeightedRow[], forced: string | undefined, reading: Reading): Rolled {
  const makesWhole = (scale: number) =>
    rows.every(({ weight }) => Math.abs(weight * scale - Math.round(weight * scale)) < 1e-9 && weight * scale > 0.5);
  const exactScale = WEIGHT_SCALES.find(makesWhole);
  if (!exactScale) reading.warn(draft.place, "the weights are rounded to thousandths.");
  const widths = rows.map(({ weight }) => Math.max(1, Math.round(weight * (exactScale ?? 1000))));
  const sum = widths.reduce((total, width) => total + width, 0);
  checkLimit("totals", sum, `the weights from ${draft.place} on`);
  const named = forced ?? namedDice(draft, reading);
  let totals = totalsOf(named ?? `1d${sum}`, reading);
  if (totals.count !== sum) {
    const mismatch = `${named} has ${totals.count} totals, but the rows of ${quote(draft.name)} need ${sum}`;
    if (forced) refuse(draft.place, `${mismatch}. Leave out --dice.`);
    reading.warn(draft.place, `${mismatch}, so it is rolled with 1d${sum}.`);
    totals = totalsOf(`1d${sum}`, reading);
  }
  let next = 0;
  const ranged = rows.map(({ place, label }, index) => {
    const from = totals.at(next);
    next += widths[index] ?? 1;
    return { place, label, from, to: totals.at(next - 1) };
  });
  return { totals, rows: ranged };
}

/** Settles what a table is rolled with: `forced` dice, its own, those mentioned near it, or a guess. */
export function chooseDice(draft: Draft, forced: string | undefined, reading: Reading): Rolled {
  if ("weighted" in draft.rows) return forWeights(draft, draft.rows.weighted, forced, reading);
  const rows = draft.rows.ranged;
  const backward = rows.find(({ from, to }) => from > to);
  if (backward) refuse(backward.place, `the range ${spanText(backward)} runs backwards. Put its lower number first.`);
  return { totals: forRanges(draft, rows, forced, reading), rows };
}
