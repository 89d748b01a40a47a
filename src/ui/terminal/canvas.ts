import type { Size } from "../kit/use-display.ts";
import { isNarrow } from "../text.ts";
import { type Abilities, type Pen, type Row, rowOf, showsOnSpace } from "./cells.ts";

/** Up to this many unchanged cells are cheaper to write again than to move over. */
const SHORT_GAP = 3;

/** Works out the few bytes that turn the last frame that Ink drew into the next. */
export class Canvas {
  private shown: { line: string; row: Row }[] = [];
  private output = "";
  private pen: Pen = "";
  private cursor = { column: -1, row: -1 };

  constructor(private readonly abilities: Abilities) {}

  /** Returns what to send to the terminal. */
  changesTo(frame: string, { columns, rows }: Size): string {
    const lines = frame.split("\n");
    this.output = "";
    for (let y = 0; y < rows; y++) {
      const [line = "", old] = [lines[y], this.shown[y]];
      if (line === old?.line) continue;
      const row = rowOf(line, columns, this.abilities);
      this.drawRow(y, row, old?.row ?? rowOf("", columns, this.abilities));
      this.shown[y] = { line, row };
    }
    return this.output;
  }

  private drawRow(y: number, row: Row, old: Row): void {
    const { cells, pens } = row;
    const end = cells.findLastIndex((cell, x) => cell !== " " || pens[x] !== "") + 1;
    for (let x = 0; x < cells.length; x++) {
      if (cells[x] === "" || (cells[x] === old.cells[x] && pens[x] === old.pens[x])) continue;
      if (x !== this.cursor.column || y !== this.cursor.row) this.moveTo(x, y, row);
      if (x < end) {
        this.put(row, x);
      } else {
        if (showsOnSpace(this.pen)) this.use("");
        this.output += "\x1b[K";
        return;
      }
    }
  }

  private moveTo(x: number, y: number, row: Row): void {
    const { column, row: line } = this.cursor;
    const gap = line === y && column >= 0 ? x - column : -1;
    const asItIs = (at: number): boolean => this.canWrite(row, at) && isNarrow(row.cells[at] || "\n");
    if (gap > 0 && gap <= SHORT_GAP && Array.from({ length: gap }, (_, step) => column + step).every(asItIs))
      this.output += row.cells.slice(column, x).join("");
    else this.output += gap > 0 ? `\x1b[${gap}C` : `\x1b[${y + 1}${x > 0 ? `;${x + 1}` : ""}H`;
    this.cursor = { column: x, row: y };
  }

  /** Whether the pen in hand will do. A space looks the same in most. */
  private canWrite({ cells, pens }: Row, x: number): boolean {
    return pens[x] === this.pen || (cells[x] === " " && pens[x] === "" && !showsOnSpace(this.pen));
  }

  private put(row: Row, x: number): void {
    const cell = row.cells[x] ?? " ";
    if (!this.canWrite(row, x)) this.use(row.pens[x] ?? "");
    this.output += cell;
    // Terminals differ over how wide the rarer characters are, so the cursor is placed afresh after one.
    this.cursor.column = isNarrow(cell) && x + 1 < row.cells.length ? x + 1 : -1;
  }

  private use(pen: Pen): void {
    this.output += `\x1b[${this.pen && pen && "0;"}${pen}m`;
    this.pen = pen;
  }
}
