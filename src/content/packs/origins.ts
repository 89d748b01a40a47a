import type { ContentFault } from "../fault.ts";
import type { Section } from "../schema/pack.ts";
import type { Row, Table } from "../schema/tables.ts";
import type { Entry } from "./entries.ts";
import type { PackFile } from "./source.ts";

export interface Placed extends Entry {
  file: PackFile;
}
type Place = Pick<Placed, "file" | "path">;

/** How many entries the packs gave to each section. */
export type Counts = Partial<Record<Section, number>>;

export const keyOf = (section: string, id: string): string => `${section} ${id}`;

function placeOfRow(origins: readonly Placed[], row: Row): Place | undefined {
  for (const { file, path, value } of origins.toReversed()) {
    const rows = (value as Partial<Table>).rows ?? [];
    const index = rows.findLastIndex(({ from, label }) => from === row.from && label === row.label);
    if (index >= 0) return { file, path: [...path, "rows", index] };
  }
  return undefined;
}

/** Remembers where each piece of content came from, so that a fault in the whole can be traced to a file. */
export class Origins {
  /** For each id, the entry that made it and those that extend it, in order. */
  private readonly byKey = new Map<string, Placed[]>();

  add(entry: Placed): void {
    const key = keyOf(entry.section, entry.id);
    const earlier = entry.mode === "extend" ? (this.byKey.get(key) ?? []) : [];
    this.byKey.set(key, [...earlier, entry]);
  }

  /** The entry that a fault is most likely in, and the path to its row if it has one. */
  blame({ section, id, row }: ContentFault, text: string | undefined): Place | undefined {
    const origins = this.byKey.get(keyOf(section, id));
    if (!origins) {
      // A pack has taken away something that the game's own entry needs.
      const changes = [...this.byKey.values()].flat().filter(({ mode }) => mode !== "add");
      return changes.findLast((change) => change.section === section) ?? changes.at(-1);
    }
    const mentions = ({ value }: Placed): boolean => text !== undefined && JSON.stringify(value).includes(text);
    return (row && placeOfRow(origins, row)) || (origins.length > 1 && origins.findLast(mentions)) || origins.at(-1);
  }

  get counts(): Counts {
    const counts: Counts = {};
    for (const [first] of this.byKey.values()) if (first) counts[first.section] = (counts[first.section] ?? 0) + 1;
    return counts;
  }
}
