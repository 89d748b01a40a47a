import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  linkSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";

/** Milliseconds to wait before each further try. A virus scanner or a sync tool can hold a file for a moment. */
const RENAME_WAITS = [2, 5, 10, 20, 40];

export const draftOf = (path: string): string => `${path}.tmp`;
export const copyOf = (path: string): string => `${path}.bak`;

export const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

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
    if (["EIO", "ENOSPC"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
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
  /** Where the text goes first. A file that no lock guards needs one for each process. */
  draft?: string;
  /** The file being replaced becomes the last good copy. */
  keepOld?: boolean;
}

/** The old file stays whole, under its own name, until the new one is on the disk. */
export function writeSynced(
  path: string,
  text: string | Buffer,
  { draft = draftOf(path), keepOld }: Writing = {},
): void {
  withFile(draft, "w", (file) => {
    writeFileSync(file, text);
    fsyncSync(file);
  });
  // The copy is replaced last, so that there always is one, and it is never the same file as the original.
  const old = keepOld && existsSync(path) ? `${path}.old` : undefined;
  if (old) duplicate(path, old);
  renamePatiently(draft, path);
  if (old) renamePatiently(old, copyOf(path));
  syncFolder(path);
}

/** For a file with no earlier state to fall back on. The copy goes second, so that it never stands alone. */
export function writeWithCopy(path: string, text: string): void {
  writeSynced(path, text);
  writeSynced(copyOf(path), text, { draft: draftOf(path) });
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
