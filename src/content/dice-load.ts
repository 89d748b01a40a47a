import { boundsOf } from "../dice/formula.ts";
import { formulaOf } from "../dice/notation.ts";
import type { ContentFault } from "./fault.ts";
import type { Table } from "./schema/tables.ts";

const MOST_TOTALS = 2_000_000;
const MOST_UNUSUAL = 30;
const USUAL = /^(?:1?d\d+|d%|\d?d(?:\d\d?|100))(?:[+-]\d+)?$/i;

/** Checking a table works out its exact odds. This keeps count, to stop before that is too much work in all. */
export class DiceLoad {
  private readonly unusual = new Set<string>();
  private totals = 0;

  /** Counts one more table's dice, and says whether all so far are within the limits. */
  bears(dice: string): boolean {
    const [least, most] = boundsOf(formulaOf(dice));
    const range = most - least + 1;
    if (USUAL.test(dice)) this.totals += range;
    else this.totals += this.unusual.add(dice).size > MOST_UNUSUAL ? Infinity : Math.min(range, MOST_TOTALS / 20);
    return this.totals <= MOST_TOTALS;
  }
}

/** The first table that passes the limits, as a fault. */
export function diceOverload(tables: readonly Table[]): ContentFault | undefined {
  const load = new DiceLoad();
  const table = tables.find(({ dice }) => !load.bears(dice));
  const message = `the tables' dice have at most ${MOST_TOTALS} totals in all, and ${MOST_UNUSUAL} unusual kinds`;
  return table && { section: "tables", id: table.id, message, text: table.dice };
}
