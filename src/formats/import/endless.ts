import { MAX_NESTING } from "../../content/content.ts";
import { inlineRolls } from "../../content/labels.ts";
import { InputError } from "../../dice/input-error.ts";
import type { ImportedTable } from "./draft.ts";
import { quote } from "./reading.ts";

/** Tables may refer to each other in a circle, so long as some row lets the rolling end. */
export function refuseEndlessTables(tables: ImportedTable[]): void {
  const endless = new Map(
    tables.map(({ id, name, rows }) => [id, { name, ways: rows.map(({ label }) => inlineRolls(label)) }]),
  );
  for (let depth = 0; depth < MAX_NESTING; depth++) {
    const ending = [...endless].filter(([, { ways }]) => ways.some((way) => !way.some((id) => endless.has(id))));
    for (const [id] of ending) endless.delete(id);
  }
  const [first] = endless.values();
  if (!first) return;
  throw new InputError(
    `Every row of ${quote(first.name)} leads to another roll, in a circle or more than ${MAX_NESTING} deep. Give it a row that ends the rolling.`,
  );
}
