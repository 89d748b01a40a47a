import type { AnsiCode } from "@alcalzone/ansi-tokenize";
import { inAscii } from "../../base/ascii.ts";
import { remembering, widthOf } from "../text.ts";
import { styledCharsFromTokens, tokenize } from "./styled-text.ts";

/** What a terminal can show. Frames are fitted to it here, so that no component has to know. */
export interface Abilities {
  ascii: boolean;
  colour: boolean;
  /** Whether its background is light, if that is known. */
  light?: boolean;
}

/** How a cell is drawn: its style's codes, such as `1;36`. */
export type Pen = string;

/** One row of the screen. The cell under the right half of a wide character is empty. */
export interface Row {
  cells: string[];
  pens: Pen[];
}

/** Yellow, cyan and green are too pale to read on white, and give way to magenta and blue. */
const ON_LIGHT: Record<string, string> = { 33: "35", 36: "34", 32: "34" };
const COLOUR = /^([349]|10)\d/;

/** Reversing, lines and backgrounds do. */
export const showsOnSpace = remembering((pen: Pen) => /\b([479]|53|4\d|10\d)\b/.test(pen));

function penOf(styles: readonly AnsiCode[], { colour, light }: Abilities): Pen {
  const codes = styles.flatMap(({ code }) => /^.\[([\d;]+)m$/.exec(code)?.[1] ?? []);
  return codes
    .filter((code) => colour || !COLOUR.test(code))
    .map((code) => (light && ON_LIGHT[code]) || code)
    .join(";");
}

/** The nearest ASCII, if it fits in as many columns. */
function asAscii(character: string, width: number): string {
  const nearest = character === "…" ? "~" : inAscii(character);
  return nearest.length === 1 && width === 1 ? nearest : "?".repeat(width);
}

/** One line of a frame. Nothing but styles gets through as a control code. */
export function rowOf(line: string, columns: number, abilities: Abilities): Row {
  const row: Row = { cells: new Array(columns).fill(" "), pens: new Array(columns).fill("") };
  let [column, pen, spacePen] = [0, "", ""];
  let styled: AnsiCode[] | undefined;
  for (const { value, styles } of styledCharsFromTokens(tokenize(line))) {
    if (styles !== styled) {
      [styled, pen] = [styles, penOf(styles, abilities)];
      spacePen = showsOnSpace(pen) ? pen : "";
    }
    const plain = value >= " " && value <= "~" && value.length === 1;
    const character = plain || !/\p{Cc}/u.test(value) ? value : "?";
    const width = plain ? 1 : widthOf(character);
    if (column + width > columns) break;
    const cells = abilities.ascii && !plain ? asAscii(character, width) : [character];
    for (let half = 0; half < width; half++, column++) {
      row.cells[column] = cells[half] ?? "";
      row.pens[column] = character === " " ? spacePen : pen;
    }
  }
  return row;
}
