import type { Size } from "../screen.ts";
import { isNarrow } from "../text.ts";
import { BOLD, blankRow, COLOUR_SHIFT, FAINT, fill, type Pen, REVERSE, type Row } from "./cells.ts";

export interface Place {
  left: number;
  top: number;
  width: number;
}

interface Stretch {
  left: number;
  width: number;
  line: string;
}

/** Yellow, cyan and green are too pale to read on white, and give way to magenta and blue. */
const ON_LIGHT: Record<number, number> = { 33: 35, 36: 34, 32: 34 };
/** Up to this many unchanged cells are cheaper to write again than to move over. */
const SHORT_GAP = 3;

const isSame = (a: readonly Stretch[], b: readonly Stretch[] | undefined): boolean =>
  a.length === b?.length &&
  a.every(({ left, width, line }, at) => left === b[at]?.left && width === b[at].width && line === b[at].line);

/** Collects a frame's blocks of lines, and works out the few bytes that turn the last frame into it. */
export class Canvas {
  /** Whether the terminal's background is light. */
  light = false;
  private next: Stretch[][] = [];
  private shown: { stretches: Stretch[]; row: Row }[] = [];
  private output = "";
  private pen: Pen = 0;
  private cursor = { column: -1, row: -1 };

  constructor(private readonly ascii: boolean) {}

  paint({ left, top, width }: Place, lines: readonly string[]): void {
    lines.forEach((line, offset) => {
      this.next[top + offset] = [...(this.next[top + offset] ?? []), { left, width, line }];
    });
  }

  /** The screen has been cleared, and its style reset. */
  forget(): void {
    this.shown = [];
    this.pen = 0;
    this.cursor = { column: -1, row: -1 };
  }

  /** Ends the frame, and returns what to send to the terminal. */
  changes({ columns, rows }: Size): string {
    this.output = "";
    for (let y = 0; y < rows; y++) {
      const stretches = this.next[y] ?? [];
      if (isSame(stretches, this.shown[y]?.stretches)) continue;
      const row = blankRow(columns);
      for (const { left, width, line } of stretches) fill(row, line, left, Math.min(columns, left + width), this.ascii);
      this.drawRow(y, row, this.shown[y]?.row ?? blankRow(columns));
      this.shown[y] = { stretches, row };
    }
    this.next = [];
    return this.output;
  }

  private drawRow(y: number, row: Row, old: Row): void {
    const { cells, pens } = row;
    const end = cells.findLastIndex((cell, x) => cell !== " " || pens[x] !== 0) + 1;
    for (let x = 0; x < cells.length; x++) {
      if (cells[x] === "" || (cells[x] === old.cells[x] && pens[x] === old.pens[x])) continue;
      this.moveTo(x, y, row);
      if (x < end) {
        this.put(row, x);
      } else {
        if (this.pen & REVERSE) this.use(0);
        this.output += "\x1b[K";
        return;
      }
    }
  }

  private moveTo(x: number, y: number, row: Row): void {
    const { column, row: line } = this.cursor;
    const gap = line === y && column >= 0 ? x - column : -1;
    const asItIs = (at: number): boolean => this.canWrite(row, at) && isNarrow(row.cells[at] || "\n");
    if (gap >= 0 && gap <= SHORT_GAP && Array.from({ length: gap }, (_, step) => column + step).every(asItIs))
      this.output += row.cells.slice(column, x).join("");
    else this.output += gap > 0 ? `\x1b[${gap}C` : `\x1b[${y + 1}${x > 0 ? `;${x + 1}` : ""}H`;
    this.cursor = { column: x, row: y };
  }

  /** Whether the pen in hand will do. A space looks the same in any but a reversed one. */
  private canWrite({ cells, pens }: Row, x: number): boolean {
    return pens[x] === this.pen || (cells[x] === " " && pens[x] === 0 && !(this.pen & REVERSE));
  }

  private put(row: Row, x: number): void {
    const cell = row.cells[x] ?? " ";
    if (!this.canWrite(row, x)) this.use(row.pens[x] ?? 0);
    this.output += cell;
    // Terminals differ over how wide the rarer characters are, so the cursor is placed afresh after one.
    this.cursor.column = isNarrow(cell) && x + 1 < row.cells.length ? x + 1 : -1;
  }

  private use(pen: Pen): void {
    const colour = pen >> COLOUR_SHIFT;
    const codes = [pen & BOLD && 1, pen & FAINT && 2, pen & REVERSE && 7, (this.light && ON_LIGHT[colour]) || colour];
    const reset = this.pen === 0 || pen === 0 ? "" : "0;";
    this.output += `\x1b[${reset}${codes.filter(Boolean).join(";")}m`;
    this.pen = pen;
  }
}
