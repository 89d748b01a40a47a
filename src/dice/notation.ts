import { InputError } from "../base/input-error.ts";
import { boundsOf, DICE_LIMITS, type Formula, type Operator, type Pool, type Term } from "./formula.ts";
import { Scanner } from "./scanner.ts";
import { SUFFIX, withSuffixes } from "./suffixes.ts";

export { DICE_LIMITS, type Formula } from "./formula.ts";
export { readingOf } from "./reading.ts";
export { NotationError } from "./scanner.ts";

const NUMBER = /^(?:[1-9]\d{0,2}(?:[,'_\s]\d{3})+(?!\d)|\d+)/;
const SIDES = /^d\s*(%|f|[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)/;

/** Reads `2d4+3`, `d%`, `d66`, `4d6kh3`, `(1d4+1) x 3` and the like. Anything it cannot read is pointed at. */
class Parser {
  private diceSoFar = 0;

  constructor(private readonly scanner: Scanner) {}

  whole(): Formula {
    const { scanner } = this;
    const formula = this.sum();
    if (scanner.sees(/^\)/)) scanner.fail("this bracket was never opened");
    if (scanner.sees(/^[<>=≤≥]/)) scanner.fail('only dice count successes; for the total, ask odds "at least N"');
    if (scanner.sees(/^./s))
      scanner.fail("expected +, -, x or /; dice may end in !, r1, min2, >=7 or one of kh, kl, dh or dl");
    return formula;
  }

  private sum(): Formula {
    return this.chain(/^[+-]/, () => this.product());
  }

  private product(): Formula {
    return this.chain(/^[*/]/, () => this.factor());
  }

  private chain(operators: RegExp, operand: () => Formula): Formula {
    const { scanner } = this;
    let left = operand();
    while (scanner.sees(operators)) {
      const { place } = scanner;
      const operator = scanner.take(operators)?.[0] as Operator;
      const right = operand();
      const [least, most] = boundsOf(right);
      if (operator === "/" && least <= 0 && most >= 0) scanner.fail("a divisor must not reach or cross zero", place);
      left = { kind: "operation", operator, left, right };
      if (!boundsOf(left).every(Number.isSafeInteger))
        scanner.fail(`totals go up to ${Number.MAX_SAFE_INTEGER}`, place);
    }
    return left;
  }

  private factor(): Formula {
    const { scanner } = this;
    const { place } = scanner;
    if (scanner.take(/^\+/)) return this.factor();
    if (scanner.take(/^-/)) {
      return { kind: "operation", operator: "-", left: { kind: "number", value: 0 }, right: this.factor() };
    }
    if (scanner.take(/^\(/)) {
      const inner = this.sum();
      if (!scanner.take(/^\)/)) scanner.fail("expected a closing bracket");
      return scanner.sees(SIDES) ? this.repeated(inner, place) : inner;
    }
    const digits = scanner.take(NUMBER)?.[0];
    if (scanner.sees(SIDES)) return this.dice(digits, place);
    if (digits === undefined) return scanner.fail("expected a number or dice");
    return this.withoutSuffixes({ kind: "number", value: scanner.numberFrom(digits, place) });
  }

  private dice(digits: string | undefined, place: number): Term {
    const sixes = digits === undefined && this.scanner.take(/^d\s*(6{2,3})(?![\d,])/)?.[1];
    if (sixes) return this.withoutSuffixes({ kind: "digits", count: sixes.length });
    const count = Number(digits?.replace(/\D/g, "") ?? 1);
    this.countDice(count, place);
    const bare = this.pool(count, place);
    const pool = withSuffixes(this.scanner, bare);
    return pool === bare && !pool.fate ? { kind: "dice", count, sides: pool.sides } : pool;
  }

  private repeated(times: Formula, place: number): Term {
    const [least, most] = boundsOf(times);
    if (least < 0) this.scanner.fail("the number of dice must not go below zero", place);
    this.countDice(most, place);
    return { kind: "repeated", times, pool: withSuffixes(this.scanner, this.pool(least, place)) };
  }

  private pool(count: number, place: number): Pool {
    const text = this.scanner.take(SIDES)?.[1] ?? "";
    const bare = { kind: "pool", count, explodes: false, selection: null } as const;
    if (text === "f") return { ...bare, sides: 3, fate: true };
    const sides = text === "%" || text === "00" ? 100 : this.scanner.numberFrom(text, place);
    return sides < 1 ? this.scanner.fail("a die needs at least one side", place) : { ...bare, sides };
  }

  private countDice(count: number, place: number): void {
    this.diceSoFar += count;
    if (this.diceSoFar > DICE_LIMITS.dice) this.scanner.fail(`one roll takes at most ${DICE_LIMITS.dice} dice`, place);
  }

  private withoutSuffixes(term: Term): Term {
    if (this.scanner.sees(SUFFIX))
      this.scanner.fail("only ordinary dice, such as 4d6, explode or are rerolled, kept or dropped");
    return term;
  }
}

export function parseDice(notation: string): Formula {
  if (notation.length > DICE_LIMITS.length) {
    throw new InputError(`Dice notation may be at most ${DICE_LIMITS.length} characters long.`);
  }
  return new Parser(new Scanner(notation)).whole();
}

export function isDice(notation: string): boolean {
  try {
    parseDice(notation);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

const parsed = new Map<string, Formula>();

/** `parseDice` for the small fixed set of notations that rules and packs roll over and over. */
export function formulaOf(notation: string): Formula {
  let formula = parsed.get(notation);
  if (!formula) {
    formula = parseDice(notation);
    parsed.set(notation, formula);
  }
  return formula;
}
