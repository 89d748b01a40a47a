import { keyOf, readLabel } from "../cells/label.ts";
import { oneLine } from "../cells/markup.ts";
import type { Draft, WeightedRow } from "../draft.ts";
import { atLine, checkLimit, quote, type Reading, refuse } from "../reading.ts";

const COMMAND = /^!import-table(-item)?$/i;

function unescaped(field: string): string {
  return field
    .replaceAll("[TABLEEXPORT:ESCAPE]", " --")
    .replaceAll("<%%-%%>", "--")
    .replace(/<%%(\d{1,4})%%>/g, (_, code: string) => String.fromCharCode(Number(code)))
    .trim();
}

/** As in Roll20, anything but a whole number above 0 is 1. */
function weightOf(field: string, place: string, reading: Reading): number {
  const weight = Math.max(1, Number.parseInt(field, 10) || 1);
  if (field !== "" && Number(field) !== weight)
    reading.warn(place, `the weight ${quote(field)} counts as ${weight}, as it does in Roll20.`);
  return weight;
}

/** Reads the chat commands that Roll20's TableExport script writes. */
export function readRoll20(text: string, reading: Reading): Draft[] {
  const tables = new Map<string, Draft & { rows: { weighted: WeightedRow[] } }>();
  for (const [index, line] of text.split("\n").entries()) {
    const place = atLine(index + 1);
    checkLimit("textLength", line.length, place);
    if (/^[\s`]*$/.test(line)) continue;
    reading.spend("rows");
    const [command = "", name = "", entry, weight = ""] = line.split(/\s--/, 4).map(unescaped);
    const [isCommand, isItem] = COMMAND.exec(command) ?? [];
    if (!isCommand) {
      reading.warn(place, `${quote(line)} is not an !import-table command, and is left out.`);
      continue;
    }
    if (name === "" || (isItem && entry === undefined))
      refuse(place, "a field is missing. A row is written !import-table-item --TABLE --TEXT --WEIGHT.");
    const known = tables.get(keyOf(name));
    if (known && !isItem)
      reading.warn(place, `${quote(name)} is begun a second time. Its rows are added to the first.`);
    const table = known ?? { name: oneLine(name), place, keys: [name], rows: { weighted: [] } };
    checkLimit("tables", tables.set(keyOf(name), table).size);
    if (isItem)
      table.rows.weighted.push({
        place,
        weight: weightOf(weight, place, reading),
        label: readLabel(entry ?? "", place, reading),
      });
  }
  return [...tables.values()];
}
