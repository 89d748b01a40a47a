import { CsvError, parse } from "csv-parse/sync";
import { isRollCell } from "../cells/ranges.ts";
import { SEPARATOR_LINE } from "../detect/delimiter.ts";
import type { Draft } from "../draft.ts";
import { isRollHeader } from "../find/columns.ts";
import { readGrid } from "../find/grid.ts";
import type { GridRow } from "../find/sections.ts";
import { atLine, checkLimit, limitOf, occurrences, type Reading, refuse } from "../reading.ts";

const UNCLOSED = 'a quotation mark here or just below is never closed. Close it, and write a mark inside a cell as "".';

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
    const tooLong = `a quotation mark is never closed, or the row passes the limit of ${limitOf("textLength")} characters.`;
    refuse(place, error.code === "CSV_MAX_RECORD_SIZE" ? tooLong : UNCLOSED);
  }
  return rows;
}

/** Whether a row is a lone cell of text directly under the one before, and not the title of a table below. */
function isLooseLine({ line, cells }: GridRow, before?: GridRow, after?: GridRow): boolean {
  const [text = ""] = cells;
  const touches = line === (before?.line ?? 0) + 1;
  return cells.length === 1 && touches && !isRollCell(text.trim()) && !isRollHeader(after?.cells[0] ?? "");
}

function swallowsRows(cell: string, delimiter: string): boolean {
  const [, ...lines] = cell.split("\n");
  return lines.some((line) => line.includes(delimiter) && isRollCell(line.split(delimiter, 1)[0] ?? ""));
}

/** Puts back together a text that was parted at its own commas. The one in "1,000" takes no space. */
function rejoined(cells: string[], delimiter: string): string {
  const pieces = cells.filter((cell) => cell !== "");
  const gapAfter = (before: string, piece: string) => (/\d$/.test(before) && /^\d{3}\b/.test(piece) ? "" : " ");
  return pieces.map((piece, at) => (at === 0 ? piece : gapAfter(pieces[at - 1] ?? "", piece) + piece)).join(delimiter);
}

/** Mends what hand-written and pasted rows do: unquoted commas in the last cell, and lines that wrap. */
function mended(rows: GridRow[], delimiter: string, reading: Reading): GridRow[] {
  const isWide = ({ cells }: GridRow) => cells.filter((cell) => cell.trim() !== "").length > 1;
  const width = rows.filter(isWide).reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const kept: GridRow[] = [];
  for (const [index, row] of rows.entries()) {
    const { line, cells } = row;
    const [first = "", ...rest] = cells;
    const above = kept.at(-1)?.cells ?? [];
    const wraps = delimiter === "\t" && isLooseLine(row, rows[index - 1], rows[index + 1]);
    if (wraps && above.length > 1 && isRollCell(above[0] ?? "")) {
      reading.warn(atLine(line), "this line has no roll, so it is read as more of the row above.");
      above.push(`${above.pop()} ${first}`);
      continue;
    }
    if (cells.some((cell) => swallowsRows(cell, delimiter)))
      reading.warn(atLine(line), "a quoted cell runs on over what look like more rows. Is a quotation mark missing?");
    const spilled = width === 2 && rest.length > 1 && /[,;]/.test(delimiter) && isRollCell(first.trim());
    kept.push(spilled ? { line, cells: [first, rejoined(rest, delimiter)] } : row);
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
