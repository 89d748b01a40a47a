import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Pack } from "../content/packs/source.ts";
import { InputError } from "../dice/input-error.ts";
import { SyncedSaveFile } from "./adapter.ts";
import type { Save } from "./document.ts";
import { type JournalStep, readJournal } from "./journal.ts";
import { withLevels } from "./levels.ts";
import { takeLock } from "./lock.ts";
import { checkName, fileStem } from "./names.ts";
import { writePacks } from "./packs.ts";
import { type SavePaths, SaveSlot } from "./save-slot.ts";

const SUFFIX = ".save.json";

/** A file in the folder: its document, or what is wrong with it. */
export type Found = { stem: string; changedAt: number } & ({ document: Save } | { problem: string });

export class SaveFolder {
  constructor(readonly path: string) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new InputError(`${path} is a file, so saves cannot go in it. Give --saves a folder.`);
    }
  }

  pathsOf(stem: string): SavePaths {
    const base = join(this.path, stem);
    return { base, document: `${base}${SUFFIX}`, journal: `${base}.journal.jsonl`, lock: `${base}.lock` };
  }

  /** Each save's stem, latest first. */
  stems(): string[] {
    const files = existsSync(this.path) ? readdirSync(this.path) : [];
    return files
      .filter((file) => file.endsWith(SUFFIX))
      .map((file) => file.slice(0, -SUFFIX.length))
      .sort((a, b) => this.changedAt(b) - this.changedAt(a));
  }

  private changedAt(stem: string): number {
    return statSync(this.pathsOf(stem).document, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  }

  /** A save goes by its name, or by its file's stem if it has been copied or its name cannot be read. */
  stemOf(name: string): string | undefined {
    const stems = this.stems();
    return stems.find((stem) => stem === fileStem(name)) ?? stems.find((stem) => stem === name);
  }

  inspect(stem: string): Found {
    const changedAt = this.changedAt(stem);
    try {
      const paths = this.pathsOf(stem);
      const document = withLevels(paths.base, new SyncedSaveFile(paths.document).read());
      return document ? { stem, changedAt, document } : { stem, changedAt, problem: "the file has gone" };
    } catch (error) {
      return { stem, changedAt, problem: (error as Error).message };
    }
  }

  /** A save's journal, read without its lock, so that a game in play can be looked at. */
  journalOf(stem: string, { journalBytes }: Save): JournalStep[] {
    return readJournal(this.pathsOf(stem).journal, journalBytes);
  }

  freeName(prefix = "delve"): string {
    const stems = new Set(this.stems());
    for (let number = 1; ; number++) if (!stems.has(`${prefix}-${number}`)) return `${prefix}-${number}`;
  }

  /** Locks a save, so that two windows can never fork one game. */
  open(stem: string, name: string): SaveSlot {
    mkdirSync(this.path, { recursive: true });
    const paths = this.pathsOf(stem);
    const owner = takeLock(paths.lock);
    if (owner !== undefined) {
      throw new InputError(`"${name}" is being played in another window (process ${owner}). Quit that one first.`);
    }
    return new SaveSlot(paths);
  }

  create(name: string, packs: readonly Pack[] = []): SaveSlot {
    checkName(name);
    if (this.stemOf(name) !== undefined) {
      throw new InputError(`There is already a save called "${name}". Resume it, or choose another name.`);
    }
    const slot = this.open(fileStem(name), name);
    try {
      if (packs.length > 0) writePacks(this.pathsOf(fileStem(name)).base, packs);
    } catch (error) {
      slot.close();
      throw error;
    }
    return slot;
  }
}
