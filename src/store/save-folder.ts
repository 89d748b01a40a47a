import { existsSync, readdirSync, statSync } from "node:fs";
import { changedAt, ifPossible, makeFolder } from "../base/disk.ts";
import { causeOf, codeOf } from "../base/file-errors.ts";
import { InputError } from "../base/input-error.ts";
import type { Pack } from "../content/packs/source.ts";
import { writePacks } from "./document.ts";
import { Lock } from "./lock.ts";
import { checkName, fileStem } from "./names.ts";
import { copyOf, SaveFiles, stemOfFile } from "./save-files.ts";
import { SaveSlot } from "./save-slot.ts";

export class SaveFolder {
  constructor(readonly path: string) {
    if (this.using(() => statSync(path, { throwIfNoEntry: false }))?.isDirectory() === false) {
      throw new InputError(`${path} is a file, so saves cannot go in it. Give --saves a folder.`);
    }
  }

  /** Gives an error of the disk's the folder's name and a remedy. */
  private using<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw codeOf(error) ? new Error(`Cannot use the saves in ${this.path}: ${causeOf(error)}.`) : error;
    }
  }

  filesOf(stem: string): SaveFiles {
    return new SaveFiles(this.path, stem);
  }

  /** Each save's stem, latest first. */
  stems(): string[] {
    const files = existsSync(this.path) ? this.using(() => readdirSync(this.path)) : [];
    return [...new Set(files.flatMap((file) => stemOfFile(file) ?? []))]
      .map((stem) => ({ stem, changedAt: this.changedAt(stem) }))
      .sort((a, b) => b.changedAt - a.changedAt)
      .map(({ stem }) => stem);
  }

  changedAt(stem: string): number {
    const { document } = this.filesOf(stem);
    return changedAt(document) || changedAt(copyOf(document)) || 0;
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

  /** Locks a save, so that two windows can never fork one game. It stays locked unless `begin` fails. */
  open<Result>(stem: string, name: string, begin: (slot: SaveSlot) => Result): Result {
    const files = this.filesOf(stem);
    const lock = new Lock(files, name);
    return this.using(() => {
      makeFolder(this.path);
      lock.take();
      try {
        return begin(new SaveSlot(files, lock));
      } catch (error) {
        lock.release();
        throw error;
      }
    });
  }

  private refuseTaken(name: string): void {
    if (this.stemOf(name) !== undefined)
      throw new InputError(`There is already a save called "${name}". Resume it, or choose another name.`);
  }

  /** Opens a new save, which `begin` must write. If that fails, none of it is left. */
  create<Result>(name: string, packs: readonly Pack[], begin: (slot: SaveSlot) => Result): Result {
    checkName(name);
    this.refuseTaken(name);
    return this.open(fileStem(name), name, (slot) => {
      const { files } = slot;
      // Another window may have made it and gone before the lock was ours.
      this.refuseTaken(name);
      const before = files.endings();
      try {
        if (packs.length > 0) writePacks(files.packs, packs);
        return begin(slot);
      } catch (error) {
        ifPossible(() => files.remove(files.endings().filter((ending) => !before.includes(ending))));
        throw error;
      }
    });
  }

  /** The copy goes first and then the document, so that a deletion cut short leaves a whole save or none. */
  delete(stem: string, name: string): void {
    const files = this.filesOf(stem);
    const lock = new Lock(files, name);
    this.using(() => {
      try {
        lock.take();
      } catch (error) {
        // Deleting is the remedy for a full disk, which has no room for a claim. Any rival has been refused already.
        if (!["ENOSPC", "EDQUOT"].includes(codeOf(error))) throw error;
      }
      try {
        files.remove(["save.json.bak", "save.json", ...files.endings()]);
      } finally {
        lock.release();
      }
    });
  }
}
