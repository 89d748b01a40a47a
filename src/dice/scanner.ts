import { InputError } from "../base/input-error.ts";
import { DICE_LIMITS } from "./formula.ts";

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

/** Labels, as in `2d6[fire]`, and a closing `# comment` become spaces. */
export const withoutRemarks = (notation: string): string =>
  notation.replace(/\[[^[\]]*\]|#.*/gs, (remark) => " ".repeat(remark.length));

/** One character for each, so that a position means the same in both. */
const normalised = (notation: string): string =>
  withoutRemarks(notation)
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[\u2010-\u2015\u2212\ufe63\uff0d]/g, "-")
    .replace(/(?<!ma)x|[×✕⨯]/g, "*")
    .replace(/÷/g, "/");

/** Steps through notation, passing over spaces, and points at whatever cannot be read. */
export class Scanner {
  private position = 0;
  private readonly text: string;

  constructor(private readonly original: string) {
    this.text = normalised(original);
  }

  /** Where the next thing begins. */
  get place(): number {
    return this.position + this.text.slice(this.position).search(/\S|$/);
  }

  /** Whether the next thing touches the last. */
  get touches(): boolean {
    return this.place === this.position;
  }

  sees(pattern: RegExp): RegExpExecArray | null {
    return pattern.exec(this.text.slice(this.place));
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.sees(pattern);
    if (match) this.position = this.place + match[0].length;
    return match;
  }

  numberFrom(digits: string, place: number): number {
    const value = Number(digits.replace(/\D/g, ""));
    return value <= DICE_LIMITS.number ? value : this.fail(`numbers go up to ${DICE_LIMITS.number}`, place);
  }

  fail(reason: string, place = this.place): never {
    throw new NotationError(this.original, place, reason);
  }
}
