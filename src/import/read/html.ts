import { Parser } from "htmlparser2";
import type { GridRow } from "../find/sections.ts";
import { atLine, checkLimit, occurrences, type Reading } from "../reading.ts";

export interface HtmlTable {
  firstLine: number;
  lastLine: number;
  /** Its caption, or else an HTML heading above it. */
  title: string;
  rows: GridRow[];
}

interface OpenTable extends HtmlTable {
  /** Cells that reach down into later rows, by column. */
  hanging: Map<number, { text: string; rowsLeft: number }>;
  cell?: { text: string; across: number; down: number };
}

const TITLE_TAG = /^(?:h[1-6]|caption)$/;
/** The sign that a site puts in a heading, to link to it. */
const PERMALINK = /^\s*(?:[¶#§🔗]|&para;|&#(?:182|x?b6);|\[?edit\]?)\s*$/iu;
const HIDDEN_TAG = /^(?:script|style)$/;
const BREAKING_TAG = /^(?:br|p|div|li)$/;

const spanOf = (attribute: string | undefined): number => Math.max(1, Number.parseInt(attribute ?? "", 10) || 1);

function fillHanging(table: OpenTable, cells: string[], reading: Reading): void {
  for (let above = table.hanging.get(cells.length); above?.rowsLeft; above = table.hanging.get(cells.length)) {
    above.rowsLeft -= 1;
    reading.spend("cells");
    reading.spend("output", above.text.length);
    cells.push(above.text);
  }
}

function closeCell(table: OpenTable, reading: Reading): void {
  const [row, cell] = [table.rows.at(-1), table.cell];
  if (!row || !cell) return;
  checkLimit("columns", row.cells.length + cell.across, atLine(row.line));
  // Only text that follows the first column is repeated below: a roll that hangs down gathers its rows into one.
  if (cell.down > 1)
    table.hanging.set(row.cells.length, { text: row.cells.length > 0 ? cell.text : "", rowsLeft: cell.down - 1 });
  row.cells.push(cell.text, ...Array<string>(cell.across - 1).fill(""));
  reading.spend("cells", cell.across);
  fillHanging(table, row.cells, reading);
  table.cell = undefined;
}

/** Every `<table>` of a page, as rows of cells. The cells keep their entities, to be decoded once with the label. */
export function htmlTables(text: string, reading: Reading): HtmlTable[] {
  if (!/<table[\s>]/i.test(text)) return [];
  checkLimit("marks", occurrences(text, "<"));
  const tables: HtmlTable[] = [];
  const open: OpenTable[] = [];
  let [depth, line, nextBreak] = [0, 1, text.indexOf("\n")];
  let [heading, within] = ["", ""];
  const lineNow = (): number => {
    for (; nextBreak >= 0 && nextBreak < parser.startIndex; nextBreak = text.indexOf("\n", nextBreak + 1)) line += 1;
    return line;
  };
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        checkLimit("nesting", ++depth, atLine(lineNow()));
        const table = open.at(-1);
        if (HIDDEN_TAG.test(tag)) within = tag;
        else if (TITLE_TAG.test(tag) && !table?.cell) [heading, within] = ["", tag];
        else if (tag === "table") {
          open.push({ firstLine: lineNow(), lastLine: lineNow(), title: heading, rows: [], hanging: new Map() });
          heading = "";
        } else if (table && tag === "tr") {
          const cells: string[] = [];
          checkLimit("rows", table.rows.push({ line: lineNow(), cells, heads: true }));
          fillHanging(table, cells, reading);
        } else if (table && (tag === "td" || tag === "th")) {
          closeCell(table, reading);
          table.cell = { text: "", across: spanOf(attributes.colspan), down: spanOf(attributes.rowspan) };
          const row = table.rows.at(-1);
          if (row && tag === "td") row.heads = false;
        } else if (table?.cell && BREAKING_TAG.test(tag)) table.cell.text += " ";
      },
      ontext(part) {
        const cell = open.at(-1)?.cell;
        if (TITLE_TAG.test(within)) heading = (heading + part.replace(PERMALINK, "")).slice(0, 200);
        else if (cell && within === "") cell.text += part;
      },
      onclosetag(tag) {
        depth -= 1;
        const table = open.at(-1);
        if (tag === within) within = "";
        if (!table) return;
        if (tag === "caption") [table.title, heading] = [heading, ""];
        if (tag === "td" || tag === "th") closeCell(table, reading);
        if (tag !== "table") return;
        open.pop();
        checkLimit("tables", tables.push({ ...table, lastLine: lineNow() }));
      },
    },
    { decodeEntities: false },
  );
  parser.end(text);
  return tables.sort((a, b) => a.firstLine - b.firstLine);
}
