import { firstPosition } from "../../base/first-position.ts";
import { InputError } from "../../base/input-error.ts";
import { boundsOf } from "../../dice/formula.ts";
import { formulaOf, isDice, parseDice } from "../../dice/notation.ts";
import { distribution } from "../../dice/odds.ts";
import { tidyDice } from "../cells/dice.ts";
import { spanText } from "../cells/ranges.ts";
import type { Draft, RangedRow, Span, WeightedRow } from "../draft.ts";
import { checkLimit, quote, type Reading, refuse } from "../reading.ts";

/** What some dice can roll, in rising order. Working by position makes d66 no different from d20. */
interface Totals {
  dice: string;
  count: number;
  at(position: number): number;
}

const MOST_WORK = 2_000;

function totalsOf(dice: string, reading: Reading): Totals {
  parseDice(dice);
  const single = /^1d(\d+)([+-]\d+)?$/.exec(dice);
  if (single) {
    const lowest = 1 + Number(single[2] ?? 0);
    checkLimit("totals", Number(single[1]), dice);
    return { dice, count: Number(single[1]), at: (position) => lowest + position };
  }
  // Exact odds grow dear with the number and size of the dice, and a file can name many.
  const pools = [...dice.matchAll(/(\d*)d(\d+)/g)].map(([, count, sides]) => Number(count || 1) ** 2 * Number(sides));
  const work = pools.reduce((all, pool) => (/[x×*]/.test(dice) ? all * pool : all + pool), 1);
  if (work > MOST_WORK) throw new InputError(`${quote(dice)} is too many dice for a table. Name others with --dice.`);
  checkLimit("unusualDice", reading.unusualDice.add(dice).size);
  const totals = [...distribution(dice).keys()].sort((a, b) => a - b);
  return { dice, count: totals.length, at: (position) => totals[position] ?? Number.NaN };
}

/** The positions of the totals from one to another. `from` passes `to` if there are none. */
export const positionsOf = (totals: Totals, { from, to }: Span): Span => ({
  from: firstPosition(totals.count, (position) => totals.at(position) >= from),
  to: firstPosition(totals.count, (position) => totals.at(position) > to) - 1,
});

export interface Rolled {
  totals: Totals;
  rows: RangedRow[];
}

const COMMON_SIDES = [4, 6, 8, 10, 12, 20];
const MOST_GUESSED_DICE = 4;
const WEIGHT_SCALES = [1, 10, 100, 1000];

const endsOf = (rows: RangedRow[]): number[] =>
  rows
    .flatMap(({ from, to }) => [from, to])
    .filter(Number.isFinite)
    .sort((a, b) => a - b);

const extentOf = (ends: number[]): Span => ({ from: ends[0] ?? 1, to: ends.at(-1) ?? 1 });

function oneDie(low: number, high: number): string {
  return `1d${high - low + 1}${low === 1 ? "" : low > 1 ? `+${low - 1}` : low - 1}`;
}

function digitDice(ends: number[]): string | undefined {
  if (ends.every((end) => /^[1-6]{2}$/.test(String(end)))) return "d66";
  return ends.every((end) => /^[1-6]{3}$/.test(String(end))) ? "d666" : undefined;
}

function guess(ends: number[]): string {
  const { from: low, to: high } = extentOf(ends);
  const digits = digitDice(ends);
  if (digits && /^1+$/.test(String(low)) && String(high).startsWith("6")) return digits;
  const isPool = low > 1 && low <= MOST_GUESSED_DICE && COMMON_SIDES.includes(high / low);
  return isPool ? `${low}d${high / low}` : oneDie(low, high);
}

/** The dice that a table means by the ones it names. */
function asMeant(dice: string, ends: number[]): string {
  const { from: low, to: high } = extentOf(ends);
  const sides = /^1?d(\d+)$/.exec(dice)?.[1];
  if (sides === undefined) return dice;
  if (low === 0 && high < Number(sides)) return `1d${sides}-1`;
  if (!/^6{2,3}$/.test(sides)) return dice;
  if (digitDice(ends) === `d${sides}`) return `d${sides}`;
  return low < Number("1".repeat(sides.length)) ? `1d${sides}` : dice;
}

function namedDice(draft: Draft, reading: Reading): string | undefined {
  if (!draft.dice) return undefined;
  if (isDice(draft.dice)) return tidyDice(draft.dice);
  reading.warn(draft.place, `cannot read the dice ${quote(draft.dice)}, so the rows decide.`);
  return undefined;
}

/** Whether dice such as `1d8+1d12` run from exactly the lowest row to the highest. */
function spansExactly(dice: string, extent: Span): boolean {
  if (!dice.split("+").every((pool) => /^[1-4]d[1-9]\d?$/.test(pool))) return false;
  const [least, most] = boundsOf(formulaOf(dice));
  return least === extent.from && most === extent.to;
}

/** The totals of the dice that a table names, unless some row is out of their reach. */
function reachingTotals(named: string, draft: Draft, rows: RangedRow[], reading: Reading): Totals | undefined {
  const ends = endsOf(rows);
  const totals = totalsOf(asMeant(named, ends), reading);
  const stray = rows.find((row) => {
    const { from, to } = positionsOf(totals, row);
    return from > to;
  });
  if (stray) {
    reading.warn(
      stray.place,
      `${named} cannot roll ${spanText(stray)}, so the rows decide the dice. To keep ${named} and leave such rows out, add --dice ${named}.`,
    );
    return undefined;
  }
  if (totals.dice !== named)
    reading.warn(draft.place, `the rows run ${spanText(extentOf(ends))}, so ${named} is read as ${totals.dice}.`);
  return totals;
}

/** Dice that the rows suggest. It is no guess if they are among the `hints`. */
function diceFromRows(draft: Draft, rows: RangedRow[], hints: string[], reading: Reading): string {
  const ends = endsOf(rows);
  const extent = extentOf(ends);
  checkLimit("totals", extent.to - extent.from + 1, draft.place);
  const guessed = guess(ends);
  const hinted = hints.includes(guessed) ? guessed : hints.find((hint) => spansExactly(hint, extent));
  if (hinted) return hinted;
  reading.warn(
    draft.place,
    `guessed the dice ${guessed} from the rows of ${quote(draft.name)}. Name others with --dice.`,
  );
  return guessed;
}

function forRanges(draft: Draft, rows: RangedRow[], reading: Reading): Totals {
  const named = namedDice(draft, reading);
  const reaching = named ? reachingTotals(named, draft, rows, reading) : undefined;
  const hints = named ? [] : (draft.hints ?? []).map(tidyDice);
  return reaching ?? totalsOf(diceFromRows(draft, rows, hints, reading), reading);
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
  return { totals: forced ? totalsOf(forced, reading) : forRanges(draft, rows, reading), rows };
}
