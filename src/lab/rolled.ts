import { type Formula, readingOf } from "../dice/notation.ts";
import { rollShowing } from "../dice/showing.ts";
import type { Dice } from "../dice/stream.ts";

/** How the dice were read, what they came to, and how each one fell. */
export function rolledLine(dice: Dice, formula: Formula, ascii: boolean): string {
  const { total, shown } = rollShowing(dice, formula, ascii);
  return `${readingOf(formula, ascii)} = ${total}${[`${total}`, `[${total}]`].includes(shown) ? "" : `  ${shown}`}`;
}
