import * as z from "zod";
import type { Fields } from "../../content/fields.ts";
import { joinLabels, labelText, readLabel, referenceTo } from "../cells/label.ts";
import { plainText } from "../cells/markup.ts";
import { spanText } from "../cells/ranges.ts";
import type { Draft, Label, LabelPart, RangedRow } from "../draft.ts";
import { checkLimit, quote, type Reading, refuse } from "../reading.ts";
import { checked } from "./json-and-yaml.ts";

const words = z.union([z.string(), z.number().transform(String)]).nullish();
const bound = z.union([
  z.int(),
  z
    .string()
    .regex(/^-?\d{1,9}$/)
    .transform(Number),
]);

const tableSchema = z.object({
  _id: words,
  name: words,
  formula: words,
  replacement: z.unknown().optional(),
  results: z.array(z.unknown()),
});

/** The fields of every version together: v13 has `name`, `description` and `documentUuid` in place of the others. */
const resultSchema = z.object({
  range: z
    .union([z.tuple([bound, bound]), z.tuple([]), z.tuple([z.null(), z.null()])], "expected two whole numbers")
    .nullish(),
  weight: z.union([z.number(), bound]).nullish(),
  text: words,
  documentCollection: words,
  documentId: words,
  name: words,
  description: words,
  documentUuid: words,
});

export const isFoundryTable = (fields: Fields): boolean =>
  Array.isArray(fields.results) && ("name" in fields || "formula" in fields);

/** A link with no name adds its roll after the description, and nothing if its table is elsewhere. */
const appended = (part: LabelPart): LabelPart => (typeof part === "string" ? part : { ...part, after: ": " });

/** Foundry draws every result whose range holds the total, so those of one range are one row. */
function drawnTogether(rows: RangedRow[]): RangedRow[] {
  const byRange = new Map<string, RangedRow>();
  for (const row of rows) {
    const first = byRange.get(spanText(row));
    if (first) first.label.push(" and ", ...row.label);
    else byRange.set(spanText(row), row);
  }
  return [...byRange.values()];
}

function labelOf(result: z.infer<typeof resultSchema>, place: string, reading: Reading): Label {
  const name = readLabel(result.name || result.text || "", place, reading);
  const description = readLabel(result.description ?? "", place, reading);
  const id = result.documentUuid?.split(".").at(-1) ?? result.documentId;
  // Before v13, only a compendium's name hints at what it holds.
  const isTable = /table/i.test(result.documentUuid ?? result.documentCollection ?? "");
  const title = id
    ? [
        {
          ...referenceTo(id, labelText(name) || (isTable && description.length === 0 ? "(unnamed)" : "")),
          optional: !isTable,
        },
      ]
    : name;
  if (id && name.length === 0 && description.length > 0) return [...description, ...title.map(appended)];
  return joinLabels(labelText(name) === labelText(description) ? [title] : [title, description], ": ");
}

export function readFoundry(fields: Fields, reading: Reading): Draft {
  const table = checked(tableSchema, fields, "a RollTable");
  checkLimit("textLength", table.name?.length ?? 0);
  const name = plainText(table.name ?? "") || reading.options.stem;
  const place = `table ${quote(name)}`;
  checkLimit("tableRows", table.results.length, place);
  reading.spend("rows", table.results.length);
  if (table.replacement === false)
    reading.warn(place, "Foundry draws each of its results only once, but here they can repeat.");
  const results = table.results.map((value, index) => {
    const rowPlace = `${quote(name)} result ${index + 1}`;
    const result = checked(resultSchema, value, rowPlace);
    const [from, to] = result.range ?? [];
    return { place: rowPlace, from, to, weight: result.weight ?? 1, label: labelOf(result, rowPlace, reading) };
  });
  const draft = { name, place, keys: [table._id ?? name, name] };
  if (reading.options.weights || results.every(({ from }) => typeof from !== "number")) {
    if (results.length > 0) reading.warn(place, "its results are read by weight, not by range.");
    const weighted = results.map((row) => (row.weight > 0 ? row : refuse(row.place, "its weight must be above 0.")));
    return { ...draft, rows: { weighted } };
  }
  const ranged = results.map(({ from, to, ...row }) =>
    typeof from === "number" && typeof to === "number"
      ? { ...row, from, to }
      : refuse(row.place, "it has no range, though other results do. Give it one, or add --weights."),
  );
  return { ...draft, dice: table.formula?.trim() || undefined, rows: { ranged: drawnTogether(ranged) } };
}
