import { boundsOf, type Formula, operate } from "./formula.ts";
import { formulaOf } from "./notation.ts";
import { poolSpread, repeatedSpread } from "./pool-odds.ts";
import { readingOf } from "./reading.ts";
import { Budget, certain, combine, type Spread, sumOfDice } from "./spread.ts";

/** The probability of each possible total, in rising order of totals. */
export type Distribution = Map<number, number>;

/** Tables ask for the same small odds again and again. Big ones are typed once, and would only fill the memory. */
const MOST_OUTCOMES_REMEMBERED = 1000;

function spreadOf(formula: Formula, budget: Budget): Spread {
  switch (formula.kind) {
    case "number":
      return certain(formula.value);
    case "dice":
      return sumOfDice(formula.count, formula.sides, budget);
    case "pool":
      return poolSpread(formula, budget);
    case "repeated":
      return repeatedSpread(spreadOf(formula.times, budget), formula.pool, boundsOf(formula), budget);
    case "operation":
      return combine(formula.operator, spreadOf(formula.left, budget), spreadOf(formula.right, budget), budget);
    case "digits": {
      let total = certain(0);
      for (let digit = 0; digit < formula.count; digit++) {
        total = combine("+", combine("*", total, certain(10), budget), sumOfDice(1, 6, budget), budget);
      }
      return total;
    }
  }
}

const budgetFor = (formula: Formula): Budget => new Budget(readingOf(formula, true));

const known = new Map<string, Distribution>();

/** Exact odds of every total. Throws an `InputError` if they would pass `DICE_LIMITS`. */
export function distribution(notation: string): Distribution {
  let odds = known.get(notation);
  if (!odds) {
    const formula = formulaOf(notation);
    const { totals, chances } = spreadOf(formula, budgetFor(formula));
    odds = new Map(totals.map((total, index) => [total, chances[index] ?? 0]));
    if (odds.size <= MOST_OUTCOMES_REMEMBERED) known.set(notation, odds);
  }
  return odds;
}

function meanOf(formula: Formula, budget: Budget): number {
  if (formula.kind === "number") return formula.value;
  if (formula.kind === "dice") return (formula.count * (formula.sides + 1)) / 2;
  if (formula.kind === "digits") return 3.5 * Number("1".repeat(formula.count));
  if (formula.kind === "operation" && formula.operator !== "/") {
    // The two sides are rolled apart, so even the mean of a product is the product of the means.
    return operate(formula.operator, meanOf(formula.left, budget), meanOf(formula.right, budget));
  }
  const { totals, chances } = spreadOf(formula, budget);
  return totals.reduce((sum, total, index) => sum + total * (chances[index] ?? 0), 0);
}

const knownMeans = new Map<string, number>();

/** A pool or a division needs its exact odds for this, and so can be refused as they can. */
export function mean(notation: string): number {
  let average = knownMeans.get(notation);
  if (average === undefined) {
    const formula = formulaOf(notation);
    average = meanOf(formula, budgetFor(formula));
    knownMeans.set(notation, average);
  }
  return average;
}
