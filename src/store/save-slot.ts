import { LowSync } from "lowdb";
import type { GameState } from "../rules/state/game.ts";
import { SyncedSaveFile } from "./adapter.ts";
import { SAVE_FORMAT, type Save, type SaveDocument } from "./document.ts";
import { appendJournal, type JournalStep, readJournal } from "./journal.ts";
import { removeOldLevels, withLevels, writeLevels } from "./levels.ts";
import { releaseLock } from "./lock.ts";

export interface SavePaths {
  /** What every file of the save starts with. */
  base: string;
  document: string;
  journal: string;
  lock: string;
}

/** One save, held under its lock. */
export class SaveSlot {
  private readonly db: LowSync<SaveDocument | null>;
  /** Steps that a failed write has yet to put in the journal. */
  private unwritten: JournalStep[] = [];

  constructor(private readonly paths: SavePaths) {
    this.db = new LowSync<SaveDocument | null>(new SyncedSaveFile(paths.document), null);
  }

  read(): Save | null {
    this.db.read();
    return withLevels(this.paths.base, this.db.data);
  }

  /** The journal and the other levels go first, so that the document never refers to what is not there. */
  write(
    name: string,
    { otherLevels, ...state }: GameState,
    told: SaveDocument["told"],
    steps: readonly JournalStep[],
  ): void {
    this.unwritten = this.unwritten.concat(steps);
    const journalBytes = appendJournal(this.paths.journal, this.db.data?.journalBytes ?? 0, this.unwritten);
    this.unwritten = [];
    const saved = this.db.data?.levels ?? {};
    const levels = writeLevels(this.paths.base, otherLevels, saved);
    this.db.data = { format: SAVE_FORMAT, name, savedAt: new Date().toISOString(), journalBytes, told, levels, state };
    this.db.write();
    if (JSON.stringify(levels) !== JSON.stringify(saved)) removeOldLevels(this.paths.base, levels);
  }

  journal(mostBytes?: number): JournalStep[] {
    return [...readJournal(this.paths.journal, this.db.data?.journalBytes ?? 0, mostBytes), ...this.unwritten];
  }

  close(): void {
    releaseLock(this.paths.lock);
  }
}
