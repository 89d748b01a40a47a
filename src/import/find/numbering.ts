import { dateOfDayNumber, rangeBehindDate } from "../cells/dates.ts";
import { tidyDice } from "../cells/dice.ts";
import { labelText, readLabel } from "../cells/label.ts";
import { follows, readSpans, readWeight, spanText } from "../cells/ranges.ts";
import type { DraftRows, Entry, RangedRow, WeightedRow } from "../draft.ts";
import { atLine, checkLimit, quote, type Reading, refuse } from "../reading.ts";

/** A row whose number is still text, since only the whole column tells whether it is a roll or a weight. */
export interface NumberedEntry extends Entry {
  number: string;
}

export function entryOf(line: number, number: string, text: string, reading: Reading): NumberedEntry {
  return { place: atLine(line), number, label: readLabel(text, atLine(line), reading) };
}

interface Numbering {
  dice?: string;
  /** The header calls the column weights. */
  weights?: boolean;
}

const KEEP_AS_TEXT = "Format the column as text, type the range again and save the file.";

function refuseDates(entries: NumberedEntry[]): void {
  const othersAreSmall = entries.every(({ number }) => dateOfDayNumber(number) || !/\d{4}/.test(number));
  for (const entry of entries) {
    const range = rangeBehindDate((othersAreSmall && dateOfDayNumber(entry.number)) || entry.number);
    if (!range) continue;
    const row = `${quote(entry.number)}, on the row ${quote(labelText(entry.label))},`;
    refuse(
      entry.place,
      `${row} looks like a range that a spreadsheet made into a date. Was it ${range}? ${KEEP_AS_TEXT}`,
    );
  }
}

/** Whether a column of lone numbers is weights. It is rolls if it mostly counts upward. */
function seemsWeights(entries: NumberedEntry[], dice: string | undefined, reading: Reading): boolean {
  const cells = entries.map(({ number }) => number).filter((number) => number !== "");
  if (cells.some((cell) => readWeight(cell) === undefined)) return false;
  if (cells.some((cell) => readSpans(cell) === undefined)) return true;
  if (cells.some((cell) => /^0\d*$|,/.test(cell))) return false;
  const numbers = cells.map(Number);
  const stepsUp = (list: number[]) =>
    list.filter((number, index) => index > 0 && follows(list[index - 1] ?? 0, number)).length;
  const steps = numbers.length - 1;
  const rising = numbers.every((number, index) => index === 0 || number > (numbers[index - 1] ?? 0));
  const complete = stepsUp(numbers.toSorted((a, b) => a - b)) === steps;
  if (dice) return !complete && tidyDice(dice) === `1d${numbers.reduce((sum, number) => sum + number, 0)}`;
  const place = entries[0]?.place ?? "";
  if (complete && !rising)
    reading.warn(place, "the numbers are out of order, and are read as rolls. If they are weights, add --weights.");
  if (complete || stepsUp(numbers) * 2 >= steps + (rising ? 0 : 1)) return false;
  if (!rising) return true;
  return refuse(
    place,
    `the numbers ${numbers.slice(0, 5).join(", ")} may be weights, or rolls with gaps between them. Add --weights, name the dice with --dice, or write each range in full.`,
  );
}

function weighted(entries: NumberedEntry[], reading: Reading): WeightedRow[] {
  return entries.flatMap(({ place, number, label }) => {
    if (number === "") reading.warn(place, "a blank weight counts as 1.");
    const weight =
      readWeight(number || "1") ?? refuse(place, `${quote(number)} is not a weight. Write a number such as 3.`);
    if (weight === 0) reading.warn(place, `${quote(labelText(label))} has a weight of 0, and is left out.`);
    return weight === 0 ? [] : [{ place, weight, label }];
  });
}

function ranged(entries: NumberedEntry[], reading: Reading): RangedRow[] {
  const rows: RangedRow[] = [];
  for (const { place, number, label } of entries) {
    const previous = rows.at(-1);
    if (number === "") {
      const fate = previous ? "is read as more of the row above" : "is left out";
      reading.warn(place, `${quote(labelText(label))} has no number, and ${fate}.`);
      previous?.label.push(" ", ...label);
      continue;
    }
    const spans =
      readSpans(number, previous?.to) ??
      refuse(place, `cannot read ${quote(number)} as a roll. Write a number or a range, such as 3 or 4-6.`);
    if (spans.length > 1)
      reading.warn(place, `${quote(number)} is read as a list: ${spans.map(spanText).join(" and ")}.`);
    for (const span of spans) rows.push({ place, label, ...span });
  }
  return rows;
}

/** Reads a table's column of numbers, as rolls or as weights. */
export function numberedRows(entries: NumberedEntry[], numbering: Numbering, reading: Reading): DraftRows {
  const place = entries[0]?.place ?? "";
  checkLimit("tableRows", entries.length, place);
  if (reading.options.weights || numbering.weights) return { weighted: weighted(entries, reading) };
  refuseDates(entries);
  if (reading.options.dice || !seemsWeights(entries, numbering.dice, reading))
    return { ranged: ranged(entries, reading) };
  reading.warn(
    place,
    "the numbers do not count up like rolls, so they are read as weights. If they are rolls, add --dice.",
  );
  return { weighted: weighted(entries, reading) };
}

/** Nothing sets a header such as "Trinket" apart from the entries of a list with no numbers. */
export function warnOfUnknownHeader([first]: Entry[], reading: Reading): void {
  if (!first) return;
  const advice = 'If it is a header, delete it or change it to "Result".';
  reading.warn(first.place, `${quote(labelText(first.label))} is read as the first row. ${advice}`);
}

export function equalRows(entries: Entry[], reading: Reading): DraftRows {
  const [first] = entries;
  checkLimit("tableRows", entries.length, first?.place);
  if (first)
    reading.warn(
      first.place,
      `the rows have no numbers, so all ${entries.length} count alike, from ${quote(labelText(first.label))} on.`,
    );
  return { weighted: entries.map(({ place, label }) => ({ place, label, weight: 1 })) };
}
