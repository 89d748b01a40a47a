import { graphemesOf, isNarrow, widthOf } from "../text.ts";

/** How a cell is drawn: three flags, and above them its colour's code, or zero for the terminal's own. */
export type Pen = number;
export const [BOLD, FAINT, REVERSE] = [1, 2, 4];
export const COLOUR_SHIFT = 3;
const FLAGS = BOLD | FAINT | REVERSE;

/** One row of the screen. The cell under the right half of a wide character is empty. */
export interface Row {
  cells: string[];
  pens: Pen[];
}

export const blankRow = (columns: number): Row => ({
  cells: new Array<string>(columns).fill(" "),
  pens: new Array<Pen>(columns).fill(0),
});

function changed(pen: Pen, code: number): Pen {
  if (code >= 30 && code <= 37) return (pen & FLAGS) | (code << COLOUR_SHIFT);
  const set = { 1: BOLD, 2: FAINT, 7: REVERSE }[code] ?? 0;
  const cleared = { 0: ~0, 22: BOLD | FAINT, 27: REVERSE, 39: ~FLAGS }[code] ?? 0;
  return (pen | set) & ~cleared;
}

const LOOKALIKES: Record<string, string> = {
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "–": "-",
  "—": "-",
  "−": "-",
  "×": "x",
};

/** The nearest ASCII, in as many columns. */
function asAscii(grapheme: string): string {
  const bare = LOOKALIKES[grapheme] ?? grapheme.normalize("NFD").charAt(0);
  return bare <= "~" ? bare : "?".repeat(widthOf(grapheme));
}

/** Puts a styled line into the columns from `left` up to `right`. Nothing but styles gets through as a control code. */
export function fill(row: Row, line: string, left: number, right: number, ascii: boolean): void {
  let [column, pen] = [left, 0];
  for (const [index, part] of line.split("\x1b").entries()) {
    const [style = "", code] = (index > 0 && /^\[(\d+)m/.exec(part)) || [];
    if (code !== undefined) pen = changed(pen, Number(code));
    let text = part.slice(style.length).replace(/\p{Cc}/gu, "?");
    if (ascii && /[^ -~]/.test(text)) text = graphemesOf(text).map(asAscii).join("");
    const narrow = isNarrow(text);
    for (const cell of narrow ? text : graphemesOf(text)) {
      const width = narrow ? 1 : widthOf(cell);
      if (column + width > right) return;
      for (let half = 0; half < width; half++, column++) {
        row.cells[column] = half === 0 ? cell : "";
        row.pens[column] = cell === " " && !(pen & REVERSE) ? 0 : pen;
      }
    }
  }
}
