import { firstPosition } from "../../base/first-position.ts";
import { labelText } from "../cells/label.ts";
import { spanText } from "../cells/ranges.ts";
import type { Draft, RangedRow, Span } from "../draft.ts";
import { quote, type Reading, refuse } from "../reading.ts";
import { positionsOf, type Rolled } from "./choose-dice.ts";

const MOST_LISTED = 8;

const listed = (spans: Span[]): string =>
  `${spans.slice(0, MOST_LISTED).map(spanText).join(", ")}${spans.length > MOST_LISTED ? " and more" : ""}`;

/** Takes from the sorted `free` stretches whatever lies within `wanted`, and returns it. */
function claim(free: Span[], wanted: Span): Span[] {
  const start = firstPosition(free.length, (index) => (free[index]?.to ?? 0) >= wanted.from);
  const end = firstPosition(free.length, (index) => (free[index]?.from ?? 0) > wanted.to);
  const touched = free.slice(start, end);
  const left = touched.flatMap(({ from, to }) => [
    { from, to: wanted.from - 1 },
    { from: wanted.to + 1, to },
  ]);
  free.splice(start, touched.length, ...left.filter(({ from, to }) => from <= to));
  return touched.map(({ from, to }) => ({ from: Math.max(from, wanted.from), to: Math.min(to, wanted.to) }));
}

/** Puts every total on exactly one row or in a gap. Where rows overlap, the first wins. */
export function fitRows(draft: Draft, { totals, rows }: Rolled, reading: Reading): { rows: RangedRow[]; gaps: Span[] } {
  const free: Span[] = [{ from: 0, to: totals.count - 1 }];
  const asTotals = ({ from, to }: Span): Span => ({ from: totals.at(from), to: totals.at(to) });
  const fitted: RangedRow[] = [];
  const owner = new Int32Array(rows.length > 1 ? totals.count : 0).fill(-1);
  for (const [index, row] of rows.entries()) {
    const wanted = positionsOf(totals, row);
    const name = () => `${spanText(row)} ${quote(labelText(row.label))}`;
    if (wanted.from > wanted.to) {
      reading.warn(row.place, `${totals.dice} cannot roll ${name()}, so it is left out.`);
      continue;
    }
    const rollable = asTotals(wanted);
    if (
      (Number.isFinite(row.from) && row.from !== rollable.from) ||
      (Number.isFinite(row.to) && row.to !== rollable.to)
    ) {
      reading.warn(
        row.place,
        `${totals.dice} cannot roll all of ${name()}, so it is trimmed to ${spanText(rollable)}.`,
      );
    }
    const won = claim(free, wanted);
    const lost = won[0]?.from === wanted.from ? won[0].to + 1 : wanted.from;
    if (lost <= wanted.to) {
      const fate = won.length > 0 ? `trimmed to ${listed(won.map(asTotals))}` : "left out";
      const rival = rows[owner[lost] ?? 0]?.place;
      reading.warn(
        row.place,
        `${name()} overlaps ${rival} at ${totals.at(lost)}. The first row wins, so this one is ${fate}.`,
      );
    }
    for (const span of won) {
      owner.fill(index, span.from, span.to + 1);
      fitted.push({ ...row, ...asTotals(span) });
    }
  }
  if (fitted.length === 0)
    refuse(draft.place, `${totals.dice} cannot roll any row of ${quote(draft.name)}. Name other dice with --dice.`);
  const gaps = free.map(asTotals);
  if (gaps.length > 0)
    reading.warn(
      draft.place,
      `${quote(draft.name)} has a gap: no row for ${listed(gaps)}. Those totals are rolled again.`,
    );
  return { rows: fitted.sort((a, b) => a.from - b.from), gaps };
}
