import { diceMentioned, headerDice, titleWithoutDice } from "../../cells/dice.ts";
import { plainText } from "../../cells/markup.ts";
import { RANGE, readSpans } from "../../cells/ranges.ts";
import type { Draft } from "../../draft.ts";
import { isGenericHeader, isWeightHeader } from "../../find/columns.ts";
import { entryOf, equalRows, numberedRows, warnOfUnknownHeader } from "../../find/numbering.ts";
import { atLine, quote, type Reading, refuse } from "../../reading.ts";
import { isHeading, isNumbered, type Line, leaveOut, linesOf } from "./lines.ts";
import { type Block, blocksOf, type TextRow } from "./rows.ts";

const INNER_RANGE = new RegExp(String.raw`\s(${RANGE})[.):]?\s`, "gi");
const BULLET = /^[-*+•◦▪‣] /;

const titleText = (line: Line): string => plainText(line.text.replace(/^#+ /, ""));

/** A page in two columns pastes as "1 Ash 4 Oak". The right half is parted off if it carries on the count. */
function unfolded(rows: TextRow[]): TextRow[] {
  let next = (readSpans(rows.at(-1)?.number ?? "")?.[0]?.to ?? Number.NaN) + 1;
  const [left, right]: [TextRow[], TextRow[]] = [[], []];
  for (const row of rows) {
    const match = [...row.text.matchAll(INNER_RANGE)].find(
      ([, range = ""]) => readSpans(range, next - 1)?.[0]?.from === next,
    );
    if (!match) return row === rows.at(-1) && right.length > 1 ? [...left, row, ...right] : rows;
    const [whole, number = ""] = match;
    next = (readSpans(number, next - 1)?.[0]?.to ?? next) + 1;
    left.push({ ...row, text: row.text.slice(0, match.index) });
    right.push({ line: row.line, number, text: row.text.slice(match.index + whole.length) });
  }
  return right.length > 2 ? [...left, ...right] : rows;
}

/** A table's name and dice, from the lines above it. */
function headOf(above: Line[], reading: Reading): Pick<Draft, "name" | "dice" | "hints"> & { weights: boolean } {
  const near = above.slice(-6).map((line) => ({ line, text: titleText(line) }));
  const firstWord = (text: string) => text.split(/[ :]/, 1)[0] ?? "";
  const diceLine = near.findLast(
    ({ text }) => headerDice(firstWord(text)) ?? headerDice(text) ?? (text.length < 60 && /\(\d*d[\d%]+\)/i.test(text)),
  );
  const weights = near.some(({ text }) => text.length < 30 && isWeightHeader(firstWord(text)));
  const names = near
    .map(({ line, text }) => ({ line, name: headerDice(text) ? "" : titleWithoutDice(text) }))
    .filter(({ name }) => name !== "" && name.length < 80 && !isGenericHeader(name.replace(/^(?:roll|weight) /i, "")));
  // A heading names the table, unless it only describes a title that came before it.
  const heading = names.findLast(({ line }) => isHeading(line.text) && line.line <= (diceLine?.line.line ?? Infinity));
  const title = heading ?? names[0];
  for (const line of above) {
    const used =
      line === title?.line || line === diceLine?.line || isGenericHeader(line.text.replace(/^(?:roll|weight)\s+/i, ""));
    if (!used) leaveOut(line, reading);
  }
  const hints = near.flatMap(({ text }) => diceMentioned(text));
  return { name: title?.name ?? reading.options.stem, dice: diceMentioned(diceLine?.text ?? "")[0], hints, weights };
}

function draftOf({ above, rows }: Block, reading: Reading): Draft {
  const { weights, ...head } = headOf(above, reading);
  const place = atLine(rows[0]?.line ?? 1);
  const whole = unfolded(rows);
  if (whole !== rows) reading.warn(place, "the lines are read as two columns of rows, side by side.");
  if (whole.filter(({ text }) => text === "").length * 2 > whole.length) {
    refuse(
      place,
      "most numbers have no text beside them, as when a PDF pastes column by column. Put each text after its number.",
    );
  }
  const entries = whole.map(({ line, number, text }) => entryOf(line, number, text, reading));
  return { ...head, place, rows: numberedRows(entries, { dice: head.dice, weights }, reading) };
}

/** A list with no numbers. Only dice, a heading, a colon or an empty line mark its first line as a title. */
function plainList(lines: Line[], reading: Reading): Draft[] {
  const [first, second, third] = lines;
  if (!first || !second) return [];
  const title = titleText(first);
  const titled =
    isHeading(first.text) ||
    title.endsWith(":") ||
    isGenericHeader(title) ||
    (second.afterBlank && third?.afterBlank === false) ||
    diceMentioned(title).some((dice) => /^d/i.test(dice) || headerDice(title) || title.endsWith(`(${dice})`));
  const { weights: _, ...head } = headOf(titled ? [first] : [], reading);
  const entries = lines
    .slice(titled ? 1 : 0)
    .map(({ line, text }) => entryOf(line, "", text.replace(BULLET, ""), reading));
  if (!titled) warnOfUnknownHeader(entries, reading);
  return [{ ...head, place: atLine(first.line), rows: equalRows(entries, reading) }];
}

/** In a plain list, a few entries such as "3 candles" begin with a number, but have no marker and keep no count. */
function isPlainList(lines: Line[]): boolean {
  const leads = lines.filter(isNumbered).map(({ lead }) => lead);
  const marked = leads.some(({ number, marker }) => marker !== "" || /\D/.test(number));
  const countsUp = leads
    .slice(0, 5)
    .some(({ number }, index) => Number(number) + 1 === Number(leads[index + 1]?.number));
  return !marked && !countsUp && leads.length * 2 <= lines.length;
}

/** "2 goblins" over "6 bats" over "1 ogre" may be weights, or the numbers met. */
function refuseCounts(lines: Line[], { options }: Reading): void {
  const leads = lines.filter(isNumbered).map(({ lead }) => lead);
  if (options.weights || options.dice || leads.length < lines.length) return;
  if (!leads.every(({ number, marker, text }) => marker === "" && /^\d+$/.test(number) && /^\p{Ll}/u.test(text)))
    return;
  const numbers = leads.map(({ number }) => Number(number));
  if (numbers.every((number, at) => at === 0 || number > (numbers[at - 1] ?? 0))) return;
  refuse(
    atLine(lines[0]?.line ?? 1),
    `in ${quote(lines[0]?.text ?? "")}, the number may be a weight or a count. For weights, add --weights. For counts, begin each line with "- ".`,
  );
}

/** Reads text pasted from a page or a PDF. */
export function readText(text: string, reading: Reading): Draft[] {
  const lines = linesOf(text, reading);
  if (isPlainList(lines)) return plainList(lines, reading);
  refuseCounts(lines, reading);
  const blocks = blocksOf(lines, reading);
  const [first, second] = blocks.flatMap(({ rows }) => rows);
  if (first && !second && /^\d+$/.test(first.number))
    refuse(atLine(first.line), "only one row was found. Put each row on a line of its own, beginning with its number.");
  return reading.eachTable(blocks, (block) => draftOf(block, reading));
}
