import { InputError } from "../base/input-error.ts";
import { type Bounds, boundsAfter, DICE_LIMITS, type Operator, operate } from "./formula.ts";

/** What one request for odds may cost. Work is paid for before it is done, so that a refusal comes early. */
export class Budget {
  private spent = 0;

  constructor(private readonly reading: string) {}

  spend(steps: number): void {
    this.allowSteps(steps);
    this.spent += steps;
  }

  allowSteps(steps: number): void {
    if (this.spent + steps > DICE_LIMITS.work) this.refuse(`take more than ${DICE_LIMITS.work} steps to work out`);
  }

  allowOutcomes(count: number): void {
    if (count > DICE_LIMITS.outcomes) this.refuse(`have more than ${DICE_LIMITS.outcomes} different totals`);
  }

  private refuse(reason: string): never {
    throw new InputError(`The exact odds of ${this.reading} ${reason}. Use fewer or smaller dice, or roll them.`);
  }
}

/** Every possible total in rising order, beside its chance. One too rare for a float is still listed, at 0. */
export interface Spread {
  totals: number[];
  chances: number[];
}

/** How many plain steps one entry in a Map costs. */
export const MAP_STEPS = 20;

/** Chances added up by place. It remembers what was reached, since a chance can be too small to tell from 0. */
export class Tally {
  readonly chances: Float64Array;
  readonly reached: Uint8Array;

  constructor(size: number) {
    this.chances = new Float64Array(size);
    this.reached = new Uint8Array(size);
  }

  add(place: number, chance: number): void {
    this.chances[place] = (this.chances[place] ?? 0) + chance;
    this.reached[place] = 1;
  }

  spreadFrom(least: number): Spread {
    const spread: Spread = { totals: [], chances: [] };
    for (let place = 0; place < this.chances.length; place++) {
      if (!this.reached[place]) continue;
      spread.totals.push(least + place);
      spread.chances.push(this.chances[place] ?? 0);
    }
    return spread;
  }
}

export const certain = (value: number): Spread => ({ totals: [value], chances: [1] });

export const endsOf = ({ totals }: Spread): Bounds => [totals[0] ?? 0, totals.at(-1) ?? 0];

/** The odds of two independent rolls joined by an operator. */
export function combine(operator: Operator, left: Spread, right: Spread, budget: Budget): Spread {
  const pairs = left.totals.length * right.totals.length;
  const [least, most] = boundsAfter(operator, endsOf(left), endsOf(right));
  const size = most - least + 1;
  // An array is far quicker, but a product can scatter a few totals over billions.
  if (size > DICE_LIMITS.outcomes) return combineScattered(operator, left, right, budget);
  budget.spend(pairs + size);
  const tally = new Tally(size);
  for (let a = 0; a < left.totals.length; a++) {
    const total = left.totals[a] ?? 0;
    const chance = left.chances[a] ?? 0;
    for (let b = 0; b < right.totals.length; b++) {
      tally.add(operate(operator, total, right.totals[b] ?? 0) - least, chance * (right.chances[b] ?? 0));
    }
  }
  return tally.spreadFrom(least);
}

function combineScattered(operator: Operator, left: Spread, right: Spread, budget: Budget): Spread {
  budget.spend(left.totals.length * right.totals.length * MAP_STEPS);
  const chances = new Map<number, number>();
  for (const [a, leftTotal] of left.totals.entries()) {
    for (const [b, rightTotal] of right.totals.entries()) {
      const total = operate(operator, leftTotal, rightTotal);
      chances.set(total, (chances.get(total) ?? 0) + (left.chances[a] ?? 0) * (right.chances[b] ?? 0));
    }
    budget.allowOutcomes(chances.size);
  }
  budget.spend(chances.size * MAP_STEPS * 2);
  const totals = Array.from(Float64Array.from(chances.keys()).sort());
  return { totals, chances: totals.map((total) => chances.get(total) ?? 0) };
}

/** The sum of ordinary dice. Each new die averages a sliding window of the odds so far. */
export function sumOfDice(count: number, sides: number, budget: Budget): Spread {
  const size = count * (sides - 1) + 1;
  budget.allowOutcomes(size);
  budget.spend((count * size) / 2 + size * MAP_STEPS);
  let [before, after] = [new Float64Array(size), new Float64Array(size)];
  before[0] = 1;
  for (let rolled = 1; rolled <= count; rolled++) {
    const last = rolled * (sides - 1);
    let window = 0;
    // The falling half is mirrored from the rising one, as subtraction would lose its small chances to rounding.
    for (let place = 0; place * 2 <= last; place++) {
      window += (before[place] ?? 0) - (place < sides ? 0 : (before[place - sides] ?? 0));
      after[place] = window / sides;
      after[last - place] = window / sides;
    }
    [before, after] = [after, before];
  }
  const chances = Array.from(before);
  return { totals: chances.map((_, place) => count + place), chances };
}
