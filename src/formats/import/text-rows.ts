import type { Span } from "./draft.ts";
import { checkLimit } from "./limits.ts";
import { headerDice } from "./named-dice.ts";
import { leadingRange, type NumberedLine } from "./numbered-line.ts";
import { follows, readSpans } from "./ranges.ts";
import { atLine, quote, type Reading } from "./reading.ts";

export interface Line {
  line: number;
  text: string;
  afterBlank: boolean;
  lead?: NumberedLine;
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

type Numbered = Line & { lead: NumberedLine };

/** How many numbered lines ahead to look for the count to carry on. */
const LOOKAHEAD = 3;
/** The most totals that a last row may skip and still be taken for a row. */
const LONGEST_SKIP = 4;

export const isHeading = (text: string): boolean => /^#{1,6} /.test(text);
/** `d20 Result` heads a table, but `1d6 damage` is the end of a wrapped row. */
const isHeader = ({ text }: Line): boolean =>
  headerDice(text.split(/\s/, 1)[0] ?? "") !== undefined && !/^\S+\s+\p{Ll}/u.test(text);
const startsLower = ({ lead }: Numbered): boolean => /^\p{Ll}/u.test(lead.text);
const spanOf = ({ lead }: Numbered, previous?: number): Span | undefined => {
  const spans = readSpans(lead.number, previous);
  return spans?.[0] && { from: spans[0].from, to: spans.at(-1)?.to ?? spans[0].to };
};

export function linesOf(text: string, reading: Reading): Line[] {
  const lines: Line[] = [];
  for (const [index, raw] of text.split("\n").entries()) {
    checkLimit("textLength", raw.length, atLine(index + 1));
    if (/^[\s=_*`,;|-]*$/.test(raw)) continue;
    reading.spend("rows");
    const afterBlank = lines.at(-1)?.line !== index;
    lines.push({ line: index + 1, text: raw.trim(), afterBlank, lead: leadingRange(raw) });
  }
  return withDashMarkers(lines);
}

/** Among rows written "1 - Bats", the line "2 - 3 rats" is row 2, not a range. */
function withDashMarkers(lines: Line[]): Line[] {
  const dashed = lines.some(({ lead }) => lead && /^ [-–—] $/.test(lead.marker) && /^\d+$/.test(lead.number));
  return lines.map((line) => {
    const [, number, marker, text] =
      (line.lead?.marker === "" && /^(\d+)( [-–—] | (?=[-−]\d))(.*)/.exec(line.text)) || [];
    if (number === undefined || text === undefined) return line;
    // "3 -1 to hit" is row 3 too.
    if (marker === " ") return { ...line, lead: { number, marker: "", text } };
    return dashed && marker ? { ...line, lead: { number, marker, text } } : line;
  });
}

/** Whether a line that begins with a number is a row, or a wrapped line such as "3 gems". */
function isRow(line: Numbered, last: Numbered, end: number, ahead: Numbered[]): boolean {
  const span = spanOf(line, end);
  if (!span) return true;
  const unlikeRows = line.lead.marker === "" && (last.lead.marker !== "" || (startsLower(line) && !startsLower(last)));
  const resumed = ahead.find((later) => follows(end, spanOf(later, end)?.from ?? Number.NaN));
  if (follows(end, span.from)) return !(unlikeRows && resumed && resumed === ahead[0] && !startsLower(resumed));
  if (line.lead.marker !== "" && line.lead.marker === last.lead.marker) return true;
  const next = ahead[0] && spanOf(ahead[0], span.to)?.from;
  const carriesOn = next !== undefined && follows(span.to, next);
  if (unlikeRows) return carriesOn && !resumed;
  if (/\d\D+\d/.test(line.lead.number)) return carriesOn || !resumed || !startsLower(line);
  if (resumed || span.from <= end) return carriesOn && !resumed;
  // A number alone at the foot of a page is the page's.
  return line.lead.text === "" ? carriesOn : !startsLower(line) || carriesOn || span.from - end <= LONGEST_SKIP;
}

/** Lines that all begin with lone numbers, which seldom count upward, are all rows: the numbers are weights. */
function isWeightList(lines: Line[], numbered: Numbered[]): boolean {
  const [first] = numbered;
  if (!first || lines.length - lines.indexOf(first) !== numbered.length) return false;
  const looksLikeFirst = (line: Numbered) =>
    startsLower(line) === startsLower(first) || Number(first.lead.number) > LONGEST_SKIP;
  if (!numbered.every((line) => /^\d+%?$/.test(line.lead.number) && line.lead.text !== "" && looksLikeFirst(line)))
    return false;
  const numbers = numbered.map(({ lead }) => Number.parseInt(lead.number, 10));
  return numbers.filter((number, index) => follows(numbers[index - 1] ?? 0, number)).length * 2 < numbers.length;
}

/** Sorts lines into rows, the wrapped ends of rows, and what stands between tables. */
export function blocksOf(lines: Line[], reading: Reading): Block[] {
  const numbered = lines.filter((line): line is Numbered => line.lead !== undefined);
  const everyNumberIsRow = reading.options.weights || isWeightList(lines, numbered);
  const blocks: Block[] = [];
  let loose: Line[] = [];
  let count: { first: number; end: number; last: Numbered } | undefined;
  let seen = 0;

  const lastRow = () => blocks.at(-1)?.rows.at(-1);
  const join = (wrapped: Line[]) => {
    const row = lastRow();
    for (const line of wrapped) {
      if (!row || isHeading(line.text) || isHeader(line) || /^(?:page )?\d+$/i.test(line.text)) {
        reading.warn(atLine(line.line), `${quote(line.text)} is not a row, and is left out.`);
        continue;
      }
      reading.warn(atLine(line.line), `${quote(line.text)} is read as more of row ${row.number}.`);
      row.text += ` ${line.text}`;
      checkLimit("textLength", row.text.length, atLine(row.line));
    }
  };
  /** Ends a table: its last row keeps the lines that touch it, and the rest are returned. */
  const close = (): Line[] => {
    const apart = lastRow() ? loose.findIndex((line) => line.afterBlank || isHeading(line.text) || isHeader(line)) : 0;
    join(apart < 0 ? loose : loose.slice(0, apart));
    return apart < 0 ? [] : loose.slice(apart);
  };

  for (const line of lines) {
    const row = lastRow();
    const current = line.lead && numbered[seen++];
    const span = current && spanOf(current, count?.end);
    const isBareNext = current?.lead.text === "" && count && follows(count.end, span?.from ?? Number.NaN);
    const isLikeRow =
      current?.lead.marker && current.lead.marker === count?.last.lead.marker && current.lead.text !== "";
    const skipsBlankRow =
      current &&
      count &&
      span &&
      follows(count.end, span.from) &&
      !startsLower(current) &&
      !follows(count.end, numbered[seen] ? (spanOf(numbered[seen] as Numbered, count.end)?.from ?? 0) : 0);
    if (row?.text === "" && !isBareNext && !isLikeRow && !skipsBlankRow) {
      row.text = line.text;
      continue;
    }
    if (!current) {
      loose.push(line);
      continue;
    }
    const ahead = numbered.slice(seen, seen + LOOKAHEAD);
    const headed = loose.some((above) => isHeading(above.text) || isHeader(above));
    const next = span && ahead[0] && spanOf(ahead[0], span.to)?.from;
    const beginsCount = span && count && (span.from <= Math.max(count.first, 2) || headed) && span.from <= count.end;
    const apart = current.afterBlank || loose.length > 0 || (blocks.at(-1)?.rows.length ?? 0) > 2;
    const restarts =
      beginsCount &&
      !everyNumberIsRow &&
      (headed || (apart && follows(span.to, next ?? Number.NaN) && !follows(count?.end ?? 0, next ?? 0)));
    if (!count || restarts) {
      // A title may begin with a number too, as in "20 things in a pocket".
      if (!count && !everyNumberIsRow && span && span.from > 2 && ahead.some((later) => spanOf(later)?.from === 1)) {
        loose.push(line);
        continue;
      }
      checkLimit("tables", blocks.push({ above: close(), rows: [] }));
      count = undefined;
    } else if (everyNumberIsRow || isRow(current, count.last, count.end, ahead)) join(loose);
    else {
      loose.push(line);
      continue;
    }
    if (count && !everyNumberIsRow && current.lead.marker === "" && startsLower(current) && !startsLower(count.last)) {
      reading.warn(
        atLine(line.line),
        `${quote(line.text)} is read as a row. If it ends the row above, join the two lines.`,
      );
    }
    loose = [];
    blocks.at(-1)?.rows.push({ line: line.line, number: current.lead.number, text: current.lead.text });
    count = {
      first: count?.first ?? span?.from ?? 0,
      end: Math.max(span?.to ?? 0, count?.end ?? -Infinity),
      last: current,
    };
  }
  for (const line of close()) reading.warn(atLine(line.line), `${quote(line.text)} is not a row, and is left out.`);
  return blocks;
}
