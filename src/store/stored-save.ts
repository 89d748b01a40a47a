import { existsSync } from "node:fs";
import { sizeOf } from "../base/disk.ts";
import type { Pack } from "../content/packs/source.ts";
import { depthsInMind } from "../rules/dungeon/other-levels.ts";
import type { Level } from "../rules/state/dungeon.ts";
import { documentFrom, packsSchema, type Save } from "./document.ts";
import { type History, HistoryFile } from "./history.ts";
import { Journal, type JournalStep } from "./journal.ts";
import { LevelShelf } from "./levels.ts";
import { type Damage, FileReader, parseJson, vetting } from "./reading.ts";
import { draftOf, type SaveFiles } from "./save-files.ts";

/** A save as it was read, from its own files or from their copies. */
export interface StoredSave {
  save: Save;
  packs: Pack[];
  journal: Journal;
  /** What the journal has past the save. */
  later: JournalStep[];
  /** The last write of the document did not finish. */
  interrupted: boolean;
  shelf: LevelShelf;
  history: HistoryFile;
  /** The files that could not be used as they are. */
  damage: Damage[];
}

/** Each throws `DamagedSave` for a file that has the right shape and still cannot be played. The packs come first. */
export interface Vetting {
  packs(packs: readonly Pack[]): void;
  level(level: Level): void;
  history(history: History): void;
  save(save: Save): void;
}

type Parts = Omit<StoredSave, "journal" | "later" | "interrupted">;

function partsOf(files: SaveFiles, text: string, vet: Vetting, thorough: boolean): Parts {
  const reader = new FileReader(thorough);
  const [shelf, history] = [new LevelShelf(files, reader, vet.level), new HistoryFile(files)];
  const document = documentFrom(parseJson(text), (depth, step) => shelf.read(depth, step, (json) => json));
  const { state } = document;
  const packs = state.setup.packs ? reader.part("packs", files.packs, vetting(packsSchema.min(1), vet.packs)) : [];
  if (document.history !== undefined)
    Object.assign(state.campaign, history.read(document.history, reader, vet.history));
  const save = { ...document, state: { ...state, otherLevels: shelf.open(document.levels) } };
  shelf.fetch(save.state.otherLevels, depthsInMind(state));
  vet.save(save);
  return { save, packs, shelf, history, damage: reader.damage };
}

/**
 * Writes nothing and takes no lock, so that a game in play can be looked at.
 * `thorough` reads every level, every copy and the whole journal, which resuming has no time for.
 */
export function readSave(files: SaveFiles, vet: Vetting, thorough: boolean): StoredSave {
  // Taken first, or a game in play would seem to have a journal that runs past its save.
  const journalSize = sizeOf(files.journal);
  const reader = new FileReader(thorough);
  const parts = reader.read(files.document, (text) => partsOf(files, text, vet, thorough));
  const journal = new Journal(files.journal, parts.save.journalBytes, parts.save.state.step);
  const damage = [...reader.damage, ...parts.damage, journal.damage(thorough)].flatMap((each) => each ?? []);
  return {
    ...parts,
    journal,
    later: journal.later(journalSize),
    interrupted: existsSync(draftOf(files.document)),
    damage: [...new Map(damage.map((each) => [each.path, each])).values()],
  };
}
