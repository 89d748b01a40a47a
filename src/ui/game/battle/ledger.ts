import { best } from "../../../base/lists.ts";
import { MISS } from "../../../dm/dm.ts";
import type { JournalLine } from "../../../store/journal.ts";
import type { Size } from "../../kit/use-display.ts";
import { flow, pad, widthOf, wrapAll } from "../../text.ts";
import { paint } from "../../theme.ts";

type Entry = NonNullable<JournalLine["entry"]>;
type Written = JournalLine & { entry: Entry };

const painted = ({ text, favours }: Entry): string =>
  paint(favours === "party" ? "good" : favours ? "bad" : "plain", text);
const isWritten = (line: JournalLine): line is Written => line.entry !== undefined;
const GAP = 3;
/** A line with less weight than this is not worth the DM's breath. */
const WORTH_SAYING = 2;
const WORTH_RECALLING = 20;

/** Entries in columns, each read from the top down. */
function inColumns(entries: readonly Entry[], columns: number): string[] {
  const width = Math.max(0, ...entries.map(({ text }) => widthOf(text))) + GAP;
  const rows = Math.ceil(entries.length / Math.max(1, Math.floor((columns - 1) / width)));
  const cells = entries.map(painted);
  return Array.from({ length: rows }, (_, row) =>
    `   ${cells.flatMap((cell, index) => (index % rows === row ? pad(cell, width) : [])).join("")}`.trimEnd(),
  );
}

/** For a crowded round: each entry in brief, and those that say the same counted where the first of them stood. */
function condensed(entries: readonly Entry[]): Entry[] {
  const briefs = entries.map(({ text, brief = text }) => brief);
  return entries.flatMap((entry, index) => {
    const brief = briefs[index];
    const times = briefs.filter((other) => other === brief).length;
    if (!brief || briefs.indexOf(brief) !== index) return [];
    const text = brief === MISS ? `${times} ${times > 1 ? "misses" : MISS}` : times > 1 ? `${brief} x${times}` : brief;
    return { ...entry, text };
  });
}

const runOn = (entries: readonly Entry[], columns: number): string[] =>
  flow(entries.map(painted), columns - 4, " | ").map((line) => `   ${line}`);

/** What went against the party on lines of its own, under all the rest. */
function bySide(entries: readonly Entry[], columns: number): string[] {
  const side = (label: string, harmful: boolean): string[] =>
    flow(
      entries.filter(({ favours }) => (favours === "monsters") === harmful).map(painted),
      columns - label.length - 2,
      " | ",
    ).map((line, index) => `${paint("faint", pad(index === 0 ? label : "", label.length))} ${line}`);
  return [...side("   Done:", false), ...side("  Taken:", true)];
}

/** Whether a paragraph is a round, or the rest of one, with anything to put in a ledger. */
export const isRound = (paragraph: readonly JournalLine[]): boolean =>
  paragraph.some(({ type }) => type === "initiative" || type === "attack") && paragraph.some(isWritten);

/**
 * A round: the DM's word on its chief moment and on whatever has no entry, then the ledger in the order of the dice,
 * then whatever followed. To keep to so many `rows` it gives up the dice, then the order, and then the chief moment.
 */
export function roundLines(
  paragraph: readonly JournalLine[],
  { columns, rows }: Size,
  tell: (line: JournalLine) => string[],
): string[] {
  const over = paragraph.findIndex(({ type }) => type === "fight-end");
  const round = over < 0 ? paragraph : paragraph.slice(0, over);
  const written = round.filter(isWritten);
  const entries = written.map(({ entry }) => entry);
  const chief = best(
    written.filter(({ entry }) => entry.weight >= WORTH_SAYING),
    ({ entry }) => entry.weight,
  );
  const end = round.findLastIndex(isWritten) + 1;
  const said = (lines: readonly JournalLine[]): string[] =>
    lines.length > 0 ? wrapAll([lines.flatMap(tell).join(" ")], columns) : [];
  const told = (ledger: string[], aloud?: Written): string[] => [
    ...said(paragraph.slice(0, end).filter((line) => !line.entry || line === aloud)),
    ...ledger,
    ...said(paragraph.slice(end)),
  ];
  const short = condensed(entries);
  const forms = [
    () => told(inColumns(entries, columns), chief),
    () => told(inColumns(short, columns), chief),
    () => told(bySide(short, columns), chief),
    () => told(bySide(short, columns)),
    () => told(runOn(short, columns)),
  ];
  for (const form of forms) {
    const lines = form();
    if (lines.length <= rows) return lines;
  }
  // A round that needs a second page anyway may as well keep the DM's line.
  return told(bySide(short, columns), chief);
}

/** A round that has been played past, in a sentence or two. */
export const gistOfRound = (paragraph: readonly JournalLine[]): JournalLine[] => {
  const chief = best(paragraph.filter(isWritten), ({ entry }) => entry.weight);
  return paragraph.filter((line) => !line.entry || line === chief || line.entry.weight >= WORTH_RECALLING);
};
