import { InputError } from "../base/input-error.ts";
import type { Content } from "./content.ts";
import { rowFor } from "./content.ts";
import { findNamed } from "./names.ts";
import type { Row, Table } from "./schema/tables.ts";

export const findTable = (content: Content, typed: string): Table =>
  findNamed(content.tables, "table", typed, ({ id, name }) => [
    name,
    name.replace(/ encounters?$/, ""),
    id.replace(/.*\//, ""),
  ]);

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
