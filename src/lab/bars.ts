import { sum } from "../base/lists.ts";
import { parseDice, readingOf } from "../dice/notation.ts";
import { distribution, mean } from "../dice/odds.ts";
import { type Bin, binLabel, evenBins, oneBin, strideOf, type Weighted } from "./bins.ts";
import { type BarRow, barChart, percentage, ROUNDING_ERROR, wrapped } from "./chart.ts";
import { answerOdds } from "./odds-questions.ts";

const MOST_BINS = 60;
/** A tail rarer than this would be rows of "<0.01%", so it gets one row. */
const NEGLIGIBLE_TAIL = 0.0001;

function tailLength(outcomes: readonly Weighted[]): number {
  let chance = 0;
  return outcomes.findIndex(([, probability]) => {
    chance += probability;
    return chance >= NEGLIGIBLE_TAIL;
  });
}

function oddsBins(outcomes: readonly Weighted[]): Bin[] {
  const singly = (some: readonly Weighted[]): Bin[] => some.map((outcome) => oneBin([outcome]));
  if (outcomes.length <= MOST_BINS) return singly(outcomes);
  // Evenly likely totals have no tails, however rare each is.
  const peak = outcomes.reduce((most, [, chance]) => Math.max(most, chance), 0);
  const tailOf = (side: readonly Weighted[]): number => ((side[0]?.[1] ?? 0) < peak / 2 ? tailLength(side) : 0);
  const [start, end] = [tailOf(outcomes), outcomes.length - tailOf(outcomes.toReversed())];
  const body = outcomes.slice(start, end);
  const tail = (some: readonly Weighted[]): Bin[] => (some.length > 0 ? [oneBin(some)] : []);
  const [low, high] = [tail(outcomes.slice(0, start)), tail(outcomes.slice(end))];
  const room = MOST_BINS - low.length - high.length;
  return [...low, ...(body.length <= room ? singly(body) : evenBins(body, room, strideOf(body))), ...high];
}

/** The exact odds of some dice as a chart, under their reading, mean and range. A question gets its answer. */
export function oddsLines(notation: string, width: number, ascii: boolean): string[] {
  const answer = answerOdds(notation, ascii);
  if (answer) return wrapped(answer.text, width);
  // A chance too small for a float is still no "0.00%".
  const outcomes = [...distribution(notation)].map(
    ([total, chance]): Weighted => [total, Math.max(chance, Number.MIN_VALUE)],
  );
  const bins = oddsBins(outcomes);
  const rows = bins.map((bin, index): BarRow => {
    const atLeast = sum(bins.slice(index), ({ weight }) => weight);
    return {
      label: binLabel(bin),
      share: bin.weight,
      note: percentage(index === 0 ? 1 : Math.min(atLeast, 1 - 2 * ROUNDING_ERROR)),
    };
  });
  const average = Number(mean(notation).toFixed(2));
  return [
    ...wrapped(`${readingOf(parseDice(notation), ascii)}: mean ${average}, range ${binLabel(oneBin(outcomes))}`, width),
    ...barChart(rows, width, ascii, { headings: ["total", "chance", "at least"] }),
  ];
}
