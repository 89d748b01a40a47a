import { copyFileSync, existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ifPossible, writeWhole } from "../base/disk.ts";

const DOCUMENT = /\.save\.json(\.bak)?$/;
const PART =
  /^(save\.json|journal\.jsonl|packs\.json|(level-\d+|history)-\d+\.json)(\.bak|\.tmp|\.old|\.damaged-\d+)?$/;
export const LOCK = /^[1-9]\d*\.lock$/;
const NAMED_BY_STEP = /^(level-\d+|history)-\d+\.json(\.bak|\.tmp)?$/;

/** The stem of the save that a file is the document of, or the last good copy of that. */
export const stemOfFile = (file: string): string | undefined =>
  DOCUMENT.test(file) ? file.replace(DOCUMENT, "") : undefined;

/** Whether a name is that of some save's file or lock, on a file system that may not mind letter case. */
export function isSaveFileName(file: string): boolean {
  const words = file.toLowerCase().split(".");
  const endings = [2, 3].filter((count) => count < words.length).map((count) => words.slice(-count).join("."));
  return endings.some((ending) => PART.test(ending) || LOCK.test(ending));
}

/** Where the files of one save are. */
export class SaveFiles {
  readonly document: string;
  readonly journal: string;
  readonly packs: string;

  constructor(
    readonly folder: string,
    readonly stem: string,
  ) {
    this.document = this.path("save.json");
    this.journal = this.path("journal.jsonl");
    this.packs = this.path("packs.json");
  }

  path(ending: string): string {
    return join(this.folder, `${this.stem}.${ending}`);
  }

  level(depth: string, leftOnStep: number): string {
    return this.path(`level-${depth}-${leftOnStep}.json`);
  }

  history(step: number): string {
    return this.path(`history-${step}.json`);
  }

  /** Removes the files of levels and histories as they used to be, given those that a document names. */
  sweep({ levels, history }: { levels: Record<string, number>; history?: number }): void {
    const named = Object.entries(levels).map(([depth, step]) => this.level(depth, step));
    if (history !== undefined) named.push(this.history(history));
    const needed = new Set([...named, ...named.map(copyOf)]);
    // The game is saved all the same if this fails, and the next sweep tries again.
    ifPossible(() => this.remove(this.endings(NAMED_BY_STEP).filter((ending) => !needed.has(this.path(ending)))));
  }

  remove(endings: readonly string[]): void {
    for (const ending of endings) rmSync(this.path(ending), { force: true });
  }

  /** The endings of those on the disk that match. By default that is all of them but the lock. */
  endings(pattern = PART): string[] {
    return readdirSync(this.folder)
      .filter((file) => file.startsWith(`${this.stem}.`))
      .map((file) => file.slice(this.stem.length + 1))
      .filter((ending) => pattern.test(ending));
  }
}

/** Only the holder of a save's lock writes its files, so each needs just one draft. */
export const draftOf = (path: string): string => `${path}.tmp`;
export const copyOf = (path: string): string => `${path}.bak`;

/** For a file with no earlier state to fall back on. The copy goes second, so that it never stands alone. */
export function writeWithCopy(path: string, text: string | Buffer): void {
  for (const each of [path, copyOf(path)]) writeWhole(each, text, { draft: draftOf(path) });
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
