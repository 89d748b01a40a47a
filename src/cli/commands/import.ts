import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { asTyped, ifPossible } from "../../base/disk.ts";
import { InputError } from "../../base/input-error.ts";
import { readTextFile, STANDARD_INPUT } from "../../base/text-file.ts";
import { plural } from "../../base/words.ts";
import { spanText } from "../../import/cells/ranges.ts";
import type { ImportedTable } from "../../import/draft.ts";
import { type Imported, importTables } from "../../import/import-tables.ts";
import { packFile } from "../../import/write/pack-file.ts";
import { shellWord } from "../../play/command-line.ts";
import { unknownIn } from "../../rules/load-packs.ts";
import type { Flags } from "../flags.ts";
import { builtInContent } from "../home.ts";
import { refuseSaveFile, writeNewFiles } from "../out-file.ts";
import { print, printAll, printError, printJson } from "../output.ts";

const MOST_UNKNOWN = 10;

function read(path: string, { weights, dice, name }: Flags): Imported {
  const piped = path === STANDARD_INPUT;
  const text = readTextFile(piped ? path : asTyped(path));
  const { name: stem, ext } = parse(piped ? "imported" : path);
  try {
    return importTables(text, { stem, extension: ext.slice(1).toLowerCase(), weights, dice, name });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Cannot import ${piped ? "standard input" : path}: ${error.message}`);
  }
}

function preview({ id, name, dice, rows, gaps }: ImportedTable): string[] {
  const spans = [...rows, ...gaps.map((gap) => ({ ...gap, label: "(rolled again)" }))].sort((a, b) => a.from - b.from);
  const width = spans.reduce((widest, span) => Math.max(widest, spanText(span).length), 0);
  return [`${name} (${id}, ${dice})`, ...spans.map((span) => `  ${spanText(span).padEnd(width)}  ${span.label}`), ""];
}

/** Writes the pack, never over another file. Returns where it went. */
function write(out: string, yaml: string, flags: Flags): string {
  refuseSaveFile(out, flags);
  const isFolder = !/\.ya?ml$/i.test(out) || ifPossible(() => statSync(asTyped(out)).isDirectory());
  const file = isFolder ? join(out, "tables.yaml") : out;
  if (existsSync(asTyped(file))) throw new InputError(`${file} already exists. Give --out another name.`);
  writeNewFiles(dirname(file), { [basename(file)]: yaml });
  return file;
}

export function runImport(path: string, flags: Flags): void {
  const { json, out, stock = false } = flags;
  const { format, tables, warnings } = read(path, flags);
  if (stock && tables.every(({ referredTo }) => referredTo)) {
    warnings.push("another table refers to each of these, so none stocks rooms. Add `stocks: [1, 2]` to one by hand.");
  }
  const content = stock ? builtInContent() : undefined;
  for (const { name, rows } of content ? tables : [])
    warnings.push(
      ...rows
        .flatMap(({ label }) => (content ? unknownIn(content, label) : []))
        .slice(0, MOST_UNKNOWN)
        .map((warning) => `${name}: ${warning}`),
    );
  const file = out === undefined ? undefined : write(out, packFile(tables, stock), flags);
  if (json) printJson(tables.map(({ id, source, name, dice, rows }) => ({ id, source, name, dice, rows })));
  else printAll(tables.flatMap(preview));
  for (const warning of warnings) printError(`Warning: ${warning}`);
  if (json) return;
  const outcome = file
    ? `Wrote ${file}. Use it with --pack ${shellWord(file)}`
    : "Nothing was written. To keep it, add --out FILE.";
  print(`Read ${plural(tables.length, "table")} (${format}). ${outcome}`);
}
