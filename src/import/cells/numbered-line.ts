import { rangeBehindDate } from "./dates.ts";
import { RANGE } from "./ranges.ts";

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
