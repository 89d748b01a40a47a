import { follows, readSpans } from "../../cells/ranges.ts";
import type { Span } from "../../draft.ts";
import { atLine, checkLimit, quote, type Reading } from "../../reading.ts";
import { headsTable, isNumbered, type Line, leaveOut, type Numbered } from "./lines.ts";

/** How far a table's rows have counted. It is the best evidence of what a line that begins with a number is. */
interface Count {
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
function countOn(count: Count | undefined, row: Numbered, previous?: number): Count {
  const { from, to } = spanOf(row, previous) ?? { from: 0, to: 0 };
  return { first: count?.first ?? from, end: Math.max(to, count?.end ?? to), last: row };
}

/** Like "3 gems" under "2 A pouch with". */
const readsAsWrapped = (line: Numbered, { last }: Count): boolean =>
  line.lead.marker === "" && startsLower(line) && !startsLower(last);

/** Whether a line that begins with a number is a row, or the end of a wrapped one. */
function isRow(line: Numbered, count: Count, ahead: Numbered[]): boolean {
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
function leavesRowBlank(line: Numbered, { end, last }: Count, [next]: Numbered[]): boolean {
  if (line.lead.text === "") return comesAfter(end, line);
  if (sharesMarker(line, last)) return true;
  const nextStart = (next && spanOf(next, end)?.from) ?? 0;
  return comesAfter(end, line) && !startsLower(line) && !follows(end, nextStart);
}

/** Whether the count begins again, for a new table. `above` says what parts the line from the last row. */
function restarts(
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
const isNumberedTitle = (line: Numbered, ahead: Numbered[]): boolean =>
  (spanOf(line)?.from ?? 0) > 2 && ahead.some((later) => spanOf(later)?.from === 1);

/** Lines that all begin with lone numbers, which seldom count upward, are all rows: the numbers are weights. */
function isWeightList(lines: Line[]): boolean {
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

export interface TextRow {
  line: number;
  number: string;
  text: string;
}

/** A table's rows, and the lines above them. */
export interface Block {
  above: Line[];
  rows: TextRow[];
}

/** How many numbered lines ahead to look for the count to carry on. */
const LOOKAHEAD = 3;
const PAGE_NUMBER = /^(?:page )?\d+$/i;

/** Takes lines in order. Those that are not rows are held until the next row shows where they belong. */
class LineSorter {
  private readonly blocks: Block[] = [];
  private readonly held: Line[] = [];
  private holdsHeading = false;
  private count: Count | undefined;

  constructor(
    private readonly everyNumberIsRow: boolean,
    private readonly reading: Reading,
  ) {}

  private get rows(): TextRow[] {
    return this.blocks.at(-1)?.rows ?? [];
  }

  /** `ahead` is the next few numbered lines. */
  add(line: Line, ahead: Numbered[]): void {
    const { count } = this;
    const row = this.rows.at(-1);
    if (count && row?.text === "" && !(isNumbered(line) && leavesRowBlank(line, count, ahead))) row.text = line.text;
    else if (!isNumbered(line)) this.hold(line);
    else if (this.beginsTable(line, ahead)) this.beginTable(line);
    else if (count && (this.everyNumberIsRow || isRow(line, count, ahead))) this.continueTable(line, count);
    else this.hold(line);
  }

  finish(): Block[] {
    for (const line of this.endTable()) leaveOut(line, this.reading);
    return this.blocks;
  }

  private hold(line: Line): void {
    this.held.push(line);
    this.holdsHeading ||= headsTable(line);
  }

  private release(): Line[] {
    this.holdsHeading = false;
    return this.held.splice(0);
  }

  private beginsTable(line: Numbered, ahead: Numbered[]): boolean {
    if (!this.count) return this.everyNumberIsRow || !isNumberedTitle(line, ahead);
    const apart = line.afterBlank || this.held.length > 0 || this.rows.length > 2;
    return !this.everyNumberIsRow && restarts(line, this.count, ahead, { headed: this.holdsHeading, apart });
  }

  private beginTable(line: Numbered): void {
    checkLimit("tables", this.blocks.push({ above: this.endTable(), rows: [] }));
    this.addRow(line, undefined);
  }

  private continueTable(line: Numbered, count: Count): void {
    this.joinToLastRow(this.release());
    if (!this.everyNumberIsRow && readsAsWrapped(line, count)) {
      const advice = "If it ends the row above, join the two lines.";
      this.reading.warn(atLine(line.line), `${quote(line.text)} is read as a row. ${advice}`);
    }
    this.addRow(line, count);
  }

  private addRow(line: Numbered, count: Count | undefined): void {
    this.rows.push({ line: line.line, number: line.lead.number, text: line.lead.text });
    this.count = countOn(count, line, this.count?.end);
  }

  /** The last row keeps the held lines that touch it, and the rest are returned. */
  private endTable(): Line[] {
    const held = this.release();
    if (this.rows.length === 0) return held;
    const apart = held.findIndex((line) => line.afterBlank || headsTable(line));
    this.joinToLastRow(held.splice(0, apart < 0 ? held.length : apart));
    return held;
  }

  private joinToLastRow(wrapped: Line[]): void {
    const row = this.rows.at(-1);
    for (const line of wrapped) {
      if (!row || headsTable(line) || PAGE_NUMBER.test(line.text)) {
        leaveOut(line, this.reading);
        continue;
      }
      this.reading.warn(atLine(line.line), `${quote(line.text)} is read as more of row ${row.number}.`);
      row.text += ` ${line.text}`;
      checkLimit("textLength", row.text.length, atLine(row.line));
    }
  }
}

/** Sorts lines into rows, the wrapped ends of rows, and what stands between tables. */
export function blocksOf(lines: Line[], reading: Reading): Block[] {
  const numbered = lines.filter(isNumbered);
  const sorter = new LineSorter(reading.options.weights || isWeightList(lines), reading);
  let seen = 0;
  for (const line of lines) {
    if (isNumbered(line)) seen += 1;
    sorter.add(line, numbered.slice(seen, seen + LOOKAHEAD));
  }
  return sorter.finish();
}
