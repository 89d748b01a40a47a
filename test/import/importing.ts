import { expect } from "vitest";
import { InputError } from "../../src/base/input-error.ts";
import { inlineRolls } from "../../src/content/labels.ts";
import { idSchema } from "../../src/content/schema/terms.ts";
import { parseDice } from "../../src/dice/notation.ts";
import { distribution } from "../../src/dice/odds.ts";
import { spanText } from "../../src/import/cells/ranges.ts";
import type { ImportedTable } from "../../src/import/draft.ts";
import { importTables } from "../../src/import/import-tables.ts";
import type { ImportOptions } from "../../src/import/reading.ts";

/** What a pack demands of its tables. */
export function expectSound(tables: ImportedTable[]): void {
  const ids = tables.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const { id, dice, rows, gaps } of tables) {
    expect(idSchema.parse(id)).toMatch(/^(?!classic\/|swords\/|d66\/|oed\/|house\/)[^/]+\/[^/]+$/);
    const totals = distribution(dice);
    const spans = [...rows, ...gaps];
    expect(spans.filter(({ from, to }) => !totals.has(from) || !totals.has(to))).toEqual([]);
    const misplaced = [...totals.keys()].filter(
      (total) => spans.filter(({ from, to }) => from <= total && total <= to).length !== 1,
    );
    expect(misplaced).toEqual([]);
    for (const { label } of rows) {
      expect(label).toMatch(/^[^\p{Cc}]+$/u);
      for (const roll of inlineRolls(label)) if (!ids.includes(roll)) parseDice(roll);
    }
  }
}

export const rowsOf = (table?: ImportedTable): string[] =>
  table?.rows.map((row) => `${spanText(row)} ${row.label}`) ?? [];

/** Imports some text, and gives the first table's dice and rows in short. */
export function imported(text: string, options: Partial<ImportOptions> = {}) {
  const { tables, warnings } = importTables(text, { stem: "mine", ...options });
  expectSound(tables);
  return { tables, said: warnings.join("\n"), dice: tables[0]?.dice, name: tables[0]?.name, rows: rowsOf(tables[0]) };
}

export function refusal(text: string, options: Partial<ImportOptions> = {}): string {
  try {
    importTables(text, { stem: "mine", ...options });
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("The text was imported.");
}
