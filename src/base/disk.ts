import {
  closeSync,
  copyFileSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { codeOf } from "./file-errors.ts";

/** Milliseconds to wait before each further try. A virus scanner or a sync tool can hold a file for a moment. */
const RENAME_WAITS = [2, 5, 10, 20, 40];

export const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** In milliseconds. For a missing file it is NaN, which is neither before nor after any time. */
export const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.NaN;

/** For work on the disk that can be done without. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Opens a file for the length of `use`. */
export function withFile<Result>(path: string, flags: string | number, use: (file: number) => Result): Result {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** Returns the outermost folder that had to be made. Node's recursive way blames a read-only disk on a missing one. */
export function makeFolder(path: string): string | undefined {
  if (existsSync(path) || dirname(path) === path) return undefined;
  const outer = makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another window may just have made it.
    if (!existsSync(path)) throw error;
  }
  return outer ?? path;
}

function renamePatiently(from: string, to: string): void {
  for (const wait of RENAME_WAITS) {
    try {
      renameSync(from, to);
      return;
    } catch {
      pause(wait);
    }
  }
  renameSync(from, to);
}

/** A rename outlasts a power cut only once its folder is synced. Windows and some network drives cannot do that. */
function syncFolder(path: string): void {
  try {
    withFile(dirname(path), "r", fsyncSync);
  } catch (error) {
    if (["EIO", "ENOSPC"].includes(codeOf(error))) throw error;
  }
}

/** Gives a file a second name, which costs nothing, or copies it on a file system that cannot. */
function duplicate(from: string, to: string): void {
  rmSync(to, { force: true });
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}

interface Writing {
  /** Where the text goes first. */
  draft?: string;
  /** Where the file that is being replaced is kept. */
  keepAs?: string;
  mode?: number;
  /** Without it, a power cut may leave the file empty. A kill cannot. */
  syncs?: boolean;
}

/** The old file stays whole, under its own name, until the new one is written. A failure leaves no draft. */
export function writeWhole(path: string, text: string | Buffer, writing: Writing = {}): void {
  const { draft = `${path}.${process.pid}.tmp`, keepAs, mode, syncs = true } = writing;
  const old = `${path}.old`;
  const replacing = existsSync(path);
  const keeping = keepAs !== undefined && replacing;
  try {
    withFile(draft, "w", (file) => {
      if (mode !== undefined) ifPossible(() => fchmodSync(file, mode));
      writeFileSync(file, text);
      if (syncs) fsyncSync(file);
    });
    if (keeping) duplicate(path, old);
    renamePatiently(draft, path);
  } catch (error) {
    for (const litter of keeping ? [draft, old] : [draft]) ifPossible(() => rmSync(litter));
    throw error;
  }
  // The copy is replaced last, so that there always is one, and it is never the same file as the original.
  if (keeping) renamePatiently(old, keepAs);
  // A power cut that undoes these renames leaves the version before, which is whole, so they need not be waited for.
  else if (syncs && !replacing) syncFolder(path);
}

/** npm runs scripts from the package's root, but a path means what it did where it was typed. */
export function asTyped(path: string): string {
  const { INIT_CWD, npm_lifecycle_event: script } = process.env;
  return resolve((script === "start" && INIT_CWD) || "", path);
}
