import { best } from "../../../base/lists.ts";
import type { JournalLine } from "../../../store/journal.ts";
import type { Size } from "../../kit/use-display.ts";
import { pad, widthOf, wrapAll } from "../../text.ts";
import { paint } from "../../theme.ts";

type Written = JournalLine & { entry: NonNullable<JournalLine["entry"]> };

const isWritten = (line: JournalLine): line is Written => line.entry !== undefined;
const GAP = 3;
/** A line with less weight than this is not worth the DM's breath. */
const WORTH_SAYING = 2;
const WORTH_RECALLING = 20;

/** Entries in columns, each read from the top down. */
function inColumns(entries: readonly Written["entry"][], columns: number): string[] {
  const width = Math.max(...entries.map(({ text }) => widthOf(text))) + GAP;
  const rows = Math.ceil(entries.length / Math.max(1, Math.floor((columns - 1) / width)));
  const cells = entries.map(({ text, favours }) =>
    paint(favours === "party" ? "good" : favours ? "bad" : "plain", text),
  );
  return Array.from({ length: rows }, (_, row) =>
    `   ${cells.flatMap((cell, index) => (index % rows === row ? pad(cell, width) : [])).join("")}`.trimEnd(),
  );
}

/** The same, with each run of entries that changed nothing made into one. */
function condensed(entries: readonly Written["entry"][]): Written["entry"][] {
  const short: Written["entry"][] = [];
  let misses = 0;
  for (const entry of entries) {
    const missed = entry.weight === 0 && / miss \(\d+\)$/.test(entry.text);
    if (entry.weight === 0 && !missed) continue;
    misses = missed ? misses + 1 : 0;
    if (misses > 1) short[short.length - 1] = { text: `${misses} misses`, weight: 0 };
    else short.push(entry);
  }
  return short;
}

/** Whether a paragraph is a round with anything to put in a ledger. */
export const isRound = (paragraph: readonly JournalLine[]): boolean =>
  paragraph[0]?.type === "initiative" && paragraph.some(isWritten);

/**
 * A round: the DM's word on its chief moment and on whatever has no entry, then the ledger in the order of the dice,
 * then whatever followed. To keep to so many `rows` it gives up the misses, and then the chief moment.
 */
export function roundLines(
  paragraph: readonly JournalLine[],
  { columns, rows }: Size,
  tell: (line: JournalLine) => string[],
): string[] {
  const written = paragraph.filter(isWritten);
  const entries = written.map(({ entry }) => entry);
  const chief = best(
    written.filter(({ entry }) => entry.weight >= WORTH_SAYING),
    ({ entry }) => entry.weight,
  );
  const end = paragraph.findLastIndex(isWritten) + 1;
  const said = (lines: readonly JournalLine[]): string[] =>
    lines.length > 0 ? wrapAll([lines.flatMap(tell).join(" ")], columns) : [];
  const told = (ledger: typeof entries, aloud?: Written): string[] => [
    ...said(paragraph.slice(0, end).filter((line) => !line.entry || line === aloud)),
    ...(ledger.length > 0 ? inColumns(ledger, columns) : []),
    ...said(paragraph.slice(end)),
  ];
  const forms = [told(entries, chief), told(condensed(entries), chief), told(condensed(entries))];
  return forms.find((form) => form.length <= rows) ?? forms[1] ?? [];
}

/** A round that has been played past, in a sentence or two. */
export const gistOfRound = (paragraph: readonly JournalLine[]): JournalLine[] => {
  const chief = best(paragraph.filter(isWritten), ({ entry }) => entry.weight);
  return paragraph.filter((line) => !line.entry || line === chief || line.entry.weight >= WORTH_RECALLING);
};
