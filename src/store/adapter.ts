import { closeSync, fsyncSync, openSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import type { SyncAdapter } from "lowdb";
import { DamagedSave, parseDocument, type SaveDocument } from "./document.ts";

const MAX_SAVE_BYTES = 64 * 1024 * 1024;

/** The old file stays whole until the new one is on the disk. */
export function writeSynced(path: string, text: string): void {
  const draft = `${path}.tmp`;
  const file = openSync(draft, "w");
  try {
    writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
  renameSync(draft, path);
}

/** lowdb's own file adapters neither sync nor validate, so a power cut or a stray edit would go unnoticed. */
export class SyncedSaveFile implements SyncAdapter<SaveDocument | null> {
  constructor(private readonly path: string) {}

  read(): SaveDocument | null {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (!stats) return null;
    if (!stats.isFile() || stats.size > MAX_SAVE_BYTES) throw new DamagedSave("it is not a file of 64 MB or less");
    return parseDocument(readFileSync(this.path));
  }

  write(document: SaveDocument | null): void {
    writeSynced(this.path, JSON.stringify(document));
  }
}
