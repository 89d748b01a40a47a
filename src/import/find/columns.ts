import { headerDice } from "../cells/dice.ts";
import { follows, isRollCell, readSpans } from "../cells/ranges.ts";
import type { Span } from "../draft.ts";

/** A column of rolls or weights, with the columns of text that it picks from. */
export interface ColumnGroup {
  roll: number;
  /** The column of upper bounds, where From and To are apart. */
  upTo?: number;
  texts: number[];
}

const ROLL_HEADER = /^(?:rolls?|die|dice|range|die roll|dice roll|roll range)$/i;
const WEIGHT_HEADER = /^(?:weights?|weighting|chance|odds|probability|frequency|freq|percent|%)(?: ?\(?%\)?)?$/i;
const FROM_HEADER = /^(?:from|min|minimum|low|start|floor)$/i;
const TO_HEADER = /^(?:to|max|maximum|high|end|ceiling)$/i;
const TEXT_HEADER = /^(?:results?|items?|entry|entries|names?|text|outcomes?|descriptions?|label|effects?|values?)$/i;
const NO_ROLL = /^[-–—]{0,3}$/;
export const ROLL_PER_COLUMN = /\b(?:each|every|per) column\b/i;

export const isRollHeader = (cell: string): boolean => headerDice(cell) !== undefined || ROLL_HEADER.test(cell);
export const isWeightHeader = (cell: string): boolean => WEIGHT_HEADER.test(cell);
export const isNumbersHeader = (cell: string): boolean => isRollHeader(cell) || isWeightHeader(cell);
/** A header that says nothing of what the table is about. */
export const isGenericHeader = (cell: string): boolean => TEXT_HEADER.test(cell);
export const isNoRoll = (cell: string): boolean => NO_ROLL.test(cell);

/** The first and last total of a column whose ranges run on without a break. */
function unbrokenRun(cells: string[]): Span | undefined {
  let run: Span | undefined;
  for (const cell of cells) {
    const span = readSpans(cell, run?.to)?.[0];
    if (!span || (run && !follows(run.to, span.from))) return undefined;
    run = { from: run?.from ?? span.from, to: span.to };
  }
  return run;
}

/** Tells the columns of rolls from those of text. With no rolls, `groups` is empty. */
export function findColumns(header: string[], body: string[][]): { groups: ColumnGroup[]; filled: number[] } {
  const width = body.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const columns = Array.from({ length: width }, (_, column) => body.map((cells) => cells[column] ?? ""));
  const cellsOf = (column: number) => (columns[column] ?? []).filter((cell) => !isNoRoll(cell));
  const filled = [...columns.keys()].filter((column) => columns[column]?.some((cell) => cell !== ""));
  // Under a header that names rolls, unreadable numbers must be reported, not taken for text.
  const saysNumbers = (column: number) =>
    isNumbersHeader(header[column] ?? "") && cellsOf(column).every((cell) => /^\d/.test(cell)) && column === filled[0];
  const numeric = filled.filter(
    (column) => saysNumbers(column) || cellsOf(column).filter(isRollCell).length * 2 >= (cellsOf(column).length || 1),
  );
  const headed = (test: (cell: string) => boolean) => numeric.find((column) => test(header[column] ?? ""));

  const [from, upTo] = [headed((cell) => FROM_HEADER.test(cell)), headed((cell) => TO_HEADER.test(cell))];
  if (headed(isRollHeader) === undefined && from !== undefined && upTo !== undefined) {
    return {
      filled,
      groups: [{ roll: from, upTo, texts: filled.filter((column) => column !== from && column !== upTo) }],
    };
  }
  const leading = numeric[0] === filled[0] ? numeric[0] : undefined;
  // Under a header of its own, a later column of numbers is a price or a count, unless it counts through the rows.
  const trailing = numeric.find((column) => !header[column] || unbrokenRun(cellsOf(column))?.from === 1);
  const first = headed(isRollHeader) ?? headed(isWeightHeader) ?? leading ?? trailing;
  if (first === undefined) return { filled, groups: [] };

  const firstRun = unbrokenRun(cellsOf(first));
  const firstText = filled.find((column) => !numeric.includes(column)) ?? 0;
  const rolls = numeric.filter((column) => {
    if (column <= first) return column === first;
    const title = header[column] ?? "";
    if (headerDice(title) !== undefined || (title !== "" && title === header[first])) return true;
    const run = unbrokenRun(cellsOf(column));
    if (!run || !firstRun) return false;
    if (column < firstText) return run.from === firstRun.from && run.to === firstRun.to;
    return title === "" && follows(firstRun.to, run.from) && column !== filled.at(-1);
  });
  const texts = filled.filter((column) => !rolls.includes(column));
  const groups = rolls.map((roll): ColumnGroup => {
    if (rolls.length === 1) return { roll, texts };
    const start = texts.find((column) => column > roll) ?? 0;
    const end = rolls.find((column) => column > start) ?? width;
    return { roll, texts: texts.filter((column) => (column >= start || roll === first) && column < end) };
  });
  return { filled, groups };
}
