import { follows, readSpans } from "../../cells/ranges.ts";
import type { Span } from "../../draft.ts";
import { isNumbered, type Line, type Numbered } from "./lines.ts";

/** How far a table's rows have counted. It is the best evidence of what a line that begins with a number is. */
export interface Count {
  first: number;
  end: number;
  last: Numbered;
}

/** The most totals that a last row may skip and still be taken for a row. */
const LONGEST_SKIP = 4;

const startsLower = ({ lead }: Numbered): boolean => /^\p{Ll}/u.test(lead.text);
const sharesMarker = ({ lead }: Numbered, other: Numbered): boolean =>
  lead.marker !== "" && lead.marker === other.lead.marker;

function spanOf({ lead }: Numbered, previous?: number): Span | undefined {
  const spans = readSpans(lead.number, previous);
  return spans?.[0] && { from: spans[0].from, to: spans.at(-1)?.to ?? spans[0].to };
}

const comesAfter = (end: number, line: Numbered | undefined): boolean =>
  line !== undefined && follows(end, spanOf(line, end)?.from ?? Number.NaN);

/** The count with one more row. `previous` is where the row above ended, even if that was in another table. */
export function countOn(count: Count | undefined, row: Numbered, previous?: number): Count {
  const { from, to } = spanOf(row, previous) ?? { from: 0, to: 0 };
  return { first: count?.first ?? from, end: Math.max(to, count?.end ?? to), last: row };
}

/** Like "3 gems" under "2 A pouch with". */
export const readsAsWrapped = (line: Numbered, { last }: Count): boolean =>
  line.lead.marker === "" && startsLower(line) && !startsLower(last);

/** Whether a line that begins with a number is a row, or the end of a wrapped one. */
export function isRow(line: Numbered, count: Count, ahead: Numbered[]): boolean {
  const { end, last } = count;
  const span = spanOf(line, end);
  if (!span) return true;
  const unlikeRows = (line.lead.marker === "" && last.lead.marker !== "") || readsAsWrapped(line, count);
  const resumed = ahead.find((later) => comesAfter(end, later));
  if (follows(end, span.from)) return !(unlikeRows && resumed && resumed === ahead[0] && !startsLower(resumed));
  if (sharesMarker(line, last)) return true;
  const carriesOn = comesAfter(span.to, ahead[0]);
  if (unlikeRows) return carriesOn && !resumed;
  if (/\d\D+\d/.test(line.lead.number)) return carriesOn || !resumed || !startsLower(line);
  if (resumed || span.from <= end) return carriesOn && !resumed;
  // A number alone at the foot of a page is the page's.
  return line.lead.text === "" ? carriesOn : !startsLower(line) || carriesOn || span.from - end <= LONGEST_SKIP;
}

/** Under a number with no text, whether a line is the next row and not the text that is missing. */
export function leavesRowBlank(line: Numbered, { end, last }: Count, [next]: Numbered[]): boolean {
  if (line.lead.text === "") return comesAfter(end, line);
  if (sharesMarker(line, last)) return true;
  const nextStart = (next && spanOf(next, end)?.from) ?? 0;
  return comesAfter(end, line) && !startsLower(line) && !follows(end, nextStart);
}

/** Whether the count begins again, for a new table. `above` says what parts the line from the last row. */
export function restarts(
  line: Numbered,
  { first, end }: Count,
  [next]: Numbered[],
  above: { headed: boolean; apart: boolean },
): boolean {
  const span = spanOf(line, end);
  if (!span || span.from > end) return false;
  if (above.headed) return true;
  const nextStart = (next && spanOf(next, span.to)?.from) ?? Number.NaN;
  return above.apart && span.from <= Math.max(first, 2) && follows(span.to, nextStart) && !follows(end, nextStart);
}

/** A title may begin with a number too, as in "20 things in a pocket". */
export const isNumberedTitle = (line: Numbered, ahead: Numbered[]): boolean =>
  (spanOf(line)?.from ?? 0) > 2 && ahead.some((later) => spanOf(later)?.from === 1);

/** Lines that all begin with lone numbers, which seldom count upward, are all rows: the numbers are weights. */
export function isWeightList(lines: Line[]): boolean {
  const numbered = lines.filter(isNumbered);
  const [first] = numbered;
  if (!first || lines.length - lines.indexOf(first) !== numbered.length) return false;
  const looksLikeFirst = (line: Numbered) =>
    startsLower(line) === startsLower(first) || Number(first.lead.number) > LONGEST_SKIP;
  if (!numbered.every((line) => /^\d+%?$/.test(line.lead.number) && line.lead.text !== "" && looksLikeFirst(line)))
    return false;
  const numbers = numbered.map(({ lead }) => Number.parseInt(lead.number, 10));
  return numbers.filter((number, index) => follows(numbers[index - 1] ?? 0, number)).length * 2 < numbers.length;
}
