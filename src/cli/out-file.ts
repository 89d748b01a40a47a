import { accessSync, constants, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { asTyped, ifPossible, makeFolder, writeWhole } from "../base/disk.ts";
import { causeOf, codeOf } from "../base/file-errors.ts";
import { InputError } from "../base/input-error.ts";
import { holdsArchive } from "../store/archive.ts";
import { isSaveFileName } from "../store/save-files.ts";
import { SETTINGS_FILE } from "../store/settings.ts";
import type { Flags } from "./flags.ts";
import { savesFolder } from "./home.ts";

/** Where a path leads through any links, whether or not there is a file there yet. */
const realPath = (path: string): string =>
  ifPossible(() => realpathSync.native(path)) ??
  (dirname(path) === path ? path : join(realPath(dirname(path)), basename(path)));

/** A save's name is kept for it in the saves folder. Elsewhere, only a file that is there can be a save's. */
export function refuseSaveFile(file: string, { saves }: Flags): void {
  const path = realPath(asTyped(file));
  const amongSaves = dirname(path) === realPath(savesFolder(saves));
  const isSaves = isSaveFileName(basename(path))
    ? amongSaves || (ifPossible(() => statSync(path).isFile()) && !holdsArchive(path))
    : amongSaves && basename(path).toLowerCase() === SETTINGS_FILE;
  if (isSaves) throw new InputError(`Cannot write ${file}: that file belongs to the saves. Choose another name.`);
}

/** Writes a file whole or not at all. An export replaces only an earlier export, which nothing else may replace. */
export function writeOut(file: string, text: string, flags: Flags, kind: "export" | "document" = "document"): void {
  refuseSaveFile(file, flags);
  const path = realPath(asTyped(file));
  try {
    const existing = statSync(asTyped(file), { throwIfNoEntry: false });
    if (existing?.isFile() && existing.size > 0 && holdsArchive(path) !== (kind === "export")) {
      const what = kind === "export" ? "is not an exported save" : "is an exported save";
      throw new Error(`it is already there, and ${what}. Choose another name`);
    }
    if (existing) accessSync(asTyped(file), constants.W_OK);
    // A device or a pipe cannot be replaced by a file.
    if (existing && !existing.isFile()) writeFileSync(asTyped(file), text);
    else writeWhole(path, text, { mode: existing?.mode });
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${causeOf(error)}.`);
  }
}

/** Writes new files into a folder, which is made if need be. If one fails, nothing is left behind. */
export function writeNewFiles(folder: string, files: Record<string, string | Buffer>): void {
  const made: string[] = [];
  try {
    const outermost = makeFolder(asTyped(folder));
    if (outermost) made.push(outermost);
    for (const [name, text] of Object.entries(files)) {
      writeWhole(asTyped(join(folder, name)), text);
      made.push(asTyped(join(folder, name)));
    }
  } catch (error) {
    for (const path of made) ifPossible(() => rmSync(path, { recursive: true }));
    if (["EEXIST", "ENOTDIR"].includes(codeOf(error)))
      throw new InputError(`Cannot write in ${folder}: a file is where the folder would be. Choose another name.`);
    throw new Error(`Cannot write in ${folder}: ${causeOf(error)}.`);
  }
}
