import { checkLimit } from "../../limits.ts";
import { atLine, quote, type Reading } from "../../reading.ts";
import {
  type Count,
  countOn,
  isNumberedTitle,
  isRow,
  isWeightList,
  leavesRowBlank,
  readsAsWrapped,
  restarts,
} from "./count.ts";
import { headsTable, isNumbered, type Line, leaveOut, type Numbered } from "./lines.ts";

export interface TextRow {
  line: number;
  number: string;
  text: string;
}

/** A table's rows, and the lines above them. */
export interface Block {
  above: Line[];
  rows: TextRow[];
}

/** How many numbered lines ahead to look for the count to carry on. */
const LOOKAHEAD = 3;
const PAGE_NUMBER = /^(?:page )?\d+$/i;

/** Takes lines in order. Those that are not rows are held until the next row shows where they belong. */
class LineSorter {
  private readonly blocks: Block[] = [];
  private readonly held: Line[] = [];
  private holdsHeading = false;
  private count: Count | undefined;

  constructor(
    private readonly everyNumberIsRow: boolean,
    private readonly reading: Reading,
  ) {}

  private get rows(): TextRow[] {
    return this.blocks.at(-1)?.rows ?? [];
  }

  /** `ahead` is the next few numbered lines. */
  add(line: Line, ahead: Numbered[]): void {
    const { count } = this;
    const row = this.rows.at(-1);
    if (count && row?.text === "" && !(isNumbered(line) && leavesRowBlank(line, count, ahead))) row.text = line.text;
    else if (!isNumbered(line)) this.hold(line);
    else if (this.beginsTable(line, ahead)) this.beginTable(line);
    else if (count && (this.everyNumberIsRow || isRow(line, count, ahead))) this.continueTable(line, count);
    else this.hold(line);
  }

  finish(): Block[] {
    for (const line of this.endTable()) leaveOut(line, this.reading);
    return this.blocks;
  }

  private hold(line: Line): void {
    this.held.push(line);
    this.holdsHeading ||= headsTable(line);
  }

  private release(): Line[] {
    this.holdsHeading = false;
    return this.held.splice(0);
  }

  private beginsTable(line: Numbered, ahead: Numbered[]): boolean {
    if (!this.count) return this.everyNumberIsRow || !isNumberedTitle(line, ahead);
    const apart = line.afterBlank || this.held.length > 0 || this.rows.length > 2;
    return !this.everyNumberIsRow && restarts(line, this.count, ahead, { headed: this.holdsHeading, apart });
  }

  private beginTable(line: Numbered): void {
    checkLimit("tables", this.blocks.push({ above: this.endTable(), rows: [] }));
    this.addRow(line, undefined);
  }

  private continueTable(line: Numbered, count: Count): void {
    this.joinToLastRow(this.release());
    if (!this.everyNumberIsRow && readsAsWrapped(line, count)) {
      const advice = "If it ends the row above, join the two lines.";
      this.reading.warn(atLine(line.line), `${quote(line.text)} is read as a row. ${advice}`);
    }
    this.addRow(line, count);
  }

  private addRow(line: Numbered, count: Count | undefined): void {
    this.rows.push({ line: line.line, number: line.lead.number, text: line.lead.text });
    this.count = countOn(count, line, this.count?.end);
  }

  /** The last row keeps the held lines that touch it, and the rest are returned. */
  private endTable(): Line[] {
    const held = this.release();
    if (this.rows.length === 0) return held;
    const apart = held.findIndex((line) => line.afterBlank || headsTable(line));
    this.joinToLastRow(held.splice(0, apart < 0 ? held.length : apart));
    return held;
  }

  private joinToLastRow(wrapped: Line[]): void {
    const row = this.rows.at(-1);
    for (const line of wrapped) {
      if (!row || headsTable(line) || PAGE_NUMBER.test(line.text)) {
        leaveOut(line, this.reading);
        continue;
      }
      this.reading.warn(atLine(line.line), `${quote(line.text)} is read as more of row ${row.number}.`);
      row.text += ` ${line.text}`;
      checkLimit("textLength", row.text.length, atLine(row.line));
    }
  }
}

/** Sorts lines into rows, the wrapped ends of rows, and what stands between tables. */
export function blocksOf(lines: Line[], reading: Reading): Block[] {
  const numbered = lines.filter(isNumbered);
  const sorter = new LineSorter(reading.options.weights || isWeightList(lines), reading);
  let seen = 0;
  for (const line of lines) {
    if (isNumbered(line)) seen += 1;
    sorter.add(line, numbered.slice(seen, seen + LOOKAHEAD));
  }
  return sorter.finish();
}
