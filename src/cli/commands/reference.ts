import type { Content } from "../../content/content.ts";
import { findNamed } from "../../content/names.ts";
import type { Table } from "../../content/schema/tables.ts";
import { parseDice } from "../../dice/notation.ts";
import { seedFrom } from "../../dice/seed.ts";
import { openStream, rollFormula } from "../../dice/stream.ts";
import { Roller } from "../../rules/roller.ts";
import type { Flags } from "../flags.ts";
import { builtInContent } from "../home.ts";
import { columns, print, printJson } from "../output.ts";

const findTable = (content: Content, typed: string): Table =>
  findNamed(content.tables, "table", typed, ({ id, name }) => [name, id.replace(/.*\//, "")]);

/** Dice notation never has three letters together, and a table's id or name always does. */
const namesTable = (what: string): boolean => /^[a-z]{3}|^d66\//i.test(what.trim());

export function roll(what: string, { times = 1, seed, json }: Flags): void {
  const dice = openStream(seedFrom(seed), "roller");
  const table = namesTable(what) ? findTable(builtInContent(), what) : undefined;
  const formula = table ? undefined : parseDice(what);
  const roller = new Roller(dice);
  const results = Array.from({ length: times }, (): { total: number; label?: string } => {
    if (formula) return { total: rollFormula(dice, formula) };
    const row = table && roller.rollOn(table);
    return { total: roller.takeRolls().at(-1)?.total ?? 0, label: row?.label };
  });
  if (json) printJson({ results });
  else
    for (const { total, label } of results) print(table ? `${table.dice} = ${total}: ${label}` : `${what} = ${total}`);
}

export function tables(id: string | undefined, { json }: Flags): void {
  const content = builtInContent();
  const chosen =
    id === undefined
      ? Object.values(content.tables).sort((a, b) => a.id.localeCompare(b.id))
      : [findTable(content, id)];
  const [table] = chosen;
  if (json) {
    printJson(
      chosen.map(({ id, source, name, dice, rows }) => ({
        id,
        source,
        name,
        dice,
        rows: rows.map(({ from, to, label }) => ({ from, to, label })),
      })),
    );
  } else if (id === undefined || !table) {
    print(...columns(chosen.map(({ id, dice, name }) => [id, dice, name])));
  } else {
    const rulings = new Set(
      [table.ruling, ...table.rows.map((row) => row.ruling)].flatMap((ruling) => content.rulings[ruling ?? ""] ?? []),
    );
    print(
      `${table.name} (${table.id}), ${table.dice}`,
      ...columns(table.rows.map(({ from, to, label }) => [from === to ? `${from}` : `${from}-${to}`, label])),
      ...[...rulings].map((ruling) => `Ruling: ${ruling}`),
    );
  }
}
