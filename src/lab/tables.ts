import { type Content, inRanges } from "../content/content.ts";
import { namesTable } from "../content/labels.ts";
import { rulingOf } from "../content/rule-values.ts";
import type { Row, Table } from "../content/schema/tables.ts";
import { findTable } from "../content/table-names.ts";
import { distribution } from "../dice/odds.ts";
import { spanText } from "../import/cells/ranges.ts";

/** The table that some words name, or nothing if they are dice. */
export const tableMeant = (content: Content, typed: string): Table | undefined =>
  Object.hasOwn(content.tables, typed.trim()) || namesTable(typed) ? findTable(content, typed) : undefined;

export const rangeOf: (row: Pick<Row, "from" | "to">) => string = spanText;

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
