import { InputError } from "../base/input-error.ts";
import { boundsOf, DICE_LIMITS, type Formula, type Operator, type Selection, type Term } from "./formula.ts";

export { DICE_LIMITS, type Formula } from "./formula.ts";
export { readingOf } from "./reading.ts";

const DICE = /^(\d*)\s*d(%|\d+)/;
const NUMBER = /^\d+/;
/** A bare `d` must touch its dice and have a number, or `4d6 d4` would pass for dropping four. */
const SELECTION = /^(?:\s*(k[hl]?|d[hl])|(d)(?=\d))(\d*)/;
const SELECTION_RULES: Record<string, Selection["rule"]> = { k: "kh", kh: "kh", kl: "kl", d: "dl", dh: "dh", dl: "dl" };

/** Notation that cannot be read. The message is one line, so that it fits in a list of faults. */
export class NotationError extends InputError {
  /** The notation, and under it a caret at the bad part. */
  readonly pointer: [string, string];

  constructor(notation: string, position: number, reason: string) {
    const unread = notation.slice(position);
    const place = unread === "" ? "at the end" : `at ${JSON.stringify(unread)}`;
    super(`Cannot read the dice ${JSON.stringify(notation)} ${place}: ${reason}.`);
    this.pointer = [notation.replace(/\s/g, " "), `${" ".repeat(position)}^`];
  }
}

/** One character for each, so that a position means the same in both. */
const normalised = (notation: string): string =>
  notation
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[\u2010-\u2015\u2212\ufe63\uff0d]/g, "-")
    .replace(/[x×✕⨯]/g, "*")
    .replace(/÷/g, "/");

/** Reads `2d4+3`, `d%`, `d66`, `4d6kh3`, `3d6!`, `(1d4+1) x 3` and the like. Anything it cannot read is pointed at. */
class Parser {
  private position = 0;
  private diceSoFar = 0;
  private readonly text: string;

  constructor(private readonly original: string) {
    this.text = normalised(original);
  }

  whole(): Formula {
    const formula = this.sum();
    if (this.rest().startsWith(")")) this.fail("this bracket was never opened");
    if (this.rest() !== "") this.fail("expected +, -, x or /; dice may end in ! and then one of kh, kl, dh or dl");
    return formula;
  }

  private sum(): Formula {
    return this.chain(["+", "-"], () => this.product());
  }

  private product(): Formula {
    return this.chain(["*", "/"], () => this.factor());
  }

  private chain(operators: Operator[], operand: () => Formula): Formula {
    let left = operand();
    for (let operator = this.take(...operators); operator; operator = this.take(...operators)) {
      const start = this.position - 1;
      const right = operand();
      const [least, most] = boundsOf(right);
      if (operator === "/" && least <= 0 && most >= 0) this.fail("a divisor must not reach or cross zero", start);
      left = { kind: "operation", operator, left, right };
      if (!boundsOf(left).every(Number.isSafeInteger)) this.fail(`totals go up to ${Number.MAX_SAFE_INTEGER}`, start);
    }
    return left;
  }

  private factor(): Formula {
    if (this.take("+")) return this.factor();
    if (this.take("-")) {
      return { kind: "operation", operator: "-", left: { kind: "number", value: 0 }, right: this.factor() };
    }
    if (this.take("(")) {
      const inner = this.sum();
      return this.take(")") ? inner : this.fail("expected a closing bracket");
    }
    const match = DICE.exec(this.rest()) ?? NUMBER.exec(this.rest()) ?? this.fail("expected a number or dice");
    const [text, count, sides] = match;
    const term: Term = sides ? this.dice(count ?? "", sides) : { kind: "number", value: this.bounded(text) };
    this.position += text.length;
    return term.kind === "dice" ? this.withSuffixes(term) : this.withoutSuffixes(term);
  }

  private dice(countText: string, sidesText: string): Term {
    const count = countText === "" ? 1 : Number(countText);
    this.diceSoFar += count;
    if (this.diceSoFar > DICE_LIMITS.dice) this.fail(`one roll takes at most ${DICE_LIMITS.dice} dice`);
    if (countText === "" && /^6{2,3}$/.test(sidesText)) return { kind: "digits", count: sidesText.length };
    const sides = sidesText === "%" || sidesText === "00" ? 100 : this.bounded(sidesText);
    if (count < 1 || sides < 1) this.fail("a roll needs at least one die with at least one side");
    return { kind: "dice", count, sides };
  }

  private withSuffixes(dice: Term & { kind: "dice" }): Term {
    const explodes = this.text[this.position] === "!";
    if (explodes && dice.sides === 1) this.fail("a one-sided die would explode for ever");
    if (explodes) this.position += 1;
    const selection = this.selection(dice.count);
    return explodes || selection ? { ...dice, kind: "pool", explodes, selection } : dice;
  }

  private withoutSuffixes(term: Term): Term {
    if (/^(!|k|d[hl])/.test(this.rest())) this.fail("only ordinary dice, such as 4d6, explode or are kept or dropped");
    return term;
  }

  private selection(dice: number): Selection | null {
    const [text = "", named, bare, digits] = SELECTION.exec(this.text.slice(this.position)) ?? [];
    const rule = SELECTION_RULES[named ?? bare ?? ""];
    if (!rule) return null;
    const count = digits ? Number(digits) : 1;
    if (count < 1) this.fail("keep or drop at least one die");
    if (rule.startsWith("k") && count > dice) this.fail(`cannot keep more dice than the ${dice} rolled`);
    if (rule.startsWith("d") && count >= dice) this.fail(`dropping ${count} of ${dice} leaves no dice`);
    this.position += text.length;
    return { rule, count };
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

  private fail(reason: string, position = this.position): never {
    throw new NotationError(this.original, position, reason);
  }
}

export function parseDice(notation: string): Formula {
  if (notation.length > DICE_LIMITS.length) {
    throw new InputError(`Dice notation may be at most ${DICE_LIMITS.length} characters long.`);
  }
  return new Parser(notation).whole();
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
