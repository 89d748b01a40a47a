import type { Draft } from "./draft.ts";
import { readGrid, type Surroundings } from "./grid.ts";
import { htmlTables } from "./html.ts";
import { readLabel } from "./label.ts";
import { checkLimit } from "./limits.ts";
import { type ListItem, markdownBlocks } from "./markdown-blocks.ts";
import { plainText } from "./markup.ts";
import { diceMentioned, tidyDice, titleWithoutDice } from "./named-dice.ts";
import { leadingRange } from "./numbered-line.ts";
import { equalRows, numberedRows } from "./numbering.ts";
import { atLine, quote, type Reading } from "./reading.ts";

/** A short line all in bold, or one that begins "Table", is a caption. */
const CAPTION = /^(?:\*\*[^*]{1,80}\*\*:?|__[^_]{1,80}__:?|Table[: -].{1,80})$/;
const TAG = /^(?:category|kind|type|tags?|source): /i;
const LONGEST_INTRODUCTION = 1_000;
const MOST_LISTS_NAMED = 12;

/** The items' own numbers, unless they are mere counts, as in "3 rats" and "2 bats". */
function numbersOf(items: ListItem[], reading: Reading) {
  const leads = items.flatMap(({ text }) => leadingRange(text) ?? []);
  if (leads.length < items.length) return undefined;
  // Markdown counts for itself when every item is written "1.".
  if (!reading.options.weights && leads.every(({ number, marker }) => number === "1" && marker !== "")) {
    return leads.map((lead, index) => ({ ...lead, number: String(index + 1) }));
  }
  const counted = leads.every(({ number }, index) => Number(number) === Number(leads[0]?.number) + index);
  const marked = leads.some(({ number, marker }) => marker !== "" || /\D/.test(number));
  return counted || marked || reading.options.weights ? leads : undefined;
}

function listDraft(
  items: ListItem[],
  { title = "", fallbackName, introduction }: Surroundings,
  reading: Reading,
): Draft {
  reading.spend("rows", items.length);
  const leads = numbersOf(items, reading);
  const entries = items.map(({ line, text }, index) => ({
    place: atLine(line),
    number: leads?.[index]?.number ?? "",
    label: readLabel(leads?.[index]?.text ?? text, atLine(line), reading),
  }));
  const [dice] = diceMentioned(title);
  return {
    name: titleWithoutDice(title) || fallbackName || reading.options.stem,
    place: entries[0]?.place ?? "",
    dice,
    hints: diceMentioned(introduction ?? ""),
    rows: leads ? numberedRows(entries, { dice }, reading) : equalRows(entries, reading),
  };
}

/** Whether a list among tables is one too: it has ranges, or follows dice that suit it. */
function isMeantForRolling(items: ListItem[], { title, introduction }: Surroundings): boolean {
  const dice = diceMentioned(`${title} ${introduction}`).map(tidyDice);
  const leads = items.map(({ text }) => leadingRange(text));
  if (items.length < 2) return false;
  if (dice.includes(`1d${items.length}`)) return true;
  return leads.every(Boolean) && (dice.length > 0 || leads.some((lead) => /\d\D+\d/.test(lead?.number ?? "")));
}

/** Reads the tables and lists of a Markdown note or an HTML page. */
export function readMarkdown(text: string, reading: Reading): Draft[] {
  const blocks = markdownBlocks(text, htmlTables(text, reading), reading);
  const hasTables = blocks.some(({ kind }) => kind === "table");
  const drafts: Draft[] = [];
  const proseLists: number[] = [];
  const noteNames = ["", reading.options.stem];
  let [heading, title, introduction] = ["", "", ""];
  for (const [index, block] of blocks.entries()) {
    if (block.kind !== "table" && block.kind !== "list") {
      const start = block.text.slice(0, LONGEST_INTRODUCTION);
      // A heading such as "Kind: Oracle" right under another is a tag on it.
      if (block.kind === "heading" && blocks[index - 1]?.kind === "heading" && TAG.test(start)) continue;
      if (block.kind === "heading") [heading, title, introduction] = [start, start, ""];
      else if (block.kind === "prose")
        [title, introduction] = CAPTION.test(start) ? [start, introduction] : [title, start];
      if (block.kind === "heading" && noteNames.length === 2) noteNames.push(plainText(start));
      const follows = blocks[index - 1];
      if (
        follows?.kind === "table" &&
        block.kind === "prose" &&
        block.line === (follows.rows.at(-1)?.line ?? 0) + 1 &&
        !start.startsWith("<")
      ) {
        reading.warn(atLine(block.line), `${quote(start)} touches a table but is not a row of it, and is left out.`);
      }
      continue;
    }
    const next = blocks[index + 1];
    const id = next?.kind === "id" ? next.text : undefined;
    const around = {
      title: plainText((block.kind === "table" && block.title) || title),
      fallbackName: id ?? plainText(heading),
      introduction: plainText(introduction),
    };
    if (
      block.kind === "list" &&
      !id &&
      (hasTables || block.items.length < 2) &&
      !isMeantForRolling(block.items, around)
    ) {
      checkLimit("tables", proseLists.push(block.line));
      continue;
    }
    const found =
      block.kind === "table" ? readGrid(block.rows, around, reading) : [listDraft(block.items, around, reading)];
    if (id && found[0]) found[0].keys = noteNames.map((note) => `${note}^${id}`);
    checkLimit("tables", drafts.push(...found));
    [title, introduction] = ["", ""];
  }
  const [first, ...more] = proseLists;
  if (first !== undefined) {
    const others =
      more.length > 0
        ? ` So are those at lines ${more.slice(0, MOST_LISTS_NAMED).join(", ")}${more.length > MOST_LISTS_NAMED ? ` and ${more.length - MOST_LISTS_NAMED} more` : ""}.`
        : "";
    reading.warn(
      atLine(first),
      `this list names no dice, so it is taken for prose and left out.${others} To import a list, put its dice on the line above.`,
    );
  }
  return drafts;
}
