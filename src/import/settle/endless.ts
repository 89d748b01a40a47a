import { InputError } from "../../base/input-error.ts";
import { MAX_NESTING } from "../../content/content.ts";
import { endlessAmong } from "../../content/endless.ts";
import { inlineRolls } from "../../content/labels.ts";
import type { ImportedTable } from "../draft.ts";
import { quote } from "../reading.ts";

export function refuseEndlessTables(tables: ImportedTable[]): void {
  const [first] = endlessAmong(
    tables.map(({ id, name, rows }) => ({ key: id, name, ways: rows.map(({ label }) => inlineRolls(label)) })),
  );
  if (!first) return;
  throw new InputError(
    `Every row of ${quote(first.name)} leads to another roll, in a circle or more than ${MAX_NESTING} deep. Give it a row that ends the rolling.`,
  );
}
