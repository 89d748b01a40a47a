import { isGenericHeader, isRollHeader, isWeightHeader } from "./columns.ts";
import { checkLimit } from "./limits.ts";
import { MARKUP, plainText } from "./markup.ts";
import { isRollCell, readSpans } from "./ranges.ts";
import { atLine, quote, type Reading } from "./reading.ts";

export interface GridRow {
  line: number;
  cells: string[];
  /** The format marks it as a header. */
  heads?: boolean;
}

export interface ReadRow extends GridRow {
  /** The cells without their markup. */
  plain: string[];
}

/** One table's worth of a grid. */
export interface Section {
  titles: ReadRow[];
  header?: ReadRow;
  body: ReadRow[];
}

export const filledCells = (row: ReadRow): string[] => row.plain.filter((cell) => cell !== "");
const hasNumber = (row: ReadRow): boolean => row.plain.some(isRollCell);
const namesRolls = (row: ReadRow): boolean =>
  !isRollCell(filledCells(row)[0] ?? "") && row.plain.some((cell) => isRollHeader(cell) || isWeightHeader(cell));

function withPlainCells(row: GridRow, reading: Reading): ReadRow {
  const place = atLine(row.line);
  checkLimit("columns", row.cells.findLastIndex((cell) => cell !== "") + 1, place);
  const plain = row.cells.map((cell) => {
    checkLimit("textLength", cell.length, place);
    reading.spend("marks", cell.match(MARKUP)?.length ?? 0);
    const text = plainText(cell);
    // East Asian keyboards type full-width digits.
    return /^[０-９]/.test(text) ? text.normalize("NFKC") : text;
  });
  return { ...row, plain };
}

/** A table printed on its side has its rolls along the top. */
function upright(rows: ReadRow[]): ReadRow[] {
  const [top, bottom] = rows;
  if (!top || !bottom || rows.length > 2 || top.plain.length < 3 || isRollCell(bottom.plain[0] ?? "")) return rows;
  if (!top.plain.slice(1).every((cell) => readSpans(cell))) return rows;
  return top.cells.map((_, column) => ({
    line: top.line,
    cells: rows.map(({ cells }) => cells[column] ?? ""),
    plain: rows.map(({ plain }) => plain[column] ?? ""),
  }));
}

/** Where the rows proper begin, below any titles and header. */
function bodyStart(rows: ReadRow[]): number {
  const wide = rows.findIndex((row) => filledCells(row).length > 1);
  const header = rows.findIndex(
    (row, index) => namesRolls(row) && (index >= wide || index === 0) && (wide < 0 || filledCells(row).length > 1),
  );
  const numbered = rows.findIndex((row) => filledCells(row).length > 1 && hasNumber(row) && !namesRolls(row));
  if (
    header >= 0 &&
    (numbered < 0 ||
      header < numbered ||
      (numbered < 4 && !isRollCell(filledCells(rows[numbered] as ReadRow)[0] ?? "")))
  )
    return header + 1;
  // Markdown needs a header row, so a table without one may have its first row there.
  if (rows[0]?.heads)
    return isRollCell(rows[0].plain[0] ?? "")
      ? 0
      : Math.max(
          1,
          rows.findIndex((row) => !row.heads),
        );
  if (numbered >= 0 && rows.filter(hasNumber).length * 3 >= rows.length) {
    const above = rows.findIndex(
      (row, index) => index < numbered && filledCells(row).length === 1 && row.plain[0] === "",
    );
    return above >= 0 ? above : numbered;
  }
  const top = Math.max(0, wide);
  return rows[top]?.plain.some(isGenericHeader) ? top + 1 : 0;
}

/** Drops empty rows, and parts a grid into tables, each with its titles and header. */
export function sectionsOf(grid: GridRow[], reading: Reading): Section[] {
  reading.spend("rows", grid.length);
  const rows = upright(grid.map((row) => withPlainCells(row, reading)).filter((row) => filledCells(row).length > 0));
  const start = bodyStart(rows);
  const titles = rows.slice(0, start);
  const last = titles.at(-1);
  const isHeader =
    last && (filledCells(last).length > 1 || last.heads || namesRolls(last) || isGenericHeader(last.plain[0] ?? ""));
  let section: Section = { header: isHeader ? titles.pop() : undefined, titles, body: [] };
  const sections = [section];
  const firstNumber = (row?: ReadRow) =>
    row?.plain.map((cell) => readSpans(cell)?.[0]?.from).find((from) => from !== undefined);
  for (const [index, row] of rows.entries()) {
    if (index < start) continue;
    const repeatsHeader = row.plain.join() === section.header?.plain.join();
    const startsAnew =
      repeatsHeader || (isRollHeader(filledCells(row)[0] ?? "") && filledCells(row).length > 1 && !hasNumber(row));
    const above = section.body.at(-1);
    if (!startsAnew) checkLimit("tableRows", section.body.push(row), atLine(row.line));
    else if (repeatsHeader && (firstNumber(rows[index + 1]) ?? Infinity) > (firstNumber(above) ?? -Infinity)) {
      reading.warn(atLine(row.line), `the header ${quote(filledCells(row).join(" "))} is repeated, and is left out.`);
    } else {
      const titled = above && filledCells(above).length === 1 && !hasNumber(above);
      section = { titles: titled ? section.body.splice(-1) : [], header: row, body: [] };
      checkLimit("tables", sections.push(section));
    }
  }
  return sections;
}
