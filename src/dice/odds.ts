import { type Formula, formulaOf, type Operator, operate } from "./notation.ts";

/** The probability of each total. */
export type Distribution = Map<number, number>;

function combine(operator: Operator, left: Distribution, right: Distribution): Distribution {
  const result: Distribution = new Map();
  for (const [a, chanceOfA] of left) {
    for (const [b, chanceOfB] of right) {
      const total = operate(operator, a, b);
      result.set(total, (result.get(total) ?? 0) + chanceOfA * chanceOfB);
    }
  }
  return result;
}

const certain = (value: number): Distribution => new Map([[value, 1]]);
const oneDie = (sides: number): Distribution => new Map(Array.from({ length: sides }, (_, i) => [i + 1, 1 / sides]));

function distributionOf(formula: Formula): Distribution {
  if (formula.kind === "number") return certain(formula.value);
  if (formula.kind === "operation") {
    return combine(formula.operator, distributionOf(formula.left), distributionOf(formula.right));
  }
  let total = certain(0);
  for (let die = 0; die < formula.count; die++) {
    total =
      formula.kind === "dice"
        ? combine("+", total, oneDie(formula.sides))
        : combine("+", combine("*", total, certain(10)), oneDie(6));
  }
  return total;
}

const known = new Map<string, Distribution>();

/** Exact odds of every total. */
export function distribution(notation: string): Distribution {
  let odds = known.get(notation);
  if (!odds) {
    odds = distributionOf(formulaOf(notation));
    known.set(notation, odds);
  }
  return odds;
}

export function chanceBetween(notation: string, from: number, to: number): number {
  let chance = 0;
  for (const [total, probability] of distribution(notation)) if (total >= from && total <= to) chance += probability;
  return chance;
}

function meanOf(formula: Formula): number {
  if (formula.kind === "number") return formula.value;
  if (formula.kind === "dice") return (formula.count * (formula.sides + 1)) / 2;
  if (formula.kind === "digits") return 3.5 * Number("1".repeat(formula.count));
  // The two sides are rolled apart, so even the mean of a product is the product of the means.
  return operate(formula.operator, meanOf(formula.left), meanOf(formula.right));
}

export const mean = (notation: string): number => meanOf(formulaOf(notation));
