import type * as z from "zod";
import { labelFaults, rangeFaults } from "../check-tables.ts";
import type { Content } from "../content.ts";
import { DiceLoad } from "../dice-load.ts";
import type { ContentFault } from "../fault.ts";
import { isFields } from "../fields.ts";
import { brokenIn, brokenInRow } from "../references.ts";
import { isList, LISTS, MAPS } from "../schema/pack.ts";
import { type Row, rowSchema, tableSchema } from "../schema/tables.ts";
import type { Placed } from "./origins.ts";
import type { Path } from "./source.ts";

/** A fault, and the path to it from the top of its entry. */
type Found = Pick<ContentFault, "message" | "missing"> & { within?: Path };

const rangesSchema = tableSchema.pick({ dice: true, gaps: true }).loose();

/** A value if it is right, or else those items of a list that are. */
function soundPart(schema: z.ZodType, value: unknown): unknown {
  const whole = schema.safeParse(value);
  if (whole.success || !Array.isArray(value)) return whole.data;
  const items = value.filter((item) => schema.safeParse([item]).success);
  return schema.safeParse(items).data;
}

function soundFields(shape: Record<string, z.ZodType>, raw: unknown): object {
  const given = Object.entries(isFields(raw) ? raw : {});
  return Object.fromEntries(
    given.flatMap(([name, value]) => {
      const schema = Object.hasOwn(shape, name) ? shape[name] : undefined;
      return schema ? [[name, soundPart(schema, value)]] : [];
    }),
  );
}

/** Rows are left to `rowFaults`, which keeps their places. */
function soundEntry({ section, raw }: Placed): unknown {
  if (!isList(section)) return soundPart(MAPS[section], raw);
  return soundFields(LISTS[section].shape, isFields(raw) ? { ...raw, rows: undefined } : {});
}

const rowsOf = ({ section, raw }: Placed): unknown[] =>
  section === "tables" && isFields(raw) && Array.isArray(raw.rows) ? raw.rows : [];

function rowFaults(content: Content, raw: unknown, index: number): Found[] {
  const row: Partial<Row> = soundFields(rowSchema.in.shape, raw);
  const faults = [...labelFaults(content, row.label ?? ""), ...brokenInRow(content, row)];
  return faults.map((fault) => ({ ...fault, within: ["rows", index] }));
}

/** A row's range, and a label to call it by. */
function bareRow(raw: unknown, index: number): Row | undefined {
  const { on, label } = isFields(raw) ? raw : {};
  return rowSchema.safeParse({ on, label: typeof label === "string" ? label : `row ${index + 1}` }).data;
}

/** Looks at entries that could not be added, so that the fault that stopped one does not hide its others. */
export class RefusedEntries {
  private readonly load = new DiceLoad();

  constructor(private readonly content: Content) {}

  faultsIn(entry: Placed): Found[] {
    return [
      ...brokenIn(this.content, entry.section, soundEntry(entry)),
      ...rowsOf(entry).flatMap((row, index) => rowFaults(this.content, row, index)),
      ...this.rangeFaults(entry),
    ];
  }

  /** An extension has only some of its table's rows, and a range that cannot be read would show as a gap. */
  private rangeFaults(entry: Placed): Found[] {
    const rows = rowsOf(entry).map(bareRow);
    if (entry.mode === "extend" || rows.length === 0 || !rows.every((row) => row !== undefined)) return [];
    const table = rangesSchema.safeParse(entry.raw).data;
    if (!table || !this.load.bears(table.dice)) return [];
    const indexOf = new Map(rows.map((row, index) => [row, index]));
    return rangeFaults({ ...table, rows }).map(({ row, message }) => ({
      message,
      within: row && ["rows", indexOf.get(row) ?? 0],
    }));
  }
}
