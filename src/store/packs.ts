import { basename } from "node:path";
import * as z from "zod";
import type { Pack } from "../content/packs/source.ts";
import { writeWithCopy } from "./copies.ts";

export const packsSchema = z.array(
  z.object({ name: z.string(), files: z.array(z.object({ path: z.string(), data: z.unknown() })) }),
);

/** Written once, before the save's first step. Only the files' own names go in, since a save may be passed on. */
export function writePacks(path: string, packs: readonly Pack[]): void {
  const carried = packs.map(({ name, files }) => ({
    name,
    files: files.map((file) => ({ path: basename(file.path), data: file.data })),
  }));
  writeWithCopy(path, JSON.stringify(carried));
}
