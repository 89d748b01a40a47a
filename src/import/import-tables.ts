import { InputError } from "../base/input-error.ts";
import { remembered } from "../base/remembered.ts";
import { MAX_NESTING } from "../content/content.ts";
import { endlessAmong } from "../content/endless.ts";
import { inlineRolls } from "../content/labels.ts";
import { parseDice } from "../dice/notation.ts";
import { tidyDice } from "./cells/dice.ts";
import { oneLine } from "./cells/markup.ts";
import { readAnyFormat } from "./detect/format.ts";
import type { Draft, ImportedTable } from "./draft.ts";
import { checkLimit, type ImportOptions, quote, Reading, refuse } from "./reading.ts";
import { chooseDice } from "./settle/choose-dice.ts";
import { fitRows } from "./settle/fit-rows.ts";
import { References, rowsOf } from "./settle/references.ts";
import { idMaker, sourceFor } from "./write/ids.ts";
import { LabelWriter } from "./write/labels.ts";

type Settled = Omit<ImportedTable, "referredTo">;

const LONGEST_NAME = 120;

function withRows(drafts: Draft[], reading: Reading): Draft[] {
  checkLimit("tables", drafts.length);
  return reading.eachTable(drafts, (draft) => {
    const rows = rowsOf(draft);
    checkLimit("tableRows", rows.length, draft.place);
    if (rows.length === 0) reading.warn(draft.place, `${quote(draft.name)} has no rows, and is left out.`);
    else if (rows.every(({ label }) => label.length === 0))
      refuse(draft.place, `the rows of ${quote(draft.name)} have numbers but no text.`);
    return rows.length > 0 ? draft : [];
  });
}

/** Tables of the same name take their collections' names too. */
function toldApart(drafts: Draft[]): Draft[] {
  const lastOfName = new Map(drafts.map((draft) => [draft.name, draft]));
  const shared = new Set(drafts.filter((draft) => lastOfName.get(draft.name) !== draft).map(({ name }) => name));
  return drafts.map((draft) =>
    draft.within && shared.has(draft.name) ? { ...draft, name: `${draft.within}: ${draft.name}` } : draft,
  );
}

function refuseEndlessTables(tables: Settled[]): void {
  const [first] = endlessAmong(
    tables.map(({ id, name, rows }) => ({ key: id, name, ways: rows.map(({ label }) => inlineRolls(label)) })),
  );
  if (!first) return;
  throw new InputError(
    `Every row of ${quote(first.name)} leads to another roll, in a circle or more than ${MAX_NESTING} deep. Give it a row that ends the rolling.`,
  );
}

/** Turns what the readers found into tables that a pack can hold. */
export function settleTables(found: Draft[], reading: Reading): ImportedTable[] {
  const { stem, name, dice } = reading.options;
  const alone = found.length === 1;
  const forcedFor = (draft: Draft) => (dice && (alone || !draft.dice) ? tidyDice(dice) : undefined);
  // Tables that cannot be rolled go first, so that no reference leads to one.
  const fitted = remembered((draft: Draft) => {
    const rolled = chooseDice(draft, forcedFor(draft), reading);
    reading.spend("allTotals", rolled.totals.count);
    return { dice: rolled.totals.dice, ...fitRows(draft, rolled, reading) };
  });
  const drafts = reading.eachTable(withRows(toldApart(found), reading), (draft) => fitted(draft) && draft);
  if (drafts.length === 0) {
    throw (
      reading.firstFault ??
      new InputError(
        'No table was found. Give one row a line, as in "1-3 Goblins", or a file in a format that docs/importing.md lists.',
      )
    );
  }
  const source = sourceFor(name ?? stem);
  const nameOf = (draft: Draft) =>
    oneLine(((drafts.length === 1 && name) || draft.name || stem).slice(0, LONGEST_NAME)) || "Table";
  const newId = idMaker(source);
  const ids = new Map(drafts.map((draft) => [draft, newId(nameOf(draft))]));
  const idOf = (draft: Draft): string => {
    const id = ids.get(draft) ?? newId(nameOf(draft));
    ids.set(draft, id);
    return id;
  };
  const labels = new LabelWriter(new References(drafts, reading), idOf, reading);

  const tables: Settled[] = [];
  // The list grows as references ask for columns.
  for (const draft of drafts) {
    reading.spend("tables");
    if (dice && !forcedFor(draft))
      reading.warn(draft.place, `${quote(draft.name)} keeps its own dice, as the file has several tables.`);
    const { rows, ...rolled } = fitted(draft);
    const labelled = rows.map(({ from, to, label, place }) => ({ from, to, label: labels.write(label, draft, place) }));
    for (const { label } of labelled) reading.spend("output", label.length);
    tables.push({ id: idOf(draft), source, name: nameOf(draft), ...rolled, rows: labelled });
  }
  refuseEndlessTables(tables);
  return tables.map((table) => ({ ...table, referredTo: labels.referredTo.has(table.id) }));
}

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
