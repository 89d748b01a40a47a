import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve, sep } from "node:path";
import { asTyped, ifPossible } from "../../base/disk.ts";
import { InputError } from "../../base/input-error.ts";
import { readTextFile, STANDARD_INPUT } from "../../base/text-file.ts";
import { plural } from "../../base/words.ts";
import { spanText } from "../../import/cells/ranges.ts";
import type { ImportedTable } from "../../import/draft.ts";
import type { FolderFile } from "../../import/import-folder.ts";
import { importFolder } from "../../import/import-folder.ts";
import { type Imported, importTables } from "../../import/import-tables.ts";
import type { FileName } from "../../import/reading.ts";
import { packFile } from "../../import/write/pack-file.ts";
import { shellWord } from "../../play/command-line.ts";
import { unknownIn } from "../../rules/load-packs.ts";
import type { Flags } from "../flags.ts";
import { builtInContent } from "../home.ts";
import { refuseSaveFile, writeNewFiles } from "../out-file.ts";
import { print, printAll, printError, printJson } from "../output.ts";

const MOST_UNKNOWN = 10;

const TEXT_FILE = /\.(?:md|markdown|txt|[ct]sv|json|db|ya?ml|html?)$/i;

function nameOf(path: string): FileName {
  const { name, ext } = parse(path);
  return { stem: name, extension: ext.slice(1).toLowerCase() };
}

/** Hidden folders, such as Obsidian's settings, hold no tables. */
const filesIn = (folder: string): FolderFile[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => TEXT_FILE.test(path) && !path.split(sep).some((part) => part.startsWith(".")))
    .sort()
    .map((path) => ({ path, ...nameOf(path), read: () => readTextFile(join(folder, path)) }));

function read(path: string, { weights, dice, name }: Flags): Imported {
  const piped = path === STANDARD_INPUT;
  const source = piped ? path : asTyped(path);
  const isFolder = !piped && ifPossible(() => statSync(source).isDirectory());
  const text = isFolder ? "" : readTextFile(source);
  const options = { ...nameOf(piped ? "imported" : resolve(path)), weights, dice, name };
  try {
    return isFolder ? importFolder(filesIn(source), options) : importTables(text, options);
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
