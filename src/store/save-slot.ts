import { readFileSync } from "node:fs";
import { LowSync, type SyncAdapter } from "lowdb";
import type { GameState } from "../rules/state/game.ts";
import { copyOf, setAside, writeSynced, writeWithCopy } from "./disk.ts";
import type { SaveDocument } from "./document.ts";
import { Journal, type JournalStep } from "./journal.ts";
import { LevelShelf } from "./levels.ts";
import { SAVE_FORMAT } from "./migrations.ts";
import type { Damage } from "./reading.ts";
import type { SaveFiles } from "./save-files.ts";
import type { StoredSave } from "./stored-save.ts";

/** lowdb's own file adapters neither sync nor keep a copy, so a power cut could cost the game. */
class DocumentFile implements SyncAdapter<SaveDocument | null> {
  /** What is in the file now. Only a good one may become the last good copy. */
  holds: "nothing" | "good" | "damaged" = "nothing";
  last: SaveDocument | null = null;

  constructor(private readonly path: string) {}

  read(): SaveDocument | null {
    return this.last;
  }

  write(document: SaveDocument | null): void {
    const text = JSON.stringify(document);
    if (this.holds === "nothing") writeWithCopy(this.path, text);
    else writeSynced(this.path, text, { keepOld: this.holds === "good" });
    this.holds = "good";
    this.last = document;
  }
}

/** One save, held under its lock. */
export class SaveSlot {
  private readonly file: DocumentFile;
  private readonly db: LowSync<SaveDocument | null>;
  private log: Journal;
  private shelf: LevelShelf;
  /** Steps that a failed write has yet to put in the journal. */
  private unwritten: JournalStep[] = [];
  /** Level files may be lying about that only the last good copy still needs. */
  private untidy = true;

  constructor(
    readonly files: SaveFiles,
    readonly close: () => void,
  ) {
    this.file = new DocumentFile(files.document);
    this.db = new LowSync(this.file, null);
    this.log = new Journal(files.journal);
    this.shelf = new LevelShelf(files, []);
  }

  /** Carries on from a save that has been read. Returns where each of its damaged files is now kept. */
  adopt({ save, journal, shelf, damage }: StoredSave): (Damage & { keptAs?: string })[] {
    const { document, journal: journalPath } = this.files;
    this.log = journal;
    this.shelf = shelf;
    this.file.last = save;
    this.file.holds = damage.some(({ path }) => path === document) ? "damaged" : "good";
    this.db.read();
    return damage.map(({ path, problem }) => {
      const keptAs = setAside(path);
      // The next write replaces the other two.
      if (path !== document && path !== journalPath) writeSynced(path, readFileSync(copyOf(path)));
      return { path, problem, keptAs };
    });
  }

  /** The journal and the other levels go first, so that the document never refers to what is not there. */
  write(name: string, game: GameState, told: SaveDocument["told"], steps: readonly JournalStep[]): void {
    const { otherLevels, ...state } = game;
    this.unwritten = this.unwritten.concat(steps);
    this.log.append(this.unwritten);
    this.unwritten = [];
    const before = this.file.last?.levels ?? {};
    const levels = this.shelf.put(otherLevels, before);
    const savedAt = new Date().toISOString();
    this.db.data = { format: SAVE_FORMAT, name, savedAt, journalBytes: this.log.end, told, levels, state };
    this.db.write();

    const moved = JSON.stringify(levels) !== JSON.stringify(before);
    if (moved) this.shelf.release(otherLevels, levels);
    if (this.untidy && !moved) this.shelf.sweep(levels);
    this.untidy = moved;
  }

  journal(mostBytes?: number): JournalStep[] {
    return [...this.log.read(mostBytes), ...this.unwritten];
  }
}
