import { contentFaults } from "../check.ts";
import type { Catalogue, Content } from "../content.ts";
import { SECTIONS } from "../schema/pack.ts";
import type { Table } from "../schema/tables.ts";
import { entriesOf } from "./entries.ts";
import { extended } from "./extend.ts";
import { type Counts, keyOf, Origins, type Placed } from "./origins.ts";
import { playFaults } from "./playable.ts";
import { slotFaults } from "./prose-slots.ts";
import type { Fault, Pack, PackFile, Path } from "./source.ts";

const emptyContent = (): Content => Object.fromEntries(SECTIONS.map((section) => [section, {}])) as unknown as Content;

/** A row of a player's with no effects is read out, and acted on as far as its words allow. */
function withToldRows(table: Partial<Table>): Partial<Table> {
  const rows = table.rows?.map((row) => (row.effects.length === 0 ? { ...row, told: true as const } : row));
  return { ...table, ...(rows && { rows }) };
}

/** Lays packs over some content, which is left as it was. */
class Combination {
  readonly content: Content;
  readonly faults: Fault[] = [];
  private readonly origins = new Origins();
  /** Entries that were refused. Whatever refers to them is not at fault as well. */
  private readonly refused = new Set<string>();

  constructor(
    private readonly base: Content,
    private readonly homebrew: boolean,
  ) {
    this.content = { ...base };
    for (const section of SECTIONS) Object.assign(this.content, { [section]: { ...base[section] } });
  }

  private report(file: PackFile, path: Path, message: string, text?: string): void {
    this.faults.push({ file: file.path, line: file.lineOf?.(path, text), message });
  }

  private put(source: string, entry: Placed): void {
    const { mode, section, id, file, path } = entry;
    const catalogue: Catalogue<unknown> = this.content[section];
    const taken = Object.hasOwn(catalogue, id);
    if (entry.value === undefined) {
      this.refused.add(keyOf(section, id));
    } else if (!taken && id in catalogue) {
      this.report(file, path, `"${id}" cannot be an id. Choose another`);
    } else if (mode === "add" && taken) {
      this.report(
        file,
        path,
        `the id "${id}" is already in use. To change that entry, put this under "replace:" or "extend:"`,
      );
    } else if (mode !== "add" && !taken) {
      if (!this.refused.has(keyOf(section, id)))
        this.report(file, path, `there is no "${id}" among the ${section} to ${mode}`);
    } else {
      const value = section === "tables" && this.homebrew ? withToldRows(entry.value as Table) : entry.value;
      const sourced = section === "tables" || section === "monsters" ? { ...(value as object), source } : value;
      catalogue[id] = mode === "extend" ? extended(section, catalogue[id], value) : sourced;
      this.origins.add(entry);
    }
  }

  /** A pack's own new entries come first, so that any of its files can change them. */
  add({ name, files }: Pack): void {
    const entries = files.flatMap((file) =>
      entriesOf(file, (path, message) => this.report(file, path, message)).map((entry) => ({ ...entry, file })),
    );
    for (const mode of ["add", "replace", "extend"])
      for (const entry of entries) if (entry.mode === mode) this.put(name, entry);
  }

  check(): void {
    const { base, content } = this;
    const unplayable = this.homebrew ? [...slotFaults(base, content), ...playFaults(base, content)] : [];
    for (const fault of [...contentFaults(content), ...unplayable]) {
      const { section, id, missing, text = missing?.[1] } = fault;
      if (missing && this.refused.has(keyOf(...missing))) continue;
      const message = `${id || section}: ${fault.message}`;
      const place = this.origins.blame(fault, text);
      if (place) this.report(place.file, place.path, message, text);
      else this.faults.push({ file: "(built in)", message });
    }
  }

  get counts(): Counts {
    return this.origins.counts;
  }
}

export type Combined = Pick<Combination, "content" | "faults" | "counts">;

/** The content that some packs make of `base`, and every fault in them. With no base, they are the game's own. */
export function combine(packs: readonly Pack[], base?: Content): Combined {
  const combination = new Combination(base ?? emptyContent(), base !== undefined);
  for (const pack of packs) combination.add(pack);
  combination.check();
  return combination;
}
