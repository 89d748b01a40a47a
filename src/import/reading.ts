import { InputError } from "../base/input-error.ts";
import { checkLimit, type Limit } from "./limits.ts";

export interface ImportOptions {
  /** The file's name without folder or extension. */
  stem: string;
  extension?: string;
  weights?: boolean;
  dice?: string;
  name?: string;
}

const MOST_WARNINGS = 500;
const QUOTE_LENGTH = 50;

/** What every reader shares while one file is read: the options, the warnings, and how near the limits are. */
export class Reading {
  readonly unusualDice = new Set<string>();
  private readonly said = new Set<string>();
  private unsaid = 0;
  private readonly spent = new Map<Limit, number>();

  constructor(readonly options: ImportOptions) {}

  warn(place: string, message: string): void {
    if (this.said.size < MOST_WARNINGS) this.said.add(`${place}: ${message}`);
    else this.unsaid += 1;
  }

  spend(limit: Limit, amount = 1): void {
    const total = (this.spent.get(limit) ?? 0) + amount;
    this.spent.set(limit, total);
    checkLimit(limit, total);
  }

  get warnings(): string[] {
    return this.unsaid > 0 ? [...this.said, `and ${this.unsaid} more warnings.`] : [...this.said];
  }
}

export function refuse(place: string, message: string): never {
  throw new InputError(`${place}: ${message}`);
}

export const atLine = (line: number): string => `line ${line}`;

/** The start of some source text, for a message. */
export function quote(text: string): string {
  const start = text.slice(0, QUOTE_LENGTH).replace(/[\s\p{Cc}]+/gu, " ");
  return `"${start.trim()}${text.length > QUOTE_LENGTH ? "..." : ""}"`;
}
