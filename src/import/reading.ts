import { InputError } from "../base/input-error.ts";

/** Each is far above real use, and low enough that a file past it is refused at once. */
const LIMITS = {
  files: [1_000, "files in a folder"],
  lines: [200_000, "lines in a file"],
  tables: [2_000, "tables in a file"],
  rows: [20_000, "rows in a file"],
  tableRows: [10_000, "rows in a table"],
  columns: [100, "columns in a table"],
  cells: [100_000, "cells in a file"],
  textLength: [20_000, "characters in a row"],
  marks: [300_000, "marks of HTML or Markdown in a file"],
  inserts: [30_000, "inline rolls and references in a file"],
  rowInserts: [50, "inline rolls and references in a row"],
  totals: [100_000, "totals for a table's dice"],
  allTotals: [1_000_000, "totals for all the dice of a file"],
  output: [8_000_000, "characters in all the rows of a file"],
  unusualDice: [20, "kinds of unusual dice in a file"],
  nesting: [100, "levels of nesting"],
  jsonValues: [300_000, "values in a JSON file"],
  yamlLength: [2_000_000, "characters in a YAML file"],
  yamlTokens: [150_000, "words and signs in a YAML file"],
  yamlExpansion: [300_000, "values in a YAML file, with its aliases written out"],
} as const;

type Limit = keyof typeof LIMITS;

export const limitOf = (limit: Limit): number => LIMITS[limit][0];

export function checkLimit(limit: Limit, amount: number, place?: string): void {
  const [most, what] = LIMITS[limit];
  if (amount <= most) return;
  const where = place ? ` (${place})` : "";
  throw new InputError(`Too much to import${where}: the limit is ${most.toLocaleString("en")} ${what}.`);
}

/** Counts without splitting, which would cost the very memory that a limit protects. */
export function occurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count += 1;
  return count;
}

export interface FileName {
  /** The file's name without folder or extension. */
  stem: string;
  extension?: string;
}

export interface ImportOptions extends FileName {
  weights?: boolean;
  dice?: string;
  name?: string;
}

/** A fault in one table, which need not cost the rest of the file. */
class TableError extends InputError {
  constructor(
    readonly place: string,
    readonly reason: string,
  ) {
    super(`${place}: ${reason}`);
  }
}

const MOST_WARNINGS = 500;
const QUOTE_LENGTH = 50;

/** What every reader shares while one file is read: the options, the warnings, and how near the limits are. */
export class Reading {
  readonly unusualDice = new Set<string>();
  private readonly said = new Set<string>();
  /** Why the first table that was left out could not be read. */
  firstFault: InputError | undefined;
  private unsaid = 0;
  private readonly spent = new Map<Limit, number>();

  private path = "";

  constructor(public options: ImportOptions) {}

  /** Reads one file of a folder, under its own name. */
  within<Result>({ path, stem, extension }: FileName & { path: string }, read: () => Result): Result {
    const { options } = this;
    [this.options, this.path] = [{ ...options, stem, extension }, `${path}, `];
    try {
      return read();
    } finally {
      [this.options, this.path] = [options, ""];
    }
  }

  get isSpent(): boolean {
    return [...this.spent].some(([limit, amount]) => amount > limitOf(limit));
  }

  warn(place: string, message: string): void {
    if (this.said.size < MOST_WARNINGS) this.said.add(`${this.path}${place}: ${message}`);
    else this.unsaid += 1;
  }

  /** Reads each of a file's tables. One that cannot be read is left out with a warning. */
  eachTable<Source, Read>(sources: Iterable<Source>, read: (source: Source) => Read | Read[]): Read[] {
    const done: Read[][] = [];
    for (const source of sources) {
      try {
        done.push([read(source)].flat() as Read[]);
      } catch (error) {
        if (!(error instanceof TableError)) throw error;
        this.firstFault ??= error;
        this.warn(error.place, `${error.reason} This table is left out.`);
      }
    }
    return done.flat();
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
  throw new TableError(place, message);
}

export const atLine = (line: number): string => `line ${line}`;

/** The start of some source text, for a message. */
export function quote(text: string): string {
  const start = text.slice(0, QUOTE_LENGTH).replace(/[\s\p{Cc}]+/gu, " ");
  return `"${start.trim()}${text.length > QUOTE_LENGTH ? "..." : ""}"`;
}
