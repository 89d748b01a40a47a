import { leadingRange } from "../cells/ranges.ts";
import type { GridRow } from "../find/sections.ts";
import { atLine, checkLimit, occurrences, type Reading } from "../reading.ts";
import type { HtmlTable } from "./html.ts";
import { isHeading } from "./pasted/lines.ts";

export interface ListItem {
  line: number;
  /** Its text, from its number on if it has one. */
  text: string;
  /** The numbered items indented under it. */
  inner: ListItem[];
}

export type MarkdownBlock =
  | { kind: "heading" | "prose" | "id"; line: number; text: string }
  | { kind: "table"; line: number; rows: GridRow[]; title?: string }
  | { kind: "list"; line: number; items: ListItem[]; indent: number };

const BULLET = /^[-*+•] +(?:\[[ x]\] )?/;
const BLOCK_ID = /^\^([\w-]+)$/;
const QUOTE_MARKS = /^ {0,3}(?:> ?){1,9}(?![\d=])/;
const FENCE_OR_RULE = /^(?:```|~~~|[-*_= ]{3,}$)/;

export const isBullet = (line: string): boolean => BULLET.test(line.trimStart());
const isBlockId = (line: string): boolean => BLOCK_ID.test(line.trim());
export const endsBlock = (line: string): boolean => /(?:^| )\^[a-z][\w-]*\s*$/i.test(line) || isBlockId(line);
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

interface NoteLine {
  line: number;
  content: string;
  indent: number;
  /** No empty line parts it from the one above. */
  touches: boolean;
  /** It has pipes, and a divider under it. */
  heads: boolean;
}

/** The rows of the pipe table that a line carries on, if it does. */
function rowsContinued(last: MarkdownBlock | undefined, { content, touches, heads }: NoteLine): GridRow[] | undefined {
  if (last?.kind !== "table" || last.title !== undefined || heads) return undefined;
  return (touches ? content.includes("|") : content.startsWith("|")) ? last.rows : undefined;
}

/** Takes the run of plain lines that a block id ends, which Obsidian rolls among, and gives them back as a list. */
function linesAsList(blocks: MarkdownBlock[]): MarkdownBlock[] {
  const start = blocks.findLastIndex(
    ({ kind, line }, at) => kind !== "prose" || line + 1 !== (blocks[at + 1]?.line ?? line + 1),
  );
  if (blocks.length - start <= 2) return [];
  const items = blocks
    .splice(start + 1)
    .flatMap((block) => ("text" in block ? { line: block.line, text: block.text, inner: [] } : []));
  return [{ kind: "list", line: items[0]?.line ?? 1, items, indent: 0 }];
}

/** Adds a list item, more of the item above, or prose. Any of them may end in a block id. */
function addText(blocks: MarkdownBlock[], { line, content, indent, touches }: NoteLine): void {
  const last = blocks.at(-1);
  const list = last?.kind === "list" ? last : undefined;
  const above = list?.items.at(-1);
  const isItem = isBullet(content) || leadingRange(content) !== undefined;
  const [, body = content, id] = /^(.*) \^([\w-]+)$/.exec(content) ?? [];
  const item = { line, text: body.replace(BULLET, ""), inner: [] };
  if (list && isItem && indent <= list.indent + 1) checkLimit("rows", list.items.push(item));
  else if (above && isItem && !isBullet(content)) checkLimit("rows", above.inner.push(item));
  else if (above && (touches || indent > 1)) above.text += `${isItem ? ";" : ""} ${item.text}`;
  else if (isItem) blocks.push({ kind: "list", line, items: [item], indent });
  else blocks.push({ kind: "prose", line, text: body });
  if (id) blocks.push(...linesAsList(blocks), { kind: "id", line, text: id });
}

function addLine(blocks: MarkdownBlock[], noteLine: NoteLine, reading: Reading): void {
  const { line, content, heads } = noteLine;
  const rows = rowsContinued(blocks.at(-1), noteLine);
  if (rows || heads || content.startsWith("|")) {
    checkLimit("textLength", content.length, atLine(line));
    const row = { line, cells: cellsOf(content, line, reading), heads };
    if (rows) checkLimit("rows", rows.push(row));
    else blocks.push({ kind: "table", line, rows: [row] });
  } else if (isBlockId(content)) blocks.push(...linesAsList(blocks), { kind: "id", line, text: content.slice(1) });
  else if (isHeading(content)) blocks.push({ kind: "heading", line, text: content.replace(/^#+ /, "") });
  else addText(blocks, noteLine);
}

/**
 * Parts a note into headings, prose, tables, lists and block ids. It goes by lines, because a CommonMark parser would
 * drop the cells that a header lacks, and see no list in "1-3 Bats" and no table without a divider.
 */
export function markdownBlocks(text: string, html: HtmlTable[], reading: Reading): MarkdownBlock[] {
  const lines = text.split("\n").map((line) => line.replace(QUOTE_MARKS, ""));
  const blocks: MarkdownBlock[] = [];
  let [nextHtml, htmlEnd, lastFilled] = [0, 0, -1];
  for (const [index, raw] of lines.entries()) {
    const line = index + 1;
    for (let table = html[nextHtml]; table && table.firstLine <= line; table = html[++nextHtml]) {
      blocks.push({ kind: "table", line, rows: table.rows, title: table.title });
      htmlEnd = Math.max(htmlEnd, table.lastLine);
    }
    const content = raw.trim();
    if (line <= htmlEnd || content === "" || isDivider(content) || FENCE_OR_RULE.test(content)) continue;
    const ruled = isDivider(lines[index + 1] ?? "");
    const indent = raw.length - raw.trimStart().length;
    const touches = lastFilled === index - 1;
    addLine(blocks, { line, content, indent, touches, heads: ruled && content.includes("|") }, reading);
    lastFilled = ruled ? index + 1 : index;
  }
  return blocks;
}
