import { InputError } from "../base/input-error.ts";
import { parseDice } from "../dice/notation.ts";
import { distribution } from "../dice/odds.ts";
import { type Content, MAX_NESTING } from "./content.ts";
import { diceOverload } from "./dice-load.ts";
import { endlessAmong } from "./endless.ts";
import type { ContentFault } from "./fault.ts";
import { inlineRolls, namesTable } from "./labels.ts";
import type { Effect } from "./schema/effects.ts";
import type { Row, Table } from "./schema/tables.ts";

type TableFault = Pick<ContentFault, "message" | "row" | "missing" | "text">;
type Ranges = Pick<Table, "dice" | "gaps" | "rows">;

const span = (from: number, to: number): string =>
  from === to ? `a roll of ${from} is` : `rolls of ${from} to ${to} are`;

function overlaps(rows: readonly Row[]): TableFault[] {
  let reaching: Row | undefined;
  return rows.flatMap((row) => {
    const other = reaching;
    if (!other || row.to > other.to) reaching = row;
    if (!other || row.from > other.to) return [];
    return {
      row,
      message: `${span(row.from, Math.min(row.to, other.to))} on 2 rows, "${other.label}" and "${row.label}"`,
    };
  });
}

function gaps(table: Ranges, totals: readonly number[]): TableFault[] {
  const covers = [...table.rows, ...(table.gaps ?? []).map(([from, to]) => ({ from, to }))].sort(
    (a, b) => b.from - a.from,
  );
  const runs: { from: number; to: number }[] = [];
  let reach = -Infinity;
  for (const [index, total] of totals.entries()) {
    while ((covers.at(-1)?.from ?? Infinity) <= total) reach = Math.max(reach, covers.pop()?.to ?? reach);
    const run = runs.at(-1);
    if (total <= reach) continue;
    if (run && run.to === totals[index - 1]) run.to = total;
    else runs.push({ from: total, to: total });
  }
  return runs.map(({ from, to }) => ({ message: `${span(from, to)} on no row` }));
}

function misplacedRows(table: Ranges): TableFault[] {
  const totals = distribution(table.dice);
  const rollable = (row: Row): boolean => totals.has(row.from) && totals.has(row.to) && row.from <= row.to;
  return [
    ...table.rows
      .filter((row) => !rollable(row))
      .map((row) => ({ row, message: `the row "${row.label}" has a range that ${table.dice} cannot roll` })),
    ...overlaps(table.rows.toSorted((a, b) => a.from - b.from)),
    ...gaps(
      table,
      [...totals.keys()].sort((a, b) => a - b),
    ),
  ];
}

/** Turns a refusal of some dice into a fault. */
function trying(check: () => TableFault[]): TableFault[] {
  try {
    return check();
  } catch (error) {
    if (error instanceof InputError) return [{ message: error.message }];
    throw error;
  }
}

export const rangeFaults = (table: Ranges): TableFault[] => trying(() => misplacedRows(table));

export function labelFaults({ tables }: Content, label: string): TableFault[] {
  return inlineRolls(label).flatMap((what): TableFault[] => {
    if (Object.hasOwn(tables, what)) return [];
    if (namesTable(what)) return [{ missing: ["tables", what], message: `"${what}" is not among the tables` }];
    return trying(() => parseDice(what) && []);
  });
}

/** The tables and procedures that some effects are sure to go on to. */
const leadsTo = (effects: readonly Effect[]): string[] =>
  effects.flatMap((effect) =>
    effect.do === "roll" ? `tables ${effect.table}` : effect.do === "run" ? `procedures ${effect.id}` : [],
  );

function endlessRolls({ tables, procedures }: Content): ContentFault[] {
  const wayOf = ({ effects, label }: Row) => [...leadsTo(effects), ...inlineRolls(label).map((id) => `tables ${id}`)];
  const branches = (section: keyof Content, id: string, ways: string[][]) => ({
    key: `${section} ${id}`,
    section,
    id,
    ways,
  });
  const message = `it always leads to another roll, in a circle or more than ${MAX_NESTING} deep`;
  return endlessAmong([
    ...Object.values(tables).map(({ id, rows }) => branches("tables", id, rows.map(wayOf))),
    ...Object.entries(procedures).map(([id, effects]) => branches("procedures", id, [leadsTo(effects)])),
  ]).map(({ section, id }) => ({ section, id, message }));
}

/** Every gap, overlap, unreadable inline roll and endless chain in the tables. */
export function tableFaults(content: Content): ContentFault[] {
  const overload = diceOverload(Object.values(content.tables));
  return [
    ...(overload ? [overload] : []),
    ...Object.values(content.tables).flatMap((table) =>
      [
        ...(overload ? [] : rangeFaults(table)),
        ...table.rows.flatMap((row) => labelFaults(content, row.label).map((fault) => ({ ...fault, row }))),
      ].map((fault): ContentFault => ({ section: "tables", id: table.id, ...fault })),
    ),
    ...endlessRolls(content),
  ];
}
