import { CsvError, parse } from "csv-parse/sync";
import { isGenericHeader, isRollHeader, isWeightHeader } from "./columns.ts";
import type { Draft } from "./draft.ts";
import { readGrid } from "./grid.ts";
import type { GridRow } from "./grid-sections.ts";
import { checkLimit, limitOf, occurrences } from "./limits.ts";
import { plainText } from "./markup.ts";
import { leadingRange } from "./numbered-line.ts";
import { isRollCell } from "./ranges.ts";
import { atLine, type Reading, refuse } from "./reading.ts";

/** In the order that settles a tie: the comma is likeliest to be mere punctuation. */
const DELIMITERS = ["\t", ";", "|", ",", "^", "~"];
const SEPARATOR_LINE = /^"?sep=(.)"?[^\n\p{L}\d]*(?=\n)/iu;
const SAMPLE = { lines: 200, length: 500 };

const roughCells = (line: string, delimiter: string): string[] =>
  line
    .replace(/"[^"]*"/g, (quoted) => quoted.slice(1, -1).replaceAll(delimiter, " "))
    .split(delimiter)
    .map(plainText);

/** How many of the lines read as rows with this delimiter. */
function fitOf(lines: string[], delimiter: string, isSpreadsheet: boolean): number {
  const rows = lines
    .filter((line) => line.includes(delimiter))
    .map((line) => ({ line, cells: roughCells(line, delimiter) }));
  const isHeader = (cell: string) => isRollHeader(cell) || isWeightHeader(cell);
  const opensWithRoll = (cells: string[]) => {
    const [first = "", second = ""] = cells.filter((cell) => cell !== "");
    // "1, 2 Goblins" and "1~3 Goblins" are ranges in pasted text.
    const runsOn =
      /[,~]/.test(delimiter) &&
      !isSpreadsheet &&
      Number.parseInt(second, 10) > Number(first) &&
      /^\d+ \p{Lu}/u.test(second);
    return isHeader(first) || (isRollCell(first) && !runsOn);
  };
  const headed = rows.slice(0, 3).some(({ cells }) => cells.some((cell) => isHeader(cell) || isGenericHeader(cell)));
  const numbered = rows.filter(({ cells }) => opensWithRoll(cells)).length;
  const others = rows.filter(
    ({ line, cells }) =>
      !opensWithRoll(cells) &&
      (headed || (!leadingRange(line) && (isSpreadsheet || delimiter === "\t" || isRollCell(cells.at(-1) ?? "")))),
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

function records(text: string, delimiter: string): GridRow[] {
  const rows: GridRow[] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: true,
      max_record_size: limitOf("textLength") * 4,
      on_record: (cells: string[], { lines }) => {
        checkLimit("rows", rows.push({ cells, line: lines - occurrences(cells.join(""), "\n") }));
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = atLine((rows.at(-1)?.line ?? 0) + 1);
    if (error.code === "CSV_MAX_RECORD_SIZE")
      refuse(
        place,
        `a quotation mark is never closed, or the row passes the limit of ${limitOf("textLength")} characters.`,
      );
    refuse(
      place,
      'a quotation mark here or just below is never closed. Close it, and write a mark inside a cell as "".',
    );
  }
  return rows;
}

/** Mends what hand-written and pasted rows do: unquoted commas in the last cell, and lines that wrap. */
function mended(rows: GridRow[], delimiter: string, reading: Reading): GridRow[] {
  const isWide = ({ cells }: GridRow) => cells.filter((cell) => cell.trim() !== "").length > 1;
  const width = rows.filter(isWide).reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const kept: GridRow[] = [];
  for (const [index, row] of rows.entries()) {
    const { line, cells } = row;
    const above = kept.at(-1);
    const [text = ""] = cells;
    const wraps =
      delimiter === "\t" &&
      cells.length === 1 &&
      !isRollCell(text.trim()) &&
      !isRollHeader(rows[index + 1]?.cells[0] ?? "");
    if (
      wraps &&
      above &&
      line === (rows[index - 1]?.line ?? 0) + 1 &&
      isRollCell(above.cells[0] ?? "") &&
      above.cells.length > 1
    ) {
      reading.warn(atLine(line), "this line has no roll, so it is read as more of the row above.");
      above.cells.push(`${above.cells.pop()} ${text}`);
      continue;
    }
    if (
      cells.some((cell) =>
        cell
          .split("\n")
          .some((part, at) => at > 0 && part.includes(delimiter) && isRollCell(part.split(delimiter)[0] ?? "")),
      )
    ) {
      reading.warn(atLine(line), "a quoted cell runs on over what look like more rows. Is a quotation mark missing?");
    }
    const spilled = width === 2 && /[,;]/.test(delimiter) && isRollCell(text.trim()) && cells.length > 2;
    const rest = cells.slice(1).filter((cell) => cell !== "");
    const joined = () =>
      rest
        .map((cell, at) =>
          at === 0 ? cell : `${delimiter}${/^\d{3}\b/.test(cell) && /\d$/.test(rest[at - 1] ?? "") ? "" : " "}${cell}`,
        )
        .join("");
    kept.push(spilled ? { line, cells: [text, joined()] } : row);
  }
  return kept;
}

export function readCsv(text: string, delimiter: string, reading: Reading): Draft[] {
  checkLimit("cells", occurrences(text, delimiter));
  checkLimit("rows", text.match(/^./gm)?.length ?? 0);
  // The line is emptied rather than removed, to keep the line numbers.
  const body = text.replace(SEPARATOR_LINE, "");
  // The parser would take a closing quotation mark with padding after it for part of the text.
  const unpadded = body.replace(/" +/g, (padded, at: number) =>
    [delimiter, "\n", ""].includes(body.charAt(at + padded.length)) ? '"' : padded,
  );
  const rows = records(unpadded, delimiter);
  return readGrid(mended(rows, delimiter, reading), {}, reading);
}
