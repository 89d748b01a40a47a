import { readdirSync, statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { sizeOf } from "../../base/disk.ts";
import { InputError } from "../../base/input-error.ts";
import { sum } from "../../base/lists.ts";
import { readTextFile, UnreadableFile } from "../../base/text-file.ts";
import { type Allowance, type Fault, newAllowance, PACK_LIMITS, type Pack } from "./source.ts";
import { parsePackFile } from "./yaml-file.ts";

const isPackFile = (name: string): boolean => /\.(ya?ml|json)$/i.test(name) && !/\.schema\.json$/i.test(name);

/** In name order, so that a seed means one thing on every file system. Hidden files belong to other programs. */
function filesUnder(folder: string, depth: number, found: string[]): string[] {
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    if (name.startsWith(".") || name === "node_modules") continue;
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      if (depth === PACK_LIMITS.folders)
        throw new InputError(`${path}: a pack's folders go at most ${PACK_LIMITS.folders} deep.`);
      filesUnder(path, depth + 1, found);
    } else if (isPackFile(name) && found.push(path) > PACK_LIMITS.files) {
      throw new InputError(`${folder}: a pack has at most ${PACK_LIMITS.files} files.`);
    }
  }
  return found;
}

/** A file that cannot be read is one fault, and the pack's other files are still checked. */
function readPackFile(file: string, left: Allowance): ReturnType<typeof parsePackFile> {
  try {
    return parsePackFile(file, readTextFile(file), left);
  } catch (error) {
    if (error instanceof UnreadableFile) return { faults: [{ file, message: `cannot be read: ${error.reason}` }] };
    throw error;
  }
}

/** Reads a pack, which is one file or a folder of them. A file that is not YAML is left out of it. */
export function readPack(path: string): { pack: Pack; faults: Fault[] } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no pack at ${path}. "underhaven pack init PATH" makes one.`);
  const isFolder = stats.isDirectory();
  if (!isFolder && !isPackFile(path))
    throw new InputError(`${path} is not a .yaml file. "underhaven pack import" turns other tables into a pack.`);
  const paths = isFolder ? filesUnder(path, 0, []) : [path];
  if (paths.length === 0) throw new InputError(`${path} holds no .yaml files, so it is not a pack.`);
  if (sum(paths, sizeOf) > PACK_LIMITS.bytes)
    throw new InputError(`${path} is larger than the limit of 10 MB for a pack. Split it into several.`);
  const left = newAllowance();
  // The file that uses up an allowance says so, and the rest are left unread.
  const parsed = paths.flatMap((file) =>
    Object.values(left).some((amount) => amount < 0) ? [] : readPackFile(file, left),
  );
  return {
    pack: {
      name: basename(resolve(path), isFolder ? "" : extname(path)),
      files: parsed.flatMap(({ read }) => read ?? []),
    },
    faults: parsed.flatMap(({ faults }) => faults),
  };
}
