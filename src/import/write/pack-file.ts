import type { ImportedTable } from "../draft.ts";

/** The table stocks one new room in two. */
const STOCKS = "[1, 2]";

/** JSON's strings are YAML's too, and quoting them all keeps "No" and "12" as text. */
const quoted = (text: string): string => JSON.stringify(text);

function tableLines({ id, name, dice, gaps, rows }: ImportedTable, stocks: boolean): string[] {
  return [
    `  - id: ${id}`,
    `    name: ${quoted(name)}`,
    `    dice: ${/^\d*d\d[\w+-]*$/.test(dice) ? dice : quoted(dice)}`,
    ...(gaps.length > 0 ? [`    gaps: [${gaps.map(({ from, to }) => `[${from}, ${to}]`).join(", ")}]`] : []),
    ...(stocks ? [`    stocks: ${STOCKS}`] : []),
    "    rows:",
    ...rows.map(
      ({ from, to, label }) => `      - {on: ${from === to ? from : `[${from}, ${to}]`}, label: ${quoted(label)}}`,
    ),
  ];
}

/** The YAML of a pack, one row a line. With `stock`, each table that no other rolls on stocks rooms. */
export function packFile(tables: ImportedTable[], stock: boolean): string {
  return `tables:\n${tables.map((table) => tableLines(table, stock && !table.referredTo).join("\n")).join("\n\n")}\n`;
}
