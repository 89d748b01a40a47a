/** Keys and indices from the top of a file down to one value. */
export type Path = readonly (string | number)[];

/** One file of a pack, as plain data. */
export interface PackFile {
  path: string;
  data: unknown;
  /** The line of a value, or of the first `text` inside it. A file carried in a save has no lines. */
  lineOf?(path: Path, text?: string): number;
}

export interface Pack {
  name: string;
  files: PackFile[];
}

export interface Fault {
  file: string;
  line?: number;
  message: string;
}

/** Checking stops just past this many. Nobody reads more, and each takes time to trace to its line. */
export const MOST_FAULTS = 1000;

export const describeFault = ({ file, line, message }: Fault): string =>
  `${file}${line === undefined ? "" : `:${line}`}: ${message}`;

/** Each is for a whole pack, is far above real use, and fits the most that `pack import` writes. */
export const PACK_LIMITS = {
  files: 500,
  folders: 4,
  bytes: 10 * 1024 * 1024,
  /** The parser's time and memory go by these, and not by bytes. */
  tokens: 400_000,
  nesting: 64,
  /** These two count each use of an alias. */
  values: 500_000,
  characters: 20_000_000,
} as const;

/** What is left of the limits, as one pack's files are read. */
export type Allowance = Record<"tokens" | "values" | "characters", number>;

export const newAllowance = (): Allowance => ({ ...PACK_LIMITS });

/** Why a file cannot be read at all, and at which character. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export const TOO_DEEP = `it is nested more than ${PACK_LIMITS.nesting} deep`;
