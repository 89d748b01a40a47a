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

/** `vet` throws `DamagedSave` for packs that have the right shape and break the rules. */
export function readPacks(path: string, damage: Damage[], vet: (packs: Pack[]) => void): Pack[] {
  const parse = (text: string): Pack[] => {
    const packs = conform(packsSchema.min(1), parseJson(text));
    vet(packs);
    return packs;
  };
  try {
    return readOrCopy(path, parse, damage);
  } catch (error) {
    throw new DamagedSave(`its packs, in ${basename(path)}, are missing or damaged: ${(error as Error).message}`);
  }
}
