import { boundsOf } from "../dice/formula.ts";
import { formulaOf } from "../dice/notation.ts";
import type { ContentFault } from "./fault.ts";
import type { Table } from "./schema/tables.ts";

const MOST_TOTALS = 2_000_000;
const MOST_UNUSUAL = 30;
const USUAL = /^(?:1?d\d+|d%|\d?d(?:\d\d?|100))(?:[+-]\d+)?$/i;

/** Checking a table works out its exact odds. This finds the table at which that becomes too much work in all. */
export function diceOverload(tables: readonly Table[]): ContentFault | undefined {
  const unusual = new Set<string>();
  let totals = 0;
  for (const { id, dice } of tables) {
    const [least, most] = boundsOf(formulaOf(dice));
    if (USUAL.test(dice)) totals += most - least + 1;
    else totals += unusual.add(dice).size > MOST_UNUSUAL ? Infinity : Math.min(most - least + 1, MOST_TOTALS / 20);
    if (totals <= MOST_TOTALS) continue;
    const message = `the tables' dice have at most ${MOST_TOTALS} totals in all, and ${MOST_UNUSUAL} unusual kinds`;
    return { section: "tables", id, message, text: dice };
  }
  return undefined;
}
