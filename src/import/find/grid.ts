import { diceMentioned, headerDice, titleWithoutDice } from "../cells/dice.ts";
import { joinLabels, keyOf, readLabel } from "../cells/label.ts";
import { isRollCell, readSpans } from "../cells/ranges.ts";
import type { Draft, Label } from "../draft.ts";
import { atLine, quote, type Reading } from "../reading.ts";
import {
  type ColumnGroup,
  findColumns,
  isGenericHeader,
  isNoRoll,
  isRollHeader,
  isWeightHeader,
  ROLL_PER_COLUMN,
} from "./columns.ts";
import { equalRows, type NumberedEntry, numberedRows, warnOfUnknownHeader } from "./numbering.ts";
import { filledCells, type GridRow, isInstruction, type ReadRow, type Section, sectionsOf } from "./sections.ts";

/** What the page around a grid says of it. */
export interface Surroundings {
  title?: string;
  /** The name to use if neither the title nor the header gives one. */
  fallbackName?: string;
  introduction?: string;
}

/** Obsidian's name for a pick among all of a table's cells. */
const ANY_CELL = "xy";

/** Reads one section of a grid. CSV, Markdown and HTML tables all come through here. */
class SectionReader {
  private readonly header: string[];
  private readonly place: string;
  private readonly title: string;
  private readonly introduction: string;
  private made = 0;

  constructor(
    private readonly section: Section,
    private readonly around: Surroundings,
    private readonly reading: Reading,
  ) {
    const [titleRow, ...notes] = section.titles;
    const title = titleRow ? filledCells(titleRow).join(" ") : (around.title ?? "");
    this.header = section.header?.plain ?? [];
    this.place = atLine((section.header ?? section.body[0] ?? titleRow)?.line ?? 1);
    this.title = ROLL_PER_COLUMN.test(title) ? "" : titleWithoutDice(title);
    this.introduction = [title, ...notes.slice(0, 5).flatMap(filledCells), around.introduction].join(" ");
    for (const note of notes) if (!isInstruction(note)) this.leaveOut(note);
  }

  drafts(): Draft[] {
    const { groups, filled } = findColumns(
      this.header,
      this.section.body.map(({ plain }) => plain),
    );
    const [first] = groups;
    // A lone column of numbers is a list of amounts, unless the header promised text beside it.
    const isList = filled.length === 1 && this.header.filter(Boolean).length < 2;
    if (!first || isList) return this.tablesOf([{ roll: -1, texts: filled }]);
    // Halves printed side by side are one table. Columns that each begin the count again are several.
    const starts = groups.map(({ roll }) =>
      this.section.body.map(({ plain }) => readSpans(plain[roll] ?? "")?.[0]?.from).find((from) => from !== undefined),
    );
    const dice = new Set(groups.flatMap(({ roll }) => headerDice(this.header[roll] ?? "")?.toLowerCase() ?? []));
    if (new Set(starts).size === groups.length && dice.size <= 1) return this.tablesOf(groups);
    return groups.flatMap((group) => {
      const sharesText = groups.some((other) => other !== group && other.texts[0] === group.texts[0]);
      return this.tablesOf([group], this.header[sharesText ? group.roll : (group.texts[0] ?? 0)]);
    });
  }

  private tablesOf(halves: ColumnGroup[], subtitle?: string): Draft[] {
    const headers = (halves[0]?.texts ?? []).map((column) => this.header[column] ?? "");
    const columnTable = (index: number) =>
      this.draftOf(
        halves.map((half) => ({ ...half, texts: half.texts.slice(index, index + 1) })),
        headers[index] || `Column ${index + 1}`,
      );
    if (headers.length > 1 && ROLL_PER_COLUMN.test(this.introduction))
      return headers.map((_, index) => columnTable(index));
    if (headers.length > 1) {
      this.reading.warn(
        this.place,
        `${headers.length} columns of text are joined into one result a row. For a table of each, write "Roll for each column" on a line above.`,
      );
    }
    const whole = this.draftOf(halves, subtitle);
    whole.column = (wanted) => {
      const index = headers.map(keyOf).indexOf(wanted);
      if (index >= 0) return headers.length > 1 ? columnTable(index) : whole;
      return wanted === ANY_CELL ? this.everyCell(whole, halves[0]?.texts ?? []) : undefined;
    };
    return [whole];
  }

