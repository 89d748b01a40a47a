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

/** Packs with nothing but their data, to go in a save or to another thread. */
export const portable = (packs: readonly Pack[]): Pack[] =>
  packs.map(({ name, files }) => ({ name, files: files.map(({ path, data }) => ({ path, data })) }));
