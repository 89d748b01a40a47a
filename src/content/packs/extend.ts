import type { Section } from "../schema/pack.ts";
import type { Row, Table } from "../schema/tables.ts";
import type { Range } from "../schema/terms.ts";

/** What is left of a range when others are cut out of it. */
function uncovered([from, to]: Range, rows: readonly Row[]): Range[] {
  const left: Range[] = [];
  let next = from;
  for (const row of rows) {
    if (row.to < next || row.from > to) continue;
    if (row.from > next) left.push([next, row.from - 1]);
    next = row.to + 1;
  }
  return next <= to ? [...left, [next, to]] : left;
}

/** New rows take over the totals that they name, and the old rows keep the rest. */
function extendTable(table: Table, changes: Partial<Table>): Table {
  const byRange = (a: Row, b: Row): number => a.from - b.from;
  const added = (changes.rows ?? []).toSorted(byRange);
  const kept = table.rows.flatMap((row) =>
    uncovered([row.from, row.to], added).map(([from, to]) => ({ ...row, from, to })),
  );
  const gaps = (changes.gaps ?? table.gaps)?.flatMap((gap) => uncovered(gap, added));
  return { ...table, ...changes, ...(gaps && { gaps }), rows: [...kept, ...added].sort(byRange) };
}

/** Lines of prose and a procedure's effects are added to. Otherwise each field or slot that is named is replaced. */
export function extended(section: Section, old: unknown, changes: unknown): unknown {
  if (section === "tables") return extendTable(old as Table, changes as Partial<Table>);
  if (section === "rulings") return `${old} ${changes}`;
  if (Array.isArray(old)) return old.concat(changes);
  const [was, now] = [old, changes] as { slots?: object }[];
  // A class has slots too, but they are its spells, and are replaced whole.
  const bySlot = section === "styles" || section === "themes";
  return { ...was, ...now, ...(bySlot && { slots: { ...was?.slots, ...now?.slots } }) };
}
