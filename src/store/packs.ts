import { basename } from "node:path";
import * as z from "zod";
import { type Pack, portable } from "../content/packs/source.ts";
import { writeWithCopy } from "./disk.ts";
import { conform, type Damage, DamagedSave, parseJson, readOrCopy } from "./reading.ts";

export const packsSchema = z.array(
  z.object({ name: z.string(), files: z.array(z.object({ path: z.string(), data: z.unknown() })) }),
);

/** Written once, before the save's first step. Only the files' own names go in, since a save may be passed on. */
export function writePacks(path: string, packs: readonly Pack[]): void {
  const carried = portable(packs).map(({ name, files }) => ({
    name,
    files: files.map((file) => ({ path: basename(file.path), data: file.data })),
  }));
  writeWithCopy(path, JSON.stringify(carried));
}

export function readPacks(path: string, damage: Damage[]): Pack[] {
  try {
    return readOrCopy(path, (text) => conform(packsSchema.min(1), parseJson(text)), damage);
  } catch {
    throw new DamagedSave(`its packs, in ${basename(path)}, are missing or damaged`);
  }
}
