import { InputError } from "../base/input-error.ts";

/** Each is far above real use, and low enough that a file past it is refused at once. */
const LIMITS = {
  lines: [200_000, "lines in a file"],
  tables: [2_000, "tables in a file"],
  rows: [20_000, "rows in a file"],
  tableRows: [10_000, "rows in a table"],
  columns: [100, "columns in a table"],
  cells: [100_000, "cells in a file"],
  textLength: [20_000, "characters in a row"],
  marks: [300_000, "marks of HTML or Markdown in a file"],
  inserts: [30_000, "inline rolls and references in a file"],
  rowInserts: [50, "inline rolls and references in a row"],
  totals: [100_000, "totals for a table's dice"],
  allTotals: [1_000_000, "totals for all the dice of a file"],
  output: [8_000_000, "characters in all the rows of a file"],
  unusualDice: [20, "kinds of unusual dice in a file"],
  nesting: [100, "levels of nesting"],
  jsonValues: [300_000, "values in a JSON file"],
  yamlLength: [2_000_000, "characters in a YAML file"],
  yamlTokens: [150_000, "words and signs in a YAML file"],
  yamlAliases: [100, "aliases in a YAML file"],
} as const;

export type Limit = keyof typeof LIMITS;

export const limitOf = (limit: Limit): number => LIMITS[limit][0];

export function checkLimit(limit: Limit, amount: number, place?: string): void {
  const [most, what] = LIMITS[limit];
  if (amount <= most) return;
  const where = place ? ` (${place})` : "";
  throw new InputError(`Too much to import${where}: the limit is ${most.toLocaleString("en")} ${what}.`);
}

/** Counts without splitting, which would cost the very memory that a limit protects. */
export function occurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count += 1;
  return count;
}
