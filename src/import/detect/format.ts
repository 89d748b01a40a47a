import { InputError } from "../../base/input-error.ts";
import { isFields } from "../../content/fields.ts";
import { leadingRange } from "../cells/ranges.ts";
import type { Draft } from "../draft.ts";
import { ROLL_PER_COLUMN } from "../find/columns.ts";
import { readCsv } from "../read/csv.ts";
import { isDataswornTable, readDatasworn } from "../read/datasworn.ts";
import { isFoundryTable, readFoundry } from "../read/foundry.ts";
import { findAll, parseJson, parseYaml } from "../read/json-and-yaml.ts";
import { readMarkdown } from "../read/markdown.ts";
import { endsBlock, isBullet, isDivider, withoutFrontMatter } from "../read/markdown-blocks.ts";
import { readText } from "../read/pasted/text.ts";
import { readRoll20 } from "../read/roll20.ts";
import { checkLimit, occurrences, type Reading } from "../reading.ts";
import { delimiterOf } from "./delimiter.ts";

export interface Found {
  format: string;
  drafts: Draft[];
}

const JSON_START = /^(?:\{\s*["}]|\[\s*(?:[{"]|\]\s*$|\[\s*[[{"]))/;
const YAML_SIGN = /^(?:- | {2})?(?:(?:results|oracles|tables): *(?:$|[[{&*])|[\w-]{1,40}: &\w+\s)/m;
const MAP = "This is a map (Universal VTT), not a table, so there is nothing to import from it.";
const UNKNOWN = ", which cannot be imported. Save the table as CSV, or as text with one row a line.";
const OTHER_FILES: [signature: RegExp, advice: string][] = [
  [/^%PDF-/, "This is a PDF. Copy the table from it, and paste it into a text file."],
  [/^PK\p{Cc}{2}/u, "This is a spreadsheet, document or archive in a zipped format. Save the table as CSV or text."],
  [/^\{\\rtf/, "This is rich text. Save it as plain text."],
  [
    /^<\?xml(?![\s\S]*<table[\s>])|^<(?!html|table|[ou]l)(\w+)[^<>]*>\s*<(?![\s\S]*<table[\s>])[\s\S]*<\/\1>\s*$/i,
    `This is XML${UNKNOWN}`,
  ],
  [
    /^Table: *\S(?=[\s\S]*(?:^\d+(?:-\d+)?:\S|\[@|^(?:Roll|Type|EndTable):))(?![\s\S]*^\d+(?:-\d+)?: )/m,
    `This is an Inspiration Pad generator${UNKNOWN}`,
  ],
  [/^:\w[^\n]*\n\d+(?:-\d+)?,/m, `This is a TableSmith file${UNKNOWN}`],
  [/^\\(?:documentclass|begin\{)/m, `This is LaTeX${UNKNOWN}`],
  [/\0/, "This is not a text file. Save the table as CSV or text."],
];

function readDocuments(documents: unknown[], syntax: string, reading: Reading): Found {
  const tables = findAll(documents, (fields) => isFoundryTable(fields) || isDataswornTable(fields));
  const [first] = tables;
  if (first) {
    const drafts = reading.eachTable(tables, ({ fields, within }) => ({
      ...(isFoundryTable(fields) ? readFoundry : readDatasworn)(fields, reading),
      within,
    }));
    return { format: isFoundryTable(first.fields) ? "Foundry" : "Datasworn", drafts };
  }
  const top = documents.find(isFields) ?? {};
  if ("line_of_sight" in top || "resolution" in top) throw new InputError(MAP);
  if (Array.isArray(top.tables) && top.tables.some((table) => isFields(table) && "rows" in table)) {
    throw new InputError("This is a pack already. Check it with `pack check`, and use it with --pack.");
  }
  throw new InputError(
    `This ${syntax} holds no Foundry RollTable (with "results") and no Datasworn oracle (with "rows").`,
  );
}

/** Whether a numbered row has a list of its own, indented under it. */
const nests = (lines: string[]): boolean =>
  lines.some((line, at) => /^\s{2,}(?:1[.)]|[-*+]) /.test(line) && /^\d+[.)] /.test(lines[at - 1] ?? ""));

function readLines(whole: string, reading: Reading): Found {
  const text = withoutFrontMatter(whole);
  if (/^[ \t]*!import-table/im.test(text)) return { format: "Roll20", drafts: readRoll20(text, reading) };
  const lines = text.split("\n");
  const markdown = () => ({ format: "Markdown or HTML", drafts: readMarkdown(text, reading) });
  const isRuled = (line: string, index: number) => isDivider(line) && (lines[index - 1] ?? "").includes("|");
  if (/<table[\s>]/i.test(text) || lines.some(isRuled) || lines.some(endsBlock) || nests(lines)) return markdown();
  if (/^\s*<(?:!doctype|html|[ou]l)\b/i.test(text.slice(0, 200))) {
    throw new InputError("This page has no <table>. Copy the list from a browser, and paste it into a text file.");
  }
  const bullets = lines.filter(isBullet).length;
  if (bullets > 1 && bullets >= lines.filter(leadingRange).length) return markdown();
  const delimiter = delimiterOf(text, reading.options.extension);
  if (!delimiter && ROLL_PER_COLUMN.test(text)) {
    const tabbed = lines.map((line) => line.trim().replace(/ {2,}/g, "\t")).join("\n");
    if (delimiterOf(tabbed) === "\t") return { format: "aligned text", drafts: readCsv(tabbed, "\t", reading) };
    throw new InputError("This says to roll for each column, but shows no columns. Part them with tabs or two spaces.");
  }
  if (delimiter) return { format: "delimited text", drafts: readCsv(text, delimiter, reading) };
  return { format: "text", drafts: readText(text, reading) };
}

/** Empties a code fence around the whole text, or a comment above JSON, keeping the line numbers. */
function unwrapped(text: string): string {
  const trimmed = text.trimEnd();
  const inner = trimmed.endsWith("\n```") && /^\s*```/.test(text) ? trimmed.slice(0, -3).replace(/```.*/, "") : text;
  return inner.replace(/^\s*(?:\/\/|#).*(?=\n\s*(?:\{\s*"|\[\s*\{))/, "");
}

/** Tells the format by the content, and reads it. The extension only settles a doubt. */
export function readAnyFormat(pasted: string, reading: Reading): Found {
  const text = unwrapped(pasted);
  const { extension = "" } = reading.options;
  const start = text.trimStart();
  if (start === "") throw new InputError("The file is empty, so there is no table to import.");
  if (/^(?:d[df]2|u)vtt$/.test(extension)) throw new InputError(MAP);
  const advice = OTHER_FILES.find(([signature]) => signature.test(start))?.[1];
  if (advice) throw new InputError(advice);
  if (JSON_START.test(start) || (extension === "json" && /^[[{]/.test(start)))
    return readDocuments(parseJson(text), "JSON", reading);
  checkLimit("lines", occurrences(text, "\n"));
  const namedYaml = /^ya?ml$/.test(extension);
  const isYaml = namedYaml
    ? /^[\w-]{1,40}:(?:\s|$)/m.test(text) || YAML_SIGN.test(text)
    : YAML_SIGN.test(text) && /^[ -]*(?:range|rows|weight):|: &\w/m.test(text);
  return isYaml ? readDocuments(parseYaml(text), "YAML", reading) : readLines(text, reading);
}
