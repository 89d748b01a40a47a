import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { LowSync, type SyncAdapter } from "lowdb";
import { ifPossible, writeWhole } from "../base/disk.ts";
import { causeOf } from "../base/file-errors.ts";
import { required } from "../base/lists.ts";
import type { GameState } from "../rules/state/game.ts";
import type { SaveDocument } from "./document.ts";
import { DocumentText } from "./document-text.ts";
import { HistoryFile } from "./history.ts";
import { Journal, type JournalStep, wereShown } from "./journal.ts";
import { LevelShelf } from "./levels.ts";
import type { Lock } from "./lock.ts";
import { SAVE_FORMAT } from "./migrations.ts";
import type { Damage } from "./reading.ts";
import { copyOf, draftOf, type SaveFiles, setAside, writeWithCopy } from "./save-files.ts";
import type { StoredSave } from "./stored-save.ts";

/** lowdb's own file adapters neither sync nor keep a copy, so a power cut could cost the game. */
class DocumentFile implements SyncAdapter<SaveDocument | null> {
  /** What is in the file now. Only a good one may become the last good copy, and an unsynced one may yet be lost. */
  holds: "nothing" | "good" | "unsynced" | "damaged" = "nothing";
  /** Whether the next write waits for the disk. */
  syncs = true;
  last: SaveDocument | null = null;
  readonly text = new DocumentText();

  constructor(private readonly path: string) {}

  read(): SaveDocument | null {
    return this.last;
  }

  write(document: SaveDocument | null): void {
    const text = this.text.of(required(document, "a document"));
    const { path, holds } = this;
    const syncs = this.syncs || holds === "nothing" || holds === "damaged";
    if (holds === "nothing") writeWithCopy(path, text);
    else writeWhole(path, text, { draft: draftOf(path), keepAs: holds === "good" ? copyOf(path) : undefined, syncs });
    this.holds = syncs ? "good" : "unsynced";
    this.last = document;
  }
}

/** One save, held under its lock. */
export class SaveSlot {
  private readonly file: DocumentFile;
  private readonly db: LowSync<SaveDocument | null>;
  private log: Journal;
  private shelf: LevelShelf;
  private history: HistoryFile;
  /** Steps that a failed write has yet to put in the journal. */
  private unwritten: JournalStep[] = [];
  /** Files may be lying about that only the last good copy still needs. */
  private untidy = true;
  private savedStep: number | undefined;

  constructor(
    readonly files: SaveFiles,
    private readonly lock: Lock,
  ) {
    this.file = new DocumentFile(files.document);
    this.db = new LowSync(this.file, null);
    this.log = new Journal(files.journal);
    this.shelf = new LevelShelf(files);
    this.history = new HistoryFile(files);
  }

  /** Carries on from a save that has been read. Returns where each of its damaged files is now kept. */
  adopt({ save, journal, shelf, history, damage }: StoredSave): (Damage & { keptAs?: string })[] {
    const { document, journal: journalPath } = this.files;
    this.log = journal;
    this.shelf = shelf;
    this.history = history;
    this.file.last = save;
    this.savedStep = save.state.step;
    this.file.holds = damage.some(({ path }) => path === document) ? "damaged" : "good";
    return damage.map(({ path, problem }) => {
      const keptAs = setAside(path);
      // The next write replaces the other two.
      if (path !== document && path !== journalPath)
        writeWhole(path, readFileSync(copyOf(path)), { draft: draftOf(path) });
      return { path, problem, keptAs };
    });
  }

  /**
   * `strode` says that the party has only moved since the last write. If it fails, the message says what leaving now
   * would lose, and the `cause` is the disk's own error.
   */
  write(
    name: string,
    game: GameState,
    told: SaveDocument["told"],
    steps: readonly JournalStep[],
    strode = false,
  ): void {
    if (!strode) this.file.text.forget();
    this.unwritten = this.unwritten.concat(steps);
    if (!this.lock.stands && this.log.size > this.log.end)
      throw new Error("another window has played this game since. Quit, and resume it");
    try {
      if (!this.lock.stands) this.lock.take();
      this.writeFiles(name, game, told);
      this.savedStep = game.step;
    } catch (cause) {
      const failure = `The game was not saved in ${this.files.folder}: ${causeOf(cause)}.`;
      throw new Error([failure, ...this.markUnsaved(game.step)].join(" "), { cause });
    }
  }

  /** An empty draft tells resuming that the journal's further steps were played. Returns what is lost even so. */
  private markUnsaved(step: number): string[] {
    const { savedStep } = this;
    if (savedStep === undefined) return [];
    const draft = draftOf(this.files.document);
    if (this.lock.stands) ifPossible(() => writeFileSync(draft, ""));
    const journalled = (existsSync(draft) && ifPossible(() => this.log.lastStep())) || 0;
    const kept = wereShown(journalled - savedStep) ? journalled : savedStep;
    const lost = ["No step is", "The last step is"][step - kept] ?? `The last ${step - kept} steps are`;
    return [`${lost} lost, and it will resume at step ${kept}.`];
  }

  /** The other files go first, so that the document never refers to what is not there. */
  private writeFiles(name: string, { otherLevels, ...state }: GameState, told: SaveDocument["told"]): void {
    const silent = this.unwritten.length === 1 && this.unwritten[0]?.lines.length === 0;
    this.log.append(this.unwritten);
    this.unwritten = [];
    const before = this.file.last ?? { levels: {}, history: undefined };
    const levels = this.shelf.put(otherLevels, before.levels);
    const history = this.history.put(state.campaign, state.step);
    if (history !== undefined) state.campaign = { ...state.campaign, delves: [], graves: [] };
    const savedAt = new Date().toISOString();
    this.db.data = { format: SAVE_FORMAT, name, savedAt, journalBytes: this.log.end, told, levels, history, state };
    const refiled = history !== before.history || levels !== before.levels;
    // A step with nothing to tell, such as a stride, is synced once: the copy and the journal can always make it again.
    this.file.syncs = !silent || refiled;
    this.db.write();

    if (refiled) this.shelf.release(otherLevels, levels);
    if (this.untidy && !refiled) this.files.sweep(this.db.data);
    this.untidy = refiled;
  }

  fetch({ otherLevels }: GameState, depths: readonly number[]): void {
    this.shelf.fetch(otherLevels, depths);
  }

  journal(mostBytes?: number): JournalStep[] {
    return [...this.log.read(mostBytes), ...this.unwritten];
  }

  close(): void {
    this.lock.release();
  }
}
