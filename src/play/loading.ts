import type { Content } from "../content/content.ts";
import { combine } from "../content/packs/combine.ts";
import { describeFault, type Pack } from "../content/packs/source.ts";
import { chart, choices, view } from "../dm/dm.ts";
import type { Save } from "../store/document.ts";
import { wereShown } from "../store/journal.ts";
import { fileStem } from "../store/names.ts";
import { DamagedSave } from "../store/reading.ts";
import { checkHistory, checkLevel, checkReferences } from "../store/references.ts";
import type { SaveFiles } from "../store/save-files.ts";
import { readSave, type StoredSave, type Vetting } from "../store/stored-save.ts";
import { NO_HINTS } from "./hints.ts";
import type { JournalStep } from "./journal-lines.ts";
import { inMemory, Session } from "./session.ts";

/** The game's own content with packs that have been checked before, such as those that a save carries. */
export function contentWith(builtIn: Content, packs: readonly Pack[]): Content {
  if (packs.length === 0) return builtIn;
  const { content, faults } = combine(packs, builtIn, true);
  if (faults[0]) throw new DamagedSave(`a pack that it carries is wrong (${describeFault(faults[0])})`);
  return content;
}

/** A save that is known to be playable. */
export interface LoadedGame extends StoredSave {
  name: string;
  /** The game's own content, with the packs that the save carries. */
  content: Content;
  /** What was played again from the journal, because the save was behind it. */
  regained: JournalStep[];
}

/** A save can have the right shape and still name things that do not exist. Showing it finds those that are in view. */
export function vet(content: Content, { state }: Save): void {
  checkReferences(content, state);
  try {
    choices(content, state);
    chart(content, state);
    view(content, state);
  } catch (error) {
    throw error instanceof DamagedSave
      ? error
      : new DamagedSave(`its parts do not fit together (${(error as Error).message})`);
  }
}

/** Plays recorded steps onto a save. Returns how many came out as they were recorded. */
function playOnto({ content, name, save, shelf }: LoadedGame, steps: readonly JournalStep[]): number {
  const session = new Session(content, name, save.state, save.told, inMemory([], shelf), NO_HINTS);
  const differing = steps.findIndex((step) => !session.redo(step));
  return differing < 0 ? steps.length : differing;
}

/** How many steps were played past the save. */
function overrunOf({ later, save }: StoredSave): number {
  const steps = (later.at(-1)?.step ?? 0) - save.state.step;
  return wereShown(steps) ? steps : 0;
}

function readGame(builtIn: Content, files: SaveFiles, thorough: boolean): LoadedGame {
  let content = builtIn;
  const vetting: Vetting = {
    packs(packs) {
      content = contentWith(builtIn, packs);
    },
    level: (level) => checkLevel(content, level),
    history: (history) => checkHistory(content, history),
    save: (save) => vet(content, save),
  };
  const stored = readSave(files, vetting, thorough);
  // A copied file still holds the name of its original, and goes by its own.
  const name = fileStem(stored.save.name) === files.stem ? stored.save.name : files.stem;
  return { ...stored, name, content, regained: [] };
}

/** Reads a save, or throws `DamagedSave`. Nothing is written. */
export function loadGame(builtIn: Content, files: SaveFiles, thorough = false): LoadedGame {
  let game = readGame(builtIn, files, thorough);
  const { later, damage, interrupted } = game;
  // The copy is a step behind, and a save that could not be written may be several. The journal knows those steps.
  if (damage.some(({ path }) => path === files.document) || (interrupted && overrunOf(game) > 0)) {
    const regained = later.slice(0, playOnto(game, later));
    if (regained.length < later.length) {
      game = readGame(builtIn, files, thorough);
      playOnto(game, regained);
    }
    game.regained = regained;
  }
  // As when an older save is put back. Counting it as damage has the journal kept before the game writes over it.
  const overrun = overrunOf(game);
  if (overrun === 0) return game;
  const ofJournal = { path: files.journal, problem: `it runs ${overrun} steps past the save` };
  return { ...game, damage: [...damage.filter(({ path }) => path !== files.journal), ofJournal] };
}
