import type { Table } from "../content/schema/tables.ts";
import { barChart } from "./chart.ts";
import { rangeOf, rowOdds } from "./tables.ts";

export function tableOddsLines(table: Table, width: number, ascii: boolean): string[] {
  const rows = rowOdds(table).map((row) => ({ label: `${rangeOf(row)}: ${row.label}`, share: row.probability }));
  return [`${table.name}, ${table.dice}`, ...barChart(rows, width, ascii)];
}
