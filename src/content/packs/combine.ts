import { contentFaults } from "../check.ts";
import type { Catalogue, Content } from "../content.ts";
import type { ContentFault } from "../fault.ts";
import { SECTIONS } from "../schema/pack.ts";
import type { Table } from "../schema/tables.ts";
import { entriesOf } from "./entries.ts";
import { extended } from "./extend.ts";
import { type Counts, keyOf, Origins, type Placed } from "./origins.ts";
import { goallessStyles, playFaults } from "./playable.ts";
import { slotFaults } from "./prose-slots.ts";
import { RefusedEntries } from "./refused.ts";
import { type Fault, MOST_FAULTS, type Pack, type PackFile, type Path } from "./source.ts";

const emptyContent = (): Content => Object.fromEntries(SECTIONS.map((section) => [section, {}])) as unknown as Content;

/** A row of a player's with no effects is read out, and acted on as far as its words allow. */
function withToldRows(table: Partial<Table>): Partial<Table> {
  const rows = table.rows?.map((row) => (row.effects.length === 0 ? { ...row, told: true as const } : row));
  return { ...table, ...(rows && { rows }) };
}

/** The game's own rulings say what its code does, which no change of words can alter. */
const WORDING_ONLY = "A pack's wording, which changes nothing in play:";

/** Lays packs over some content, which is left as it was. */
class Combination {
  readonly content: Content;
  readonly faults: Fault[] = [];
  readonly origins = new Origins();
  /** Entries that could not be put in. */
  private readonly refused: Placed[] = [];
  /** The ids of those whose own fields are wrong. Whatever refers to them is not at fault as well. */
  private readonly excused = new Set<string>();

  constructor(
    private readonly base: Content,
    private readonly homebrew: boolean,
  ) {
    this.content = { ...base };
    for (const section of SECTIONS) Object.assign(this.content, { [section]: { ...base[section] } });
  }

  private get hasTooManyFaults(): boolean {
    return this.faults.length > MOST_FAULTS;
  }

  private report(file: PackFile, path: Path, message: string, text?: string): void {
    if (!this.hasTooManyFaults) this.faults.push({ file: file.path, line: file.lineOf?.(path, text), message });
  }

  /** Why an entry cannot have its id, whatever else it holds. */
  private idFault({ mode, section, id }: Placed): string | undefined {
    const taken = Object.hasOwn(this.content[section], id);
    if (!taken && id in this.content[section]) return `"${id}" cannot be an id. Choose another`;
    if (mode === "add" && taken)
      return `the id "${id}" is already in use. To change that entry, put this under "replace:" or "extend:"`;
    if (mode !== "add" && !taken && !this.excused.has(keyOf(section, id)))
      return `there is no "${id}" among the ${section} to ${mode}`;
    return undefined;
  }

  private put(source: string, entry: Placed): void {
    const { mode, section, id, file, path } = entry;
    const catalogue: Catalogue<unknown> = this.content[section];
    const fault = entry.named ? this.idFault(entry) : undefined;
    if (fault) this.report(file, path, fault);
    if (entry.value === undefined) this.excused.add(keyOf(section, id));
    if (fault || entry.value === undefined || (mode !== "add" && !Object.hasOwn(catalogue, id))) {
      this.refused.push(entry);
      return;
    }
    const value = section === "tables" && this.homebrew ? withToldRows(entry.value as Table) : entry.value;
    const sourced = section === "tables" || section === "monsters" ? { ...(value as object), source } : value;
    const ruling = section === "rulings" ? this.base.rulings[id] : undefined;
    if (ruling) catalogue[id] = `${ruling} ${WORDING_ONLY} ${value}`;
    else catalogue[id] = mode === "extend" ? extended(section, catalogue[id], value) : sourced;
    this.origins.add(entry);
  }

  /** A pack's own new entries come first, so that any of its files can change them. */
  add({ name, files }: Pack): void {
    const entries: Placed[] = [];
    for (const file of files) {
      for (const entry of entriesOf(file, (path, message) => this.report(file, path, message))) {
        if (this.hasTooManyFaults) return;
        entries.push({ ...entry, file });
      }
    }
    for (const mode of ["add", "replace", "extend"])
      for (const entry of entries) if (entry.mode === mode) this.put(name, entry);
  }

  private isExcused({ missing }: Pick<ContentFault, "missing">): boolean {
    return missing !== undefined && this.excused.has(keyOf(...missing));
  }

  checkContent(carried: boolean): void {
    if (this.hasTooManyFaults) return;
    const { base, content } = this;
    const unplayable = this.homebrew ? [...slotFaults(base, content), ...playFaults(base, content)] : [];
    if (this.homebrew && !carried) unplayable.push(...goallessStyles(content));
    const faults = [...contentFaults(content), ...unplayable].filter((fault) => !this.isExcused(fault));
    for (const fault of faults.slice(0, MOST_FAULTS + 1)) {
      const { section, id, missing, text = missing?.[1] } = fault;
      const message = `${id || section}: ${fault.message}`;
      const place = this.origins.blame(fault, text);
      if (place) this.report(place.file, place.path, message, text);
      else this.faults.push({ file: "(built in)", message });
    }
  }

  checkRefused(): void {
    const checker = new RefusedEntries(this.content);
    for (const entry of this.refused) {
      if (this.hasTooManyFaults) return;
      for (const fault of checker.faultsIn(entry)) {
        const { message, missing, within = [] } = fault;
        if (!this.isExcused(fault))
          this.report(entry.file, [...entry.path, ...within], `${entry.id}: ${message}`, missing?.[1]);
      }
    }
  }
}

export type Combined = Pick<Combination, "content" | "faults"> & { counts: Counts };

/**
 * The content that some packs make of `base`, and every fault in them. With no base, they are the game's own.
 * Packs that are `carried` by a save are not refused for making a poor game, since that game has to open.
 */
export function combine(packs: readonly Pack[], base?: Content, carried = false): Combined {
  const combination = new Combination(base ?? emptyContent(), base !== undefined);
  for (const pack of packs) combination.add(pack);
  combination.checkContent(carried);
  combination.checkRefused();
  return { content: combination.content, faults: combination.faults, counts: combination.origins.counts };
}
