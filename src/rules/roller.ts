import { inRanges, rowFor } from "../content/content.ts";
import type { Row, Table } from "../content/schema/tables.ts";
import { formulaOf } from "../dice/notation.ts";
import { type Dice, rollFormula } from "../dice/stream.ts";
import type { Roll, RollUse } from "./state/roll.ts";

const MAX_REROLLS = 200;

export type Hand = (roll: Roll) => number | undefined;

/** Dice that keep a record, so that every line can show the rolls behind it. */
export class Roller {
  /** Someone at the table may give a total in place of the dice. */
  hand: Hand | undefined;

  constructor(
    readonly dice: Dice,
    /** The lab turns this off, since nobody reads a million trial fights. */
    readonly recording = true,
    readonly rolls: Roll[] = [],
  ) {}

  /** Rolls, and returns the record so that the caller can add what it came to. */
  record(notation: string, purpose: string, use: RollUse = "ruling", by = "dm", secret = false): Roll {
    const formula = formulaOf(notation);
    const roll: Roll = { dice: notation, total: 0, purpose, by, for: use };
    if (secret) roll.secret = true;
    roll.total = (formula.kind === "number" ? undefined : this.hand?.(roll)) ?? rollFormula(this.dice, formula);
    if (this.recording && formula.kind !== "number") this.rolls.push(roll);
    return roll;
  }

  roll(notation: string, purpose: string, use?: RollUse, by?: string): number {
    return this.recording ? this.record(notation, purpose, use, by).total : rollFormula(this.dice, formulaOf(notation));
  }

  /** A chance of `needed` in `sides`. */
  chance([needed, sides]: readonly [number, number], purpose: string): boolean {
    return this.roll(`1d${sides}`, `${purpose}, ${needed} in ${sides}`) <= needed;
  }

  /** Rolls until a row comes up that is `allowed`. Returns nothing if no row is. */
  rollOn(table: Table, allowed: (row: Row, total: number) => boolean = () => true): Row | undefined {
    if (!table.rows.some((row) => allowed(row, row.from) || allowed(row, row.to))) return undefined;
    for (let attempt = 0; attempt < MAX_REROLLS; attempt++) {
      const roll = this.record(table.dice, table.name, "table");
      const row = inRanges(table.gaps, roll.total) ? undefined : rowFor(table, roll.total);
      const stands = row !== undefined && allowed(row, roll.total);
      roll.table = table.id;
      roll.label = stands ? row.label : `${row?.label ?? "No row"} (rolled again)`;
      const ruling = row?.ruling ?? table.ruling;
      if (ruling) roll.ruling = ruling;
      if (table.secret) roll.secret = true;
      if (stands) return row;
    }
    return undefined;
  }

  takeRolls(): Roll[] {
    return this.rolls.splice(0);
  }
}
