import { headerDice } from "../cells/dice.ts";
import { MARKUP, plainText } from "../cells/markup.ts";
import { isRollCell, readSpans } from "../cells/ranges.ts";
import { atLine, checkLimit, quote, type Reading } from "../reading.ts";
import { isGenericHeader, isNumbersHeader, isRollHeader, ROLL_PER_COLUMN } from "./columns.ts";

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

const MOST_PREAMBLE = 4;

export const filledCells = (row: ReadRow): string[] => row.plain.filter((cell) => cell !== "");
export const isInstruction = (row: ReadRow): boolean => !isWide(row) && ROLL_PER_COLUMN.test(row.plain.join());
const hasNumber = (row: ReadRow): boolean => row.plain.some(isRollCell);
const isWide = (row: ReadRow): boolean => filledCells(row).length > 1;
const firstCell = (row: ReadRow | undefined): string => row?.plain.find((cell) => cell !== "") ?? "";
const namesRolls = (row: ReadRow): boolean => !isRollCell(firstCell(row)) && row.plain.some(isNumbersHeader);
const firstNumber = (row: ReadRow | undefined): number | undefined =>
  row?.plain.map((cell) => readSpans(cell)?.[0]?.from).find((from) => from !== undefined);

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
  // Dice all the way down a column are its cells, not its header.
  const isAllDice = (column: number) => rows.every(({ plain }) => headerDice(plain[column] ?? ""));
  if (rows.length > 1 && !rows[0]?.heads && rows[0]?.plain.some((_, column) => isAllDice(column))) return 0;
  const wide = rows.findIndex(isWide);
  const header = rows.findIndex((row) => (wide < 0 || isWide(row)) && namesRolls(row));
  const numbered = rows.findIndex((row) => isWide(row) && hasNumber(row) && !namesRolls(row));
  // A line such as "Version, 2" may stand above the header.
  const isPreamble = numbered < MOST_PREAMBLE && !isRollCell(firstCell(rows[numbered]));
  if (header >= 0 && (header < numbered || isPreamble)) return header + 1;
  if (rows[0]?.heads) {
    // Markdown needs a header row, so a table without one may have its first row there.
    if (isRollCell(rows[0].plain[0] ?? "")) return 0;
    const unmarked = rows.findIndex((row) => !row.heads);
    return Math.max(1, unmarked);
  }
  if (numbered >= 0 && rows.filter(hasNumber).length * 3 >= rows.length) {
    const rollLeftBlank = rows.slice(0, numbered).findIndex((row) => !isWide(row) && row.plain[0] === "");
    return rollLeftBlank >= 0 ? rollLeftBlank : numbered;
  }
  const top = Math.max(0, wide);
  return rows[top]?.plain.some(isGenericHeader) ? top + 1 : rows.slice(0, top).findLastIndex(isInstruction) + 1;
}

/** The last of the rows above a grid's body is its header, unless it is only a title. */
function firstSection(above: ReadRow[]): Section {
  const last = above.at(-1);
  const isHeader = last && (isWide(last) || last.heads || namesRolls(last) || isGenericHeader(last.plain[0] ?? ""));
  return isHeader ? { titles: above.slice(0, -1), header: last, body: [] } : { titles: above, body: [] };
}

/** Drops empty rows, and parts a grid into tables, each with its titles and header. */
export function sectionsOf(grid: GridRow[], reading: Reading): Section[] {
  reading.spend("rows", grid.length);
  const rows = upright(grid.map((row) => withPlainCells(row, reading)).filter((row) => filledCells(row).length > 0));
  let section = firstSection(rows.splice(0, bodyStart(rows)));
  const sections = [section];
  for (const [index, row] of rows.entries()) {
    const repeatsHeader = row.plain.join() === section.header?.plain.join();
    const isHeader = repeatsHeader || (isRollHeader(firstCell(row)) && isWide(row) && !hasNumber(row));
    const above = section.body.at(-1);
    if (!isHeader) checkLimit("tableRows", section.body.push(row), atLine(row.line));
    else if (repeatsHeader && (firstNumber(rows[index + 1]) ?? Infinity) > (firstNumber(above) ?? -Infinity)) {
      reading.warn(atLine(row.line), `the header ${quote(filledCells(row).join(" "))} is repeated, and is left out.`);
    } else {
      const titled = above && !isWide(above) && !hasNumber(above);
      section = { titles: titled ? section.body.splice(-1) : [], header: row, body: [] };
      checkLimit("tables", sections.push(section));
    }
  }
  return sections;
}
