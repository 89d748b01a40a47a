import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { InputError } from "../dice/input-error.ts";
import { contentFaults } from "./check.ts";
import type { Catalogue, Content } from "./content.ts";
import { type PackFile, packFileSchema } from "./schema/pack.ts";

const MAX_ALIASES = 5000;

function readPackFile(path: string): PackFile {
  let document: unknown;
  try {
    document = parse(readFileSync(path, "utf8"), { maxAliasCount: MAX_ALIASES, merge: true });
  } catch (error) {
    throw new InputError(`${path}: ${(error as Error).message}`);
  }
  const result = packFileSchema.safeParse(document);
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.map((issue) => `${path}: ${issue.path.join(".")}: ${issue.message}`).join("\n"),
  );
}

function addFile(content: Content, source: string, path: string): void {
  const file = readPackFile(path);
  const add = <Entry>(catalogue: Catalogue<Entry>, id: string, entry: Entry): void => {
    if (Object.hasOwn(catalogue, id)) throw new InputError(`${path}: the id "${id}" is already in use`);
    catalogue[id] = entry;
  };
  for (const table of file.tables) add(content.tables, table.id, { ...table, source });
  for (const monster of file.monsters) add(content.monsters, monster.id, { ...monster, source });
  for (const section of [
    "styles",
    "themes",
    "riddles",
    "classes",
    "heroes",
    "spells",
    "items",
    "conditions",
    "quests",
    "chapters",
    "secrets",
    "temperaments",
    "scenes",
  ] as const) {
    for (const entry of file[section]) add<unknown>(content[section], entry.id, entry);
  }
  for (const [id, effects] of Object.entries(file.procedures)) add(content.procedures, id, effects);
  for (const [id, text] of Object.entries(file.rulings)) add(content.rulings, id, text);
  for (const [key, lines] of Object.entries(file.prose)) add(content.prose, key, lines);
}

/** Reads every pack under a folder and checks them together. Files load in name order, so a seed means one thing. */
export function loadPacks(folder: string): Content {
  const content: Content = {
    tables: {},
    styles: {},
    themes: {},
    procedures: {},
    riddles: {},
    monsters: {},
    classes: {},
    heroes: {},
    spells: {},
    items: {},
    conditions: {},
    quests: {},
    chapters: {},
    secrets: {},
    temperaments: {},
    scenes: {},
    rulings: {},
    prose: {},
  };
  for (const pack of readdirSync(folder).sort()) {
    const files = readdirSync(join(folder, pack), { recursive: true, encoding: "utf8" });
    for (const file of files.filter((name) => name.endsWith(".yaml")).sort()) {
      addFile(content, basename(pack), join(folder, pack, file));
    }
  }
  const faults = contentFaults(content);
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  return content;
}
