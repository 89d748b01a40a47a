import { plainText } from "../cells/markup.ts";
import { isRollCell, leadingRange } from "../cells/ranges.ts";
import { isGenericHeader, isNumbersHeader } from "../find/columns.ts";

/** In the order that settles a tie: the comma is likeliest to be mere punctuation. */
const DELIMITERS = ["\t", ";", "|", ",", "^", "~"];
export const SEPARATOR_LINE = /^"?sep=(.)"?[^\n\p{L}\d]*(?=\n)/iu;
const SAMPLE = { lines: 200, length: 500 };

const roughCells = (line: string, delimiter: string): string[] =>
  line
    .replace(/"[^"]*"/g, (quoted) => quoted.slice(1, -1).replaceAll(delimiter, " "))
    .split(delimiter)
    .map(plainText);

function opensWithRoll(cells: string[], mayBeRange: boolean): boolean {
  const [first = "", second = ""] = cells.filter((cell) => cell !== "");
  const runsOn = mayBeRange && Number.parseInt(second, 10) > Number(first) && /^\d+ \p{Lu}/u.test(second);
  return isNumbersHeader(first) || (isRollCell(first) && !runsOn);
}

/** How many of the lines read as rows with this delimiter. */
function fitOf(lines: string[], delimiter: string, isSpreadsheet: boolean): number {
  const rows = lines
    .filter((line) => line.includes(delimiter))
    .map((line) => ({ line, cells: roughCells(line, delimiter) }));
  const headed = rows
    .slice(0, 3)
    .some(({ cells }) => cells.some((cell) => isNumbersHeader(cell) || isGenericHeader(cell)));
  // "1, 2 Goblins" and "1~3 Goblins" are ranges in pasted text.
  const mayBeRange = /[,~]/.test(delimiter) && !isSpreadsheet;
  const unnumbered = rows.filter(({ cells }) => !opensWithRoll(cells, mayBeRange));
  const numbered = rows.length - unnumbered.length;
  const others = unnumbered.filter(
    ({ line, cells }) =>
      headed || (!leadingRange(line) && (isSpreadsheet || delimiter === "\t" || isRollCell(cells.at(-1) ?? ""))),
  ).length;
  if (delimiter === "\t" && numbered > 1 && numbered * 4 > lines.length) return lines.length;
  return (numbered + others) * 2 > lines.length || (headed && numbered > 1) ? numbered + others / 2 : 0;
}

/** The delimiter, if this is delimited text. */
export function delimiterOf(text: string, extension = ""): string | undefined {
  const stated = SEPARATOR_LINE.exec(text)?.[1];
  if (stated) return stated;
  const lines = text
    .split("\n")
    .filter((line) => /[^\s,;|"]/.test(line))
    .slice(0, SAMPLE.lines)
    .map((line) => line.slice(0, SAMPLE.length).trimEnd());
  const isSpreadsheet = /^[ct]sv$/.test(extension);
  const fits = DELIMITERS.map((delimiter) => fitOf(lines, delimiter, isSpreadsheet));
  const best = Math.max(...fits);
  if (best > 0) return DELIMITERS[fits.indexOf(best)];
  // A single column shows no delimiter, but may still be quoted.
  return isSpreadsheet && !lines.some(leadingRange) && lines.some((line) => line.startsWith('"')) ? "," : undefined;
}
