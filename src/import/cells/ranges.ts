import type { Span } from "../draft.ts";
import { rangeBehindDate } from "./dates.ts";

const NUMBER = String.raw`[-−–+]?\d{1,9}`;
const THROUGH = String.raw` ?(?:[-‐‑‒–—―−~]{1,2}|\.{2,3}|…|to) ?`;
const UPWARD = String.raw` ?\+| or (?:more|higher|above|greater)| and (?:up|above)`;
const DOWNWARD = " or (?:less|lower|below|fewer)";

/** The source of a pattern for one range, to find it within a line. */
export const RANGE = `(?:[<>≤≥]=? ?${NUMBER}|${NUMBER}(?:${THROUGH}${NUMBER}|${UPWARD}|${DOWNWARD})?)`;

const CLOSED = new RegExp(`^(${NUMBER})(?:${THROUGH}(${NUMBER}))?$`, "i");
const OPEN = new RegExp(`^(?:([<>≤≥]=?) ?(${NUMBER})|(${NUMBER})(?:(${UPWARD})|${DOWNWARD}))$`, "i");
const LONGEST_CELL = 60;

const numberOf = (text: string): number => Number(text.replace(/[−–]/, "-")) + 0;

function openSpan(text: string): Span | undefined {
  const [, sign = "", signed, worded, upward] = OPEN.exec(text) ?? [];
  const digits = signed ?? worded;
  if (digits === undefined) return undefined;
  const bound = numberOf(digits);
  if (upward || /[>≥]/.test(sign)) return { from: sign === ">" ? bound + 1 : bound, to: Infinity };
  return { from: -Infinity, to: sign === "<" ? bound - 1 : bound };
}

function spanOf(text: string, previous: number | undefined): Span | undefined {
  const [, first, last] = CLOSED.exec(text) ?? [];
  if (first === undefined) return openSpan(text);
  const from = numberOf(first);
  if (last !== undefined) {
    // A die shows its highest face as zeros: 97-00 ends at 100, and 9-0 at 10.
    const closing = from > 0 && /^0+$/.test(last);
    return { from, to: closing ? 10 ** Math.max(last.length, String(from).length) : numberOf(last) };
  }
  const closes = /^0+$/.test(first) && previous !== undefined && (first.length > 1 ? previous > 0 : previous === 9);
  const total = closes ? 10 ** first.length : from;
  return { from: total, to: total };
}

/** A cell without what spreadsheets and lists put around a number: `="1-2"`, `'1-2`, `3.0`, `3.`, `(3)`. */
const unwrapped = (cell: string): string => cell.replace(/^(?:=?"|['“‘([#])|(?:\.0+|[.:)\]"'”’])$/g, "");

/**
 * The totals that a cell names, or nothing if it is not a range. `previous` is where the row before ended, which tells
 * a closing 00 from an opening one.
 */
export function readSpans(cell: string, previous?: number): Span[] | undefined {
  if (cell.length > LONGEST_CELL || !/\d/.test(cell)) return undefined;
  const text = unwrapped(cell);
  // Digit dice, a die at a time: "2;3-6" is 23-26.
  const [, tens, units] = /^((?:[1-6];){1,2})([1-6](?:[-–][1-6])?)$/.exec(text) ?? [];
  if (tens && units) return readSpans(units.replace(/\d/g, `${tens.replaceAll(";", "")}$&`));
  if (/^[1-9]\d?,000$/.test(text)) return readSpans(text.replace(",", ""));
  const whole = spanOf(text, previous);
  if (whole) return [whole];
  const spans: Span[] = [];
  for (const part of text.split(/,|&| or /)) {
    const span = spanOf(part.trim(), spans.at(-1)?.to ?? previous);
    if (!span) return undefined;
    const last = spans.at(-1);
    if (last && last.to + 1 === span.from) last.to = span.to;
    else spans.push(span);
  }
  return spans;
}

/** A weight such as `3`, `2.5`, `2,5` or `15%`. */
export function readWeight(cell: string): number | undefined {
  const digits = /^(\d{1,9}(?:\.\d{1,17}|,\d{1,2})?|\d{1,3},\d{3}) ?%?$/.exec(cell)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/,(?=\d{3})/, "").replace(",", "."));
}

export const isRollCell = (cell: string): boolean =>
  readSpans(cell) !== undefined || readWeight(cell) !== undefined || rangeBehindDate(cell) !== undefined;

export function spanText({ from, to }: Span): string {
  if (from === -Infinity) return `${to} or less`;
  if (to === Infinity) return `${from}+`;
  return from === to ? `${from}` : `${from}${from < 0 ? " to " : "-"}${to}`;
}

/** The total that comes next on d66 or d666, where no digit passes 6. */
function nextDigitTotal(total: number): number | undefined {
  if (!/^[1-6]{2,3}$/.test(String(total))) return undefined;
  if (total % 10 < 6) return total + 1;
  return total % 100 < 66 ? total + 5 : total + 45;
}

export const follows = (previous: number, total: number): boolean =>
  total === previous + 1 || total === nextDigitTotal(previous);

export interface NumberedLine {
  number: string;
  /** What parts the number from the text: a space, a tab, a dot and so on. */
  marker: string;
  text: string;
}

const LEADING = new RegExp(
  String.raw`^(?:\*\*|__)?[([]?(${RANGE}(?:, ?\d{1,3}(?=[ ,.:]))*?%?)(?:\*\*|__)?(?:(\.(?!\d)|[):\]|=]|[ \t][-–—:|=][ \t]|[-–—](?=[ \p{L}])|\t| (?!\d*[,%])| (?=\d))(?:\*\*|__)?|$)`,
  "iu",
);

/** Parts a line such as `4-6. Bats` into its range and its text. */
export function leadingRange(line: string): NumberedLine | undefined {
  const trimmed = line.trim();
  if (!/^[^\p{L}]{0,5}\d/u.test(trimmed)) return undefined;
  const head = trimmed.slice(0, 80).replace(/[^\S\t]/g, " ");
  const word = head.split(/[ \t]/, 1)[0] ?? "";
  if (/^\d+-\p{L}{3}$|\/\d{4}$/u.test(word) && word !== head && rangeBehindDate(word)) {
    return { number: word, marker: "", text: trimmed.slice(word.length).trim() };
  }
  const [whole, number, marker = ""] = LEADING.exec(head) ?? [];
  if (whole === undefined || number === undefined) return undefined;
  // "10-foot pole" begins with a number, but is no row.
  if (marker === "-" && /^\p{Ll}/u.test(head.slice(whole.length))) return undefined;
  const text = trimmed.slice(whole.length).trim();
  return { number, marker: marker === " " ? "" : marker, text: marker === " " ? text.replace(/^[-–—:|] /, "") : text };
}
