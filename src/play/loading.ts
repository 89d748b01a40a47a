import type { Content } from "../content/content.ts";
import { choices } from "../dm/dm.ts";
import { chart } from "../dm/view/chart.ts";
import { view } from "../dm/view/view.ts";
import type { Save } from "../store/document.ts";
import { fileStem } from "../store/names.ts";
import { type Damage, DamagedSave } from "../store/reading.ts";
import type { SaveFiles } from "../store/save-files.ts";
import { readSave, type StoredSave } from "../store/stored-save.ts";
import { NO_HINTS } from "./hints.ts";
import { contentWith } from "./homebrew.ts";
import type { JournalStep } from "./journal-lines.ts";
import { checkReferences } from "./references.ts";
import { inMemory, Session } from "./session.ts";

/** A save that is known to be playable. */
export interface LoadedGame extends StoredSave {
  name: string;
  /** The game's own content, with the packs that the save carries. */
  content: Content;
  /** What was played again from the journal, when the last good copy had to stand in for the save. */
  regained: JournalStep[];
}

/** A save can have the right shape and still name things that do not exist. Showing it finds those that are in view. */
export function vet(content: Content, { state }: Save, thorough: boolean): void {
  checkReferences(content, state, [state.level, ...(thorough ? Object.values(state.otherLevels) : [])]);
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
function playOnto({ content, name, save }: LoadedGame, steps: readonly JournalStep[]): number {
  const session = new Session(content, name, save.state, save.told, inMemory([]), NO_HINTS);
  const differing = steps.findIndex((step) => !session.redo(step));
  return differing < 0 ? steps.length : differing;
}

/**
 * A crash can leave one step that was never shown. More than that were played, as when an older save is put back, and
 * must be kept before the game writes over them.
 */
function withOverrun({ save, damage }: LoadedGame, path: string, later: readonly JournalStep[]): Damage[] {
  const steps = (later.at(-1)?.step ?? 0) - save.state.step;
  if (steps <= 1) return damage;
  return [...damage.filter((each) => each.path !== path), { path, problem: `it runs ${steps} steps past the save` }];
}

/** Reads a save, or throws `DamagedSave`. Nothing is written. */
export function loadGame(builtIn: Content, files: SaveFiles, thorough = false): LoadedGame {
  const read = (): LoadedGame => {
    let content = builtIn;
    const stored = readSave(files, {
      vetPacks: (packs) => {
        content = contentWith(builtIn, packs);
      },
      vet: (save) => vet(content, save, thorough),
      thorough,
    });
    // A copied file still holds the name of its original, and goes by its own.
    const name = fileStem(stored.save.name) === files.stem ? stored.save.name : files.stem;
    return { ...stored, name, content, regained: [] };
  };

  let game = read();
  const later = game.journal.later();
  let regained: JournalStep[] = [];
  if (game.damage.some(({ path }) => path === files.document)) {
    // The copy is a step behind, and the journal knows what that step was.
    regained = later.slice(0, playOnto(game, later));
    if (regained.length < later.length) {
      game = read();
      playOnto(game, regained);
    }
  }
  return { ...game, regained, damage: withOverrun(game, files.journal, later) };
}
