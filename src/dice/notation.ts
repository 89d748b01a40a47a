import { InputError } from "./input-error.ts";

export type Operator = "+" | "-" | "*";

export type Formula =
  | { kind: "number"; value: number }
  | { kind: "dice"; count: number; sides: number }
  /** Six-sided dice read as digits, as in d66. */
  | { kind: "digits"; count: number }
  | { kind: "operation"; operator: Operator; left: Formula; right: Formula };

export const DICE_LIMITS = { length: 200, dice: 10_000, number: 1_000_000 } as const;

const DICE = /^(\d*)d(%|\d+)/;
const NUMBER = /^\d+/;

/** Reads `2d4+3`, `d%`, `d66`, `(1d4+1) x 3` and the like. Anything it cannot read is pointed at. */
class Parser {
  private position = 0;
  private diceSoFar = 0;
  private readonly text: string;

  constructor(private readonly original: string) {
    this.text = original.replace(/[−–—]/g, "-").replace(/[x×X]/g, "*").replace(/D/g, "d");
  }

  whole(): Formula {
    const formula = this.sum();
    if (this.rest() !== "") this.fail("expected +, - or x");
    return formula;
  }

  private sum(): Formula {
    let left = this.product();
    for (let operator = this.take("+", "-"); operator; operator = this.take("+", "-")) {
      left = { kind: "operation", operator, left, right: this.product() };
    }
    return left;
  }

  private product(): Formula {
    let left = this.term();
    while (this.take("*")) left = { kind: "operation", operator: "*", left, right: this.term() };
    return left;
  }

  private term(): Formula {
    if (this.take("-")) {
      return { kind: "operation", operator: "-", left: { kind: "number", value: 0 }, right: this.term() };
    }
    if (this.take("(")) {
      const inner = this.sum();
      return this.take(")") ? inner : this.fail("expected a closing bracket");
    }
    const match = DICE.exec(this.rest()) ?? NUMBER.exec(this.rest()) ?? this.fail("expected a number or dice");
    const [text, count, sides] = match;
    const term: Formula = sides ? this.dice(count ?? "", sides) : { kind: "number", value: this.bounded(text) };
    this.position += text.length;
    return term;
  }

  private dice(countText: string, sidesText: string): Formula {
    const count = countText === "" ? 1 : Number(countText);
    this.diceSoFar += count;
    if (this.diceSoFar > DICE_LIMITS.dice) this.fail(`one roll takes at most ${DICE_LIMITS.dice} dice`);
    if (countText === "" && /^6{2,3}$/.test(sidesText)) return { kind: "digits", count: sidesText.length };
    const sides = sidesText === "%" || sidesText === "00" ? 100 : this.bounded(sidesText);
    if (count < 1 || sides < 1) this.fail("a roll needs at least one die with at least one side");
    return { kind: "dice", count, sides };
  }

  private bounded(digits: string): number {
    const value = Number(digits);
    return value <= DICE_LIMITS.number ? value : this.fail(`numbers go up to ${DICE_LIMITS.number}`);
  }

  private take<Token extends string>(...tokens: Token[]): Token | undefined {
    const token = tokens.find((candidate) => this.rest().startsWith(candidate));
    if (token) this.position += 1;
    return token;
  }

  private rest(): string {
    while (/\s/.test(this.text.charAt(this.position))) this.position += 1;
    return this.text.slice(this.position);
  }

  private fail(reason: string): never {
    const unread = this.original.slice(this.position);
    const place = unread === "" ? "at the end" : `at ${JSON.stringify(unread)}`;
    throw new InputError(`Cannot read the dice ${JSON.stringify(this.original)} ${place}: ${reason}.`);
  }
}

export function parseDice(notation: string): Formula {
  if (notation.length > DICE_LIMITS.length) {
    throw new InputError(`Dice notation may be at most ${DICE_LIMITS.length} characters long.`);
  }
  return new Parser(notation).whole();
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

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  return operator === "-" ? left - right : left * right;
}
