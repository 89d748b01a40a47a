import { parseDice } from "../dice/notation.ts";
import { readAnyFormat } from "./detect/format.ts";
import type { ImportedTable } from "./draft.ts";
import { type ImportOptions, Reading } from "./reading.ts";
import { settleTables } from "./settle/tables.ts";

export interface Imported {
  format: string;
  tables: ImportedTable[];
  warnings: string[];
}

/** Reads every table in some decoded text, or throws an `InputError` that says why it cannot. */
export function importTables(text: string, options: ImportOptions): Imported {
  if (options.dice !== undefined) parseDice(options.dice);
  const reading = new Reading(options);
  const { format, drafts } = readAnyFormat(text, reading);
  const tables = settleTables(drafts, reading);
  return { format, tables, warnings: reading.warnings };
}