  private everyCell({ name, place }: Draft, texts: number[]): Draft {
    this.reading.spend("rows", this.section.body.length * texts.length);
    const cells = this.section.body.flatMap((row) =>
      texts.map((column) => ({ place: atLine(row.line), label: this.labelOf(row, [column]) })),
    );
    return {
      name: `${name}: any cell`,
      place,
      rows: equalRows(
        cells.filter(({ label }) => label.length > 0),
        this.reading,
      ),
    };
  }

  private draftOf(halves: ColumnGroup[], subtitle?: string): Draft {
    const { roll = -1, texts = [] } = halves[0] ?? {};
    const rollHeader = this.header[Math.max(roll, 0)] ?? "";
    const dice = roll < 0 ? headerDice(rollHeader) : (headerDice(rollHeader) ?? diceMentioned(rollHeader)[0]);
    const subject = titleWithoutDice(this.header[texts[0] ?? 0] ?? "");
    const ownName = isGenericHeader(subject) || isRollHeader(subject) ? "" : subject;
    const name =
      [this.title, subtitle].filter(Boolean).join(": ") ||
      ownName ||
      this.around.fallbackName ||
      this.reading.options.stem;
    // The first table's rows were counted with the grid's.
    if (this.made++ > 0) this.reading.spend("rows", this.section.body.length);
    const entries = halves.flatMap((half) => this.entriesOf(half, halves.length > 1));
    if (roll < 0 && !this.section.header) warnOfUnknownHeader(entries, this.reading);
    const weights = isWeightHeader(rollHeader) && !entries.some(({ number }) => /\d[^\d.,]+\d/.test(number));
    const rows = roll < 0 ? equalRows(entries, this.reading) : numberedRows(entries, { dice, weights }, this.reading);
    return { name, place: this.place, dice, hints: diceMentioned(this.introduction), rows };
  }

  private entriesOf({ roll, upTo, texts }: ColumnGroup, isHalf: boolean): NumberedEntry[] {
    this.reading.spend("cells", this.section.body.length * texts.length);
    return this.section.body.flatMap((row) => {
      const place = atLine(row.line);
      const low = row.plain[roll] ?? "";
      const high = row.plain[upTo ?? -1];
      const label = this.labelOf(row, texts);
      if (label.length === 0 && (low === "" || (isHalf && isNoRoll(low)))) return [];
      // Where columns of rolls share their text, a dash says that this one never gives the row.
      if (low !== "" && isNoRoll(low) && row.plain.some(isRollCell)) return [];
      // A footnote or a total is no row, but a mistyped range is, and must stop the import.
      const isNote = low !== "" && !isRollCell(low) && (label.length === 0 || !/\d/.test(low));
      if (!isNote && !(roll > 0 && /^(?:sum|total)$/i.test(row.plain[0] ?? "")))
        return [{ place, number: high ? `${low} to ${high}` : low, label }];
      this.leaveOut(row);
      return [];
    });
  }

  private labelOf(row: ReadRow, texts: number[]): Label {
    const labels = texts.map((column, index) => {
      const label = readLabel(row.cells[column] ?? "", atLine(row.line), this.reading);
      const header = this.header[column];
      // A bare number, or one cell of many, means little without its header.
      const headed =
        index > 0 && header && label.length > 0 && (texts.length > 2 || isRollCell(row.plain[column] ?? ""));
      return headed ? [`${header}: `, ...label] : label;
    });
    const pair = texts.length === 2 && !(this.header[texts[1] ?? 0] && isRollCell(row.plain[texts[1] ?? 0] ?? ""));
    return joinLabels(labels, pair ? ": " : "; ");
  }

  private leaveOut(row: ReadRow): void {
    this.reading.warn(atLine(row.line), `${quote(filledCells(row).join(" "))} has no roll, and is left out.`);
  }
}

export function readGrid(grid: GridRow[], around: Surroundings, reading: Reading): Draft[] {
  return reading.eachTable(sectionsOf(grid, reading).entries(), ([index, section]) =>
    new SectionReader(section, index === 0 ? around : { fallbackName: around.title }, reading).drafts(),
  );
}
