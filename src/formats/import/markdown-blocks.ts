import type { GridRow } from "./grid-sections.ts";
import type { HtmlTable } from "./html.ts";
import { checkLimit, occurrences } from "./limits.ts";
import { leadingRange } from "./numbered-line.ts";
import { atLine, type Reading } from "./reading.ts";

export interface ListItem {
  line: number;
  /** Its text, from its number on if it has one. */
  text: string;
}

export type MarkdownBlock =
  | { kind: "heading" | "prose" | "id"; line: number; text: string }
  | { kind: "table"; line: number; rows: GridRow[]; title?: string }
  | { kind: "list"; line: number; items: ListItem[]; indent: number };

const BULLET = /^[-*+•] +(?:\[[ x]\] )?/;
const BLOCK_ID = /^\^([\w-]+)$/;

export const isBullet = (line: string): boolean => BULLET.test(line.trimStart());
export const isBlockId = (line: string): boolean => BLOCK_ID.test(line.trim());
export const isDivider = (line: string): boolean =>
  /^[\s>|:-]+$/.test(line) && line.includes("|") && line.includes("-");

/** Parts a row at its pipes, except those that are escaped or in a dice roller's code. */
function cellsOf(row: string, line: number, reading: Reading): string[] {
  reading.spend("cells", occurrences(row, "|") >> 1);
  const guarded = row.replace(/`dice[^`]*`|\[\[[^[\]]*\]\]/g, (code) => code.replace(/(?<!\\)\|/g, "\\|"));
  const cells = guarded.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
  checkLimit("columns", cells.length, atLine(line));
  return cells.map((cell) => cell.trim().replaceAll("\\|", "|"));
}

/** Empties the front matter, keeping the line numbers. */
export function withoutFrontMatter(text: string): string {
  const end = /^\s*---\n[\w-]+:/.test(text.slice(0, 200)) ? text.indexOf("\n---", text.indexOf("---")) : -1;
  return end < 0 ? text : "\n".repeat(occurrences(text.slice(0, end + 1), "\n")) + text.slice(end + 4);
}

/** Parts a note into headings, prose, tables, lists and block ids. */
export function markdownBlocks(text: string, html: HtmlTable[], reading: Reading): MarkdownBlock[] {
  const lines = text.split("\n");
  const blocks: MarkdownBlock[] = [];
  const unquoted = (index: number) => (lines[index] ?? "").replace(/^ {0,3}(?:> ?){1,9}(?![\d=])/, "");
  let [nextHtml, htmlEnd, lastFilled] = [0, 0, -1];
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    for (let table = html[nextHtml]; table && table.firstLine <= line; table = html[++nextHtml]) {
      blocks.push({ kind: "table", line, rows: table.rows, title: table.title });
      htmlEnd = Math.max(htmlEnd, table.lastLine);
    }
    const raw = unquoted(index);
    const content = raw.trim();
    if (line <= htmlEnd || content === "" || isDivider(content) || /^(?:```|~~~|[-*_= ]{3,}$)/.test(content)) continue;
    const touches = lastFilled === index - 1;
    lastFilled = isDivider(unquoted(index + 1)) ? index + 1 : index;
    const last = blocks.at(-1);
    const heads = isDivider(unquoted(index + 1)) && content.includes("|");
    const continuesTable =
      last?.kind === "table" &&
      last.title === undefined &&
      !heads &&
      (touches ? content.includes("|") : content.startsWith("|"));
    if (heads || continuesTable || content.startsWith("|")) {
      checkLimit("textLength", content.length, atLine(line));
      const row = { line, cells: cellsOf(content, line, reading), heads };
      if (continuesTable) checkLimit("rows", last.rows.push(row));
      else blocks.push({ kind: "table", line, rows: [row] });
    } else if (isBlockId(content)) blocks.push({ kind: "id", line, text: content.slice(1) });
    else if (/^#{1,6} /.test(content)) blocks.push({ kind: "heading", line, text: content.replace(/^#+ /, "") });
    else {
      const indent = raw.length - raw.trimStart().length;
      const isItem = isBullet(content) || leadingRange(content) !== undefined;
      const [, body = content, id] = /^(.*) \^([\w-]+)$/.exec(content) ?? [];
      const item = { line, text: body.replace(BULLET, "") };
      const above = last?.kind === "list" ? last.items.at(-1) : undefined;
      if (last?.kind === "list" && isItem && indent <= last.indent + 1) checkLimit("rows", last.items.push(item));
      else if (above && (touches || indent > 1)) above.text += `${isItem ? ";" : ""} ${item.text}`;
      else if (isItem) blocks.push({ kind: "list", line, items: [item], indent });
      else blocks.push({ kind: "prose", line, text: content });
      if (id) blocks.push({ kind: "id", line, text: id });
    }
  }
  return blocks;
}
