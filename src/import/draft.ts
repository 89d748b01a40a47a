/** Totals from one to another. An open end, as in "12+", is infinite until the dice are known. */
export interface Span {
  from: number;
  to: number;
}

export interface Reference {
  /** The table meant is the one that has this among its `keys`. */
  key: string;
  /** Tried when the file seems to have been renamed since the reference was written. */
  looseKey?: string;
  /** What to print if the table is not in the file. */
  name: string;
  times: number;
  column?: string;
  /** What parts it from the text before, if its table is found. */
  after?: string;
  /** It may well name something other than a table, so finding none is no news. */
  optional?: boolean;
}

/** The key by which a row names the table that it is in. */
export const OWN_TABLE = "(own table)";

export type LabelPart = string | { dice: string } | Reference;
export type Label = LabelPart[];

export interface Entry {
  /** Where to look in the file, as in "line 7". */
  place: string;
  label: Label;
}
export type RangedRow = Entry & Span;
export type WeightedRow = Entry & { weight: number };
export type DraftRows = { ranged: RangedRow[] } | { weighted: WeightedRow[] };

/** A table as its file has it, before dice, overlaps, gaps and references are settled. */
export interface Draft {
  name: string;
  place: string;
  /** The collection that holds it, to tell it from another of the same name. */
  within?: string;
  /** Which file of a folder it is in. */
  file?: string;
  /** The dice that the table itself names. */
  dice?: string;
  /** Dice mentioned near it, which count only if they match its rows. */
  hints?: string[];
  keys?: string[];
  rows: DraftRows;
  /** One of its columns as a table, for a reference that asks for it. */
  column?: (header: string) => Draft | undefined;
}

export interface ImportedRow extends Span {
  label: string;
}

export interface ImportedTable {
  id: string;
  source: string;
  name: string;
  dice: string;
  gaps: Span[];
  rows: ImportedRow[];
  /** Whether another table of the file rolls on it. */
  referredTo: boolean;
}
