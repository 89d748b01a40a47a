import { copyFileSync, existsSync, renameSync } from "node:fs";
import { writeSynced } from "../base/disk.ts";

/** Only the holder of a save's lock writes its files, so each needs just one draft. */
export const draftOf = (path: string): string => `${path}.tmp`;
export const copyOf = (path: string): string => `${path}.bak`;

/** For a file with no earlier state to fall back on. The copy goes second, so that it never stands alone. */
export function writeWithCopy(path: string, text: string): void {
  for (const each of [path, copyOf(path)]) writeSynced(each, text, { draft: draftOf(path) });
}

/** Keeps a damaged file under a name that nothing writes to. Returns that name, if there was a file to keep. */
export function setAside(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  let number = 1;
  while (existsSync(`${path}.damaged-${number}`)) number++;
  const keptAs = `${path}.damaged-${number}`;
  try {
    copyFileSync(path, keptAs);
  } catch {
    // A file that cannot be read can still be moved.
    renameSync(path, keptAs);
  }
  return keptAs;
}
