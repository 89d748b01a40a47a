import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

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
/** Adding up chances misses 1 by about this much. */
export const ROUNDING_ERROR = 1e-12;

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
