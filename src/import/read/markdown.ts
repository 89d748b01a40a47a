import { diceMentioned, tidyDice, titleWithoutDice } from "../cells/dice.ts";
import { joinLabels, referenceTo } from "../cells/label.ts";
import { plainText } from "../cells/markup.ts";
import { leadingRange, type NumberedLine } from "../cells/ranges.ts";
import type { Draft } from "../draft.ts";
import { readGrid, type Surroundings } from "../find/grid.ts";
import { entryOf, equalRows, numberedRows } from "../find/numbering.ts";
import { atLine, checkLimit, quote, type Reading } from "../reading.ts";
import { htmlTables } from "./html.ts";
import { type ListItem, type MarkdownBlock, markdownBlocks } from "./markdown-blocks.ts";

/** A short line all in bold, or one that begins "Table", is a caption. */
const CAPTION = /^(?:\*\*[^*]{1,80}\*\*:?|__[^_]{1,80}__:?|Table[: -].{1,80})$/;
const TAG = /^(?:category|kind|type|tags?|source): /i;
const LONGEST_INTRODUCTION = 1_000;
const MOST_LISTS_NAMED = 12;

/** The items' own numbers, unless they are mere counts, as in "3 rats" and "2 bats". */
function numbersOf(items: ListItem[], reading: Reading): NumberedLine[] | undefined {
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

/** A list's table, and then one for each list that is indented under a row, which that row rolls on. */
function listDrafts(items: ListItem[], around: Surroundings, reading: Reading): Draft[] {
  const { title = "", fallbackName, introduction } = around;
  reading.spend("rows", items.length);
  const leads = numbersOf(items, reading);
  const innerDrafts: Draft[] = [];
  const entries = items.map(({ line, text: whole, inner }, index) => {
    const { number = "", text = whole } = leads?.[index] ?? {};
    if (inner.length === 0) return entryOf(line, number, text, reading);
    const key = atLine(line);
    innerDrafts.push(
      ...listDrafts(inner, { title: plainText(text) }, reading).map((draft) => ({ ...draft, keys: [key] })),
    );
    const entry = entryOf(line, number, titleWithoutDice(text), reading);
    return { ...entry, label: joinLabels([entry.label, [referenceTo(key, "")]], ": ") };
  });
  const [dice] = diceMentioned(title);
  const outer = {
    name: titleWithoutDice(title) || fallbackName || reading.options.stem,
    place: entries[0]?.place ?? "",
    dice,
    hints: diceMentioned(introduction ?? ""),
    rows: leads ? numberedRows(entries, { dice }, reading) : equalRows(entries, reading),
  };
  return [outer, ...innerDrafts];
}

/** Whether a list among tables is one too: it has ranges, or follows dice that suit it. */
function isMeantForRolling(items: ListItem[], { title, introduction }: Surroundings): boolean {
  const dice = diceMentioned(`${title} ${introduction}`).map(tidyDice);
  const leads = items.map(({ text }) => leadingRange(text));
  if (items.length < 2) return false;
  if (dice.includes(`1d${items.length}`)) return true;
  return leads.every(Boolean) && (dice.length > 0 || leads.some((lead) => /\d\D+\d/.test(lead?.number ?? "")));
}

/** What a note has said so far, which names and introduces its next table. */
class Preface {
  /** The names that a link may give the note besides its file's: its first heading, if it has one. */
  readonly noteTitles: string[] = [];
  private heading = "";
  private title = "";
  private introduction = "";

  addHeading(text: string, previous: MarkdownBlock | undefined): void {
    // A heading such as "Kind: Oracle" right under another is a tag on it.
    if (previous?.kind === "heading" && TAG.test(text)) return;
    this.heading = this.title = text.slice(0, LONGEST_INTRODUCTION);
    this.introduction = "";
    if (this.noteTitles.length === 0) this.noteTitles.push(plainText(this.heading));
  }

  addProse(text: string): void {
    const start = text.slice(0, LONGEST_INTRODUCTION);
    if (CAPTION.test(start)) this.title = start;
    else this.introduction = start;
  }

  surroundings(caption: string | undefined, id: string | undefined): Surroundings {
    return {
      title: plainText(caption || this.title),
      fallbackName: id ?? plainText(this.heading),
      introduction: plainText(this.introduction),
    };
  }

  /** A title and an introduction serve one table. */
  useUp(): void {
    this.title = this.introduction = "";
  }
}

function warnIfStrayRow(line: number, text: string, previous: MarkdownBlock | undefined, reading: Reading): void {
  const touchesTable = previous?.kind === "table" && line === (previous.rows.at(-1)?.line ?? 0) + 1;
  if (touchesTable && !text.startsWith("<"))
    reading.warn(atLine(line), `${quote(text)} touches a table but is not a row of it, and is left out.`);
}

function warnOfProseLists([first, ...more]: number[], reading: Reading): void {
  if (first === undefined) return;
  const unnamed = more.length > MOST_LISTS_NAMED ? ` and ${more.length - MOST_LISTS_NAMED} more` : "";
  const others =
    more.length > 0 ? ` So are those at lines ${more.slice(0, MOST_LISTS_NAMED).join(", ")}${unnamed}.` : "";
  reading.warn(
    atLine(first),
    `this list names no dice, so it is taken for prose and left out.${others} To import a list, put its dice on the line above.`,
  );
}

/** Reads the tables and lists of a Markdown note or an HTML page. */
export function readMarkdown(text: string, reading: Reading): Draft[] {
  const blocks = markdownBlocks(text, htmlTables(text, reading), reading);
  const hasTables = blocks.some(({ kind }) => kind === "table");
  const isProse = (items: ListItem[], around: Surroundings): boolean =>
    (hasTables || items.length < 2) && !isMeantForRolling(items, around);
  const preface = new Preface();
  const drafts: Draft[] = [];
  const proseLists: number[] = [];
  for (const [index, block] of blocks.entries()) {
    const [previous, next] = [blocks[index - 1], blocks[index + 1]];
    if (block.kind === "heading") preface.addHeading(block.text, previous);
    if (block.kind === "prose") {
      preface.addProse(block.text);
      warnIfStrayRow(block.line, block.text, previous, reading);
    }
    if (block.kind !== "table" && block.kind !== "list") continue;

    const id = next?.kind === "id" ? next.text : undefined;
    const around = preface.surroundings(block.kind === "table" ? block.title : undefined, id);
    if (block.kind === "list" && !id && isProse(block.items, around)) {
      checkLimit("tables", proseLists.push(block.line));
      continue;
    }
    const found = reading.eachTable([block], (source) =>
      source.kind === "table" ? readGrid(source.rows, around, reading) : listDrafts(source.items, around, reading),
    );
    if (id && found[0])
      found[0].keys = ["", reading.options.stem, ...preface.noteTitles].map((note) => `${note}^${id}`);
    checkLimit("tables", drafts.push(...found));
    preface.useUp();
  }
  warnOfProseLists(proseLists, reading);
  return drafts;
}
