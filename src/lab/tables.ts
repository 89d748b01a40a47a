import { InputError } from "../base/input-error.ts";
import { type Content, inRanges, rowFor } from "../content/content.ts";
import { namesTable } from "../content/labels.ts";
import { findNamed } from "../content/names.ts";
import { rulingOf } from "../content/rule-values.ts";
import type { Row, Table } from "../content/schema/tables.ts";
import { distribution } from "../dice/odds.ts";
import { spanText } from "../import/cells/ranges.ts";

export const findTable = (content: Content, typed: string): Table =>
  findNamed(content.tables, "table", typed, ({ id, name }) => [
    name,
    name.replace(/ encounters?$/, ""),
    id.replace(/.*\//, ""),
  ]);

/** The table that some words name, or nothing if they are dice. */
export const tableMeant = (content: Content, typed: string): Table | undefined =>
  Object.hasOwn(content.tables, typed.trim()) || namesTable(typed) ? findTable(content, typed) : undefined;

export const rangeOf: (row: Pick<Row, "from" | "to">) => string = spanText;

/** Reads a table's name and a roll on it, such as "Basic Dungeon 69". */
export function findRow(content: Content, typed: string): { table: Table; row: Row } {
  const words = typed.trim().split(/\s+/);
  const number = words.pop() ?? "";
  if (!/^-?\d+$/.test(number) || words.length === 0)
    throw new InputError('Name a table and a roll on it, such as "Basic Dungeon 69".');
  const table = findTable(content, words.join(" "));
  const row = rowFor(table, number === "00" ? 100 : Number(number));
  if (row) return { table, row };
  const [first, last] = [Math.min(...table.rows.map(({ from }) => from)), Math.max(...table.rows.map(({ to }) => to))];
  throw new InputError(`${table.name} has no row for ${number}. Its rows run from ${first} to ${last}.`);
}

interface RowOdds {
  value: number;
  from: number;
  to: number;
  label: string;
  probability: number;
}

/** The exact chance of each row. A total on no row is rolled again, so its share goes to the rest. */
export function rowOdds(table: Table): RowOdds[] {
  const totals = [...distribution(table.dice)]
    .filter(([total]) => !inRanges(table.gaps, total))
    .sort(([a], [b]) => b - a);
  const whole = totals.reduce((sum, [, chance]) => sum + chance, 0);
  return table.rows
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, to, label }) => {
      let chance = 0;
      while ((totals.at(-1)?.[0] ?? Infinity) <= to) chance += totals.pop()?.[1] ?? 0;
      return { value: from, from, to, label, probability: chance / whole };
    });
}

export function tableLines(content: Content, table: Table): string[] {
  const width = table.rows.reduce((widest, row) => Math.max(widest, rangeOf(row).length), 0);
  const cited = new Set([table, ...table.rows].flatMap(({ ruling }) => rulingOf(content, ruling) ?? []));
  return [
    `${table.name} (${table.id}), ${table.dice}`,
    ...table.rows.map((row) => `${rangeOf(row).padEnd(width)}  ${row.label}`),
    ...[...cited].map((ruling) => `Ruling: ${ruling}`),
  ];
}

export const rowTitle = (table: Table, row: Row): string => `${table.name} ${rangeOf(row)}`;
