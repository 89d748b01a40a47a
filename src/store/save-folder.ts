import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { InputError } from "../base/input-error.ts";
import type { Pack } from "../content/packs/source.ts";
import { copyOf } from "./disk.ts";
import { takeLock } from "./lock.ts";
import { checkName, fileStem } from "./names.ts";
import { writePacks } from "./packs.ts";
import { SaveFiles, stemOfFile } from "./save-files.ts";
import { SaveSlot } from "./save-slot.ts";

export class SaveFolder {
  constructor(readonly path: string) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new InputError(`${path} is a file, so saves cannot go in it. Give --saves a folder.`);
    }
  }

  filesOf(stem: string): SaveFiles {
    return new SaveFiles(this.path, stem);
  }

  /** Each save's stem, latest first. */
  stems(): string[] {
    const files = existsSync(this.path) ? readdirSync(this.path) : [];
    return [...new Set(files.flatMap((file) => stemOfFile(file) ?? []))]
      .map((stem) => ({ stem, changedAt: this.changedAt(stem) }))
      .sort((a, b) => b.changedAt - a.changedAt)
      .map(({ stem }) => stem);
  }

  changedAt(stem: string): number {
    const { document } = this.filesOf(stem);
    const statOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    return statOf(document) ?? statOf(copyOf(document)) ?? 0;
  }

  /** A save goes by its name, or by its file's stem if it has been copied or its name cannot be read. */
  stemOf(name: string): string | undefined {
    const stems = this.stems();
    return stems.find((stem) => stem === fileStem(name)) ?? stems.find((stem) => stem === name);
  }

  freeName(prefix = "delve"): string {
    const stems = new Set(this.stems());
    for (let number = 1; ; number++) if (!stems.has(`${prefix}-${number}`)) return `${prefix}-${number}`;
  }

  /** Locks a save, so that two windows can never fork one game. */
  open(stem: string, name: string): SaveSlot {
    mkdirSync(this.path, { recursive: true });
    const files = this.filesOf(stem);
    return new SaveSlot(files, takeLock(files, name));
  }

  private refuseTaken(name: string): void {
    if (this.stemOf(name) !== undefined)
      throw new InputError(`There is already a save called "${name}". Resume it, or choose another name.`);
  }

  create(name: string, packs: readonly Pack[] = []): SaveSlot {
    checkName(name);
    this.refuseTaken(name);
    const slot = this.open(fileStem(name), name);
    try {
      // Another window may have made it and gone before the lock was ours.
      this.refuseTaken(name);
      if (packs.length > 0) writePacks(slot.files.packs, packs);
    } catch (error) {
      slot.close();
      throw error;
    }
    return slot;
  }

  /** The copy goes first and then the document, so that a deletion cut short leaves a whole save or none. */
  delete(stem: string, name: string): void {
    const { files, close } = this.open(stem, name);
    try {
      const rest = files.endings().map((ending) => files.path(ending));
      for (const path of [copyOf(files.document), files.document, ...rest]) rmSync(path, { force: true });
    } finally {
      close();
    }
  }
}
