import { headerDice } from "../../cells/dice.ts";
import { leadingRange, type NumberedLine } from "../../cells/ranges.ts";
import { atLine, checkLimit, quote, type Reading } from "../../reading.ts";

/** A line of pasted text that has something on it. */
export interface Line {
  line: number;
  text: string;
  afterBlank: boolean;
  lead?: NumberedLine;
}

export type Numbered = Line & { lead: NumberedLine };

export const isNumbered = (line: Line): line is Numbered => line.lead !== undefined;
export const isHeading = (text: string): boolean => /^#{1,6} /.test(text);

/** `d20 Result` heads a table, but `1d6 damage` is the end of a wrapped row. */
export const headsTable = ({ text }: Line): boolean =>
  isHeading(text) || (headerDice(text.split(/\s/, 1)[0] ?? "") !== undefined && !/^\S+\s+\p{Ll}/u.test(text));

export function leaveOut({ line, text }: Line, reading: Reading): void {
  reading.warn(atLine(line), `${quote(text)} is not a row, and is left out.`);
}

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
