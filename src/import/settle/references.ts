import { remembered } from "../../base/remembered.ts";
import { keyOf } from "../cells/label.ts";
import { type Draft, type Entry, type Label, OWN_TABLE, type Reference } from "../draft.ts";
import { quote, type Reading } from "../reading.ts";

export const rowsOf = ({ rows }: Draft): Entry[] => ("ranged" in rows ? rows.ranged : rows.weighted);

const referencesIn = (label: Label): Reference[] => label.filter((part) => typeof part !== "string" && "key" in part);

/** In a folder, a name means the table of the same file before any other. */
const keyIn = ({ file }: Draft, key: string): string => `${file}\0${key}`;

/** Finds the table that a reference means. A column that is asked for joins `drafts` as a table of its own. */
export class References {
  private readonly byKey = new Map<string, Draft>();
  private readonly columns = remembered((_: Draft) => new Map<string, Draft | undefined>());
  /** A note that links to itself by its present name has not been renamed, so other names are other notes. */
  private readonly knowsOwnName: boolean;

  constructor(
    private readonly drafts: Draft[],
    private readonly reading: Reading,
  ) {
    for (const draft of drafts.toReversed())
      for (const key of draft.keys ?? []) this.byKey.set(keyOf(key), draft).set(keyIn(draft, keyOf(key)), draft);
    this.knowsOwnName = drafts
      .flatMap(rowsOf)
      .some(({ label }) => referencesIn(label).some(({ key, looseKey }) => key !== looseKey && this.byKey.has(key)));
  }

  find(reference: Reference, from: Draft, place: string): Draft | undefined {
    if (reference.key === OWN_TABLE) return from;
    const table =
      this.byKey.get(keyIn(from, reference.key)) ??
      this.byKey.get(reference.key) ??
      this.findRenamed(reference, from, place);
    if (table) return reference.column ? this.columnOf(table, reference.column, place) : table;
    const name = (reference.name || reference.key).slice(0, 200);
    if (!reference.optional)
      this.reading.warn(place, `the table "${name}" is not in this file, so only its name is kept.`);
    return undefined;
  }

  private findRenamed({ looseKey, name }: Reference, from: Draft, place: string): Draft | undefined {
    const table = this.knowsOwnName || !looseKey ? undefined : this.byKey.get(looseKey);
    if (!table || table === from) return undefined;
    this.reading.warn(place, `${quote(name)} names another note, but this one has that block, so it is used.`);
    return table;
  }

  private columnOf(table: Draft, header: string, place: string): Draft {
    const known = this.columns(table);
    const key = keyOf(header);
    if (!known.has(key)) {
      const column = table.column?.(key);
      known.set(key, column);
      if (column && column !== table) this.drafts.push(column);
    }
    const column = known.get(key);
    if (!column)
      this.reading.warn(place, `${quote(table.name)} has no column ${quote(header)}, so whole rows are used.`);
    return column ?? table;
  }
}
