import { InputError } from "../base/input-error.ts";
import { DICE_LIMITS } from "./formula.ts";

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
