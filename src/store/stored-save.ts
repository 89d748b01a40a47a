import type { Pack } from "../content/packs/source.ts";
import { documentFrom, type Save } from "./document.ts";
import { HistoryFile } from "./history.ts";
import { Journal } from "./journal.ts";
import { LevelShelf } from "./levels.ts";
import { readPacks } from "./packs.ts";
import { type Damage, parseJson, readOrCopy } from "./reading.ts";
import type { SaveFiles } from "./save-files.ts";

/** A save as it was read, from its own files or from their copies. */
export interface StoredSave {
  save: Save;
  packs: Pack[];
  journal: Journal;
  shelf: LevelShelf;
  history: HistoryFile;
  /** The files that could not be used as they are. */
  damage: Damage[];
}

export interface Scrutiny {
  /** Each throws `DamagedSave` for what has the right shape and still cannot be played. The packs come first. */
  vetPacks(packs: readonly Pack[]): void;
  vet(save: Save): void;
  /** Reads every level and the whole journal, which resuming has no time for. */
  thorough?: boolean;
}

/** Writes nothing and takes no lock, so that a game in play can be looked at. */
export function readSave(files: SaveFiles, { vetPacks, vet, thorough = false }: Scrutiny): StoredSave {
  const ofDocument: Damage[] = [];
  const stored = readOrCopy(
    files.document,
    (text): StoredSave => {
      const damage: Damage[] = [];
      const shelf = new LevelShelf(files, damage);
      const document = documentFrom(parseJson(text), (depth, step) => shelf.read(depth, step, (json) => json));
      const history = new HistoryFile(files);
      if (document.history !== undefined)
        Object.assign(document.state.campaign, history.read(document.history, damage));
      const save = { ...document, state: { ...document.state, otherLevels: shelf.open(document.levels, thorough) } };
      const packs = save.state.setup.packs ? readPacks(files.packs, damage, vetPacks) : [];
      vet(save);
      return {
        save,
        packs,
        shelf,
        history,
        damage,
        journal: new Journal(files.journal, save.journalBytes, save.state.step),
      };
    },
    ofDocument,
  );
  const damage = [...ofDocument, ...stored.damage, stored.journal.damage(thorough)].flatMap((each) => each ?? []);
  return { ...stored, damage: [...new Map(damage.map((each) => [each.path, each])).values()] };
}
