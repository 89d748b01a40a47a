import { LowSync } from "lowdb";
import type { GameState } from "../rules/state/game.ts";
import { SyncedSaveFile } from "./adapter.ts";
import { SAVE_FORMAT, type SaveDocument } from "./document.ts";
import { appendJournal, type JournalStep, readJournal } from "./journal.ts";
import { releaseLock } from "./lock.ts";

export interface SavePaths {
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

  read(): SaveDocument | null {
    this.db.read();
    return this.db.data;
  }

  /** The journal goes first, so that the document never refers to lines that are not there. */
  write(name: string, state: GameState, told: SaveDocument["told"], step: JournalStep): void {
    this.unwritten.push(step);
    const journalBytes = appendJournal(this.paths.journal, this.db.data?.journalBytes ?? 0, this.unwritten);
    this.unwritten = [];
    this.db.data = { format: SAVE_FORMAT, name, savedAt: new Date().toISOString(), journalBytes, told, state };
    this.db.write();
  }

  journal(mostBytes?: number): JournalStep[] {
    return [...readJournal(this.paths.journal, this.db.data?.journalBytes ?? 0, mostBytes), ...this.unwritten];
  }

  close(): void {
    releaseLock(this.paths.lock);
  }
}
