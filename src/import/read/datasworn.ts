import * as z from "zod";
import type { Fields } from "../../content/fields.ts";
import { joinLabels, labelText, oracleReference, readLabel } from "../cells/label.ts";
import { plainText } from "../cells/markup.ts";
import { type Draft, type Label, OWN_TABLE } from "../draft.ts";
import { checkLimit, quote, type Reading } from "../reading.ts";
import { checked } from "./json-and-yaml.ts";

const words = z.string().nullish();
const bounds = { min: z.int().nullish(), max: z.int().nullish() };
const texts = { text: words, text2: words, text3: words };

const tableSchema = z.object({
  _id: words,
  name: words,
  canonical_name: words,
  dice: words,
  rows: z.array(z.unknown()),
});
const furtherRollSchema = z.object({ oracle: words, dice: words, number_of_rolls: z.int().min(1).nullish() });

/** Version 0.0.10 has the bounds on the row, and 0.1.0 under `roll`. */
const rowSchema = z.object({
  ...bounds,
  ...texts,
  roll: z.object(bounds).nullish(),
  template: z.object(texts).nullish(),
  embed_table: words,
  oracle_rolls: z.custom<unknown[]>(Array.isArray).nullish(),
});

export const isDataswornTable = (fields: Fields): boolean =>
  Array.isArray(fields.rows) && (fields.type === "oracle_rollable" || "oracle_type" in fields);

function labelOf(row: z.infer<typeof rowSchema>, place: string, reading: Reading): Label {
  const cells = (["text", "text2", "text3"] as const).map((key) =>
    readLabel(row.template?.[key] ?? row[key] ?? "", place, reading),
  );
  const text = joinLabels(cells, ": ");
  // A template already holds the row's further rolls.
  if (text.some((part) => typeof part !== "string")) return text;
  checkLimit("rowInserts", row.oracle_rolls?.length ?? 0, place);
  reading.spend("inserts", row.oracle_rolls?.length ?? 0);
  const rolls = (row.oracle_rolls ?? []).map((value): Label => {
    const { oracle, dice, number_of_rolls } = checked(furtherRollSchema, value, place);
    if (dice) reading.warn(place, `its further roll uses that table's own dice, not ${quote(dice)}.`);
    return [oracleReference(oracle ?? OWN_TABLE, number_of_rolls ?? 1)];
  });
  if (rolls.length === 0 && row.embed_table) rolls.push([oracleReference(row.embed_table)]);
  return joinLabels([text, joinLabels(rolls, " and ")], ": ");
}

export function readDatasworn(fields: Fields, reading: Reading): Draft {
  const table = checked(tableSchema, fields, "an oracle");
  const title = table.canonical_name ?? table.name ?? "";
  checkLimit("textLength", title.length);
  const name = plainText(title) || reading.options.stem;
  checkLimit("tableRows", table.rows.length, quote(name));
  reading.spend("rows", table.rows.length);
  const ranged = table.rows.flatMap((value, index) => {
    const place = `${quote(name)} row ${index + 1}`;
    const row = checked(rowSchema, value, place);
    const { min, max } = row.roll ?? row;
    const label = labelOf(row, place, reading);
    if (typeof min === "number" && typeof max === "number") return [{ place, from: min, to: max, label }];
    reading.warn(place, `${quote(labelText(label))} cannot be rolled, and is left out.`);
    return [];
  });
  const id = table._id ?? name;
  // Templates leave out the type that begins a 0.1.0 id.
  const keys = [id, id.slice(id.indexOf(":") + 1)];
  return { name, place: `oracle ${quote(name)}`, dice: table.dice ?? "1d100", keys, rows: { ranged } };
}
