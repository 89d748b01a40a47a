import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as z from "zod";
import { type Pack, portable } from "../content/packs/source.ts";
import { writeSynced } from "./adapter.ts";
import { DamagedSave, decode } from "./document.ts";
import { parsePrintable } from "./printable.ts";

const packsSchema = z
  .array(z.object({ name: z.string(), files: z.array(z.object({ path: z.string(), data: z.unknown() })) }))
  .min(1);

const pathOf = (base: string): string => `${base}.packs.json`;

/** Written once, before the save's first step. Only the files' own names go in, since a save may be passed on. */
export function writePacks(base: string, packs: readonly Pack[]): void {
  const carried = portable(packs).map(({ name, files }) => ({
    name,
    files: files.map(({ path, data }) => ({ path: basename(path), data })),
  }));
  writeSynced(pathOf(base), JSON.stringify(carried));
}

export function readPacks(base: string): Pack[] {
  try {
    return packsSchema.parse(parsePrintable(decode(readFileSync(pathOf(base)))));
  } catch {
    throw new DamagedSave(`its packs, in ${basename(pathOf(base))}, are missing or damaged`);
  }
}
