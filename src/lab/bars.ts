import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { parseDice, readingOf } from "../dice/notation.ts";
import { distribution, mean } from "../dice/odds.ts";
import { sum } from "../rules/lists.ts";
import { type Bin, binLabel, evenBins, oneBin, strideOf, type Weighted } from "./bins.ts";

export interface BarRow {
  label: string;
  /** From 0 to 1. */
  share: number;
  /** A short figure to go between the percentage and the bar. */
  note?: string;
}

interface ChartStyle {
  headings?: [label: string, share: string, note: string];
  decimals?: number;
  /** The share that fills a bar, if not the largest. Charts that are to be compared need the same one. */
  fullShare?: number;
}

const GAP = "  ";
const BAR = { shortest: 10, longest: 50 };
const SHORTEST_LABEL = 12;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const NUMERIC_LABEL = /^-?\d+( to -?\d+)?$/;
const MOST_BINS = 60;
/** A tail rarer than this would be rows of "<0.01%", so it gets one row. */
const NEGLIGIBLE_TAIL = 0.0001;
/** Adding up chances misses 1 by about this much. */
const ROUNDING_ERROR = 1e-12;

/** A percentage that never rounds the possible to 0% or the uncertain to 100%. */
export function percentage(share: number, decimals = 2): string {
  const step = 10 ** -decimals;
  const points = share * 100;
  if (share > 0 && points < step) return `<${step.toFixed(decimals)}%`;
  if (share < 1 - ROUNDING_ERROR && points > 100 - step) return `>${(100 - step).toFixed(decimals)}%`;
  return `${points.toFixed(decimals)}%`;
}

export const wrapped = (text: string, width: number): string[] =>
  wrapAnsi(text, Math.max(1, width), { hard: true }).split("\n");

function clipped(text: string, width: number, ascii: boolean): string {
  if (stringWidth(text) <= width) return text;
  const mark = (ascii ? "..." : "…").slice(0, Math.max(0, width));
  let kept = "";
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (stringWidth(kept + segment) + mark.length > width) break;
    kept += segment;
  }
  return kept + mark;
}

function padded(text: string, width: number, alignRight: boolean): string {
  const padding = " ".repeat(Math.max(0, width - stringWidth(text)));
  return alignRight ? padding + text : text + padding;
}

function bar(cells: number, ascii: boolean): string {
  if (ascii) return "#".repeat(Math.round(cells));
  const eighths = Math.round(cells * 8);
  return "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

/** One line a row, none wider than `width`: label, percentage, note and bar. */
export function barChart(rows: readonly BarRow[], width: number, ascii: boolean, style: ChartStyle = {}): string[] {
  const lines = rows.map(({ label, share, note = "" }) => ({
    cells: [label.replace(/\s+/g, " "), percentage(share, style.decimals), note],
    share,
  }));
  if (style.headings) lines.unshift({ cells: style.headings, share: 0 });
  const widest = (column: number): number =>
    lines.reduce((most, { cells }) => Math.max(most, stringWidth(cells[column] ?? "")), 0);
  const [shareWidth, noteWidth] = [widest(1), widest(2)];
  const room = width - shareWidth - (noteWidth > 0 ? noteWidth + GAP.length : 0) - 2 * GAP.length;
  const labelWidth = Math.min(widest(0), Math.max(SHORTEST_LABEL, room - BAR.shortest));
  const barWidth = Math.max(0, Math.min(BAR.longest, room - labelWidth));
  const fullShare = style.fullShare ?? (rows.reduce((most, { share }) => Math.max(most, share), 0) || 1);
  const numeric = rows.every(({ label }) => NUMERIC_LABEL.test(label));
  return lines.map(({ cells: [label = "", figure = "", note = ""], share }) => {
    const columns = [
      padded(clipped(label, labelWidth, ascii), labelWidth, numeric),
      padded(figure, shareWidth, true),
      ...(noteWidth > 0 ? [padded(note, noteWidth, true)] : []),
      bar((share / fullShare) * barWidth, ascii),
    ];
    return clipped(columns.join(GAP).trimEnd(), width, ascii);
  });
}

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

/** The exact odds of some dice as a chart, under their reading, mean and range. */
export function oddsLines(notation: string, width: number, ascii: boolean): string[] {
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
