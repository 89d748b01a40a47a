import { firstPosition } from "../../base/first-position.ts";
import { InputError } from "../../base/input-error.ts";
import { parseDice } from "../../dice/notation.ts";
import { distribution } from "../../dice/odds.ts";
import type { Span } from "../draft.ts";
import { checkLimit } from "../limits.ts";
import { quote, type Reading } from "../reading.ts";

/** What some dice can roll, in rising order. Utility by position makes d66 no different from d20. */
export interface Totals {
  dice: string;
  count: number;
  at(position: number): number;
}

const MOST_WORK = 2_000;

export function totalsOf(dice: string, reading: Reading): Totals {
  parseDice(dice);
  const single = /^1d(\d+)([+-]\d+)?$/.exec(dice);
  if (single) {
    const lowest = 1 + Number(single[2] ?? 0);
    checkLimit("totals", Number(single[1]), dice);
    return { dice, count: Number(single[1]), at: (position) => lowest + position };
  }
  // Exact odds grow dear with the number and size of the dice, and a file can name many.
  const pools = [...dice.matchAll(/(\d*)d(\d+)/g)].map(([, count, sides]) => Number(count || 1) ** 2 * Number(sides));
  const work = pools.reduce((all, pool) => (/[x×*]/.test(dice) ? all * pool : all + pool), 1);
  if (work > MOST_WORK) throw new InputError(`${quote(dice)} is too many dice for a table. Name others with --dice.`);
  checkLimit("unusualDice", reading.unusualDice.add(dice).size);
  const totals = [...distribution(dice).keys()].sort((a, b) => a - b);
  return { dice, count: totals.length, at: (position) => totals[position] ?? Number.NaN };
}

/** The positions of the totals from one to another. `from` passes `to` if there are none. */
export const positionsOf = (totals: Totals, { from, to }: Span): Span => ({
  from: firstPosition(totals.count, (position) => totals.at(position) >= from),
  to: firstPosition(totals.count, (position) => totals.at(position) > to) - 1,
});
