import type { Content } from "../content/content.ts";
import { InputError } from "../dice/input-error.ts";
import { choices, newGame } from "../dm/dm.ts";
import { chart } from "../dm/view/chart.ts";
import { type Outcome, type View, view } from "../dm/view/view.ts";
import { DamagedSave, type Save } from "../store/document.ts";
import { fileStem } from "../store/names.ts";
import { type Found, SaveFolder } from "../store/save-folder.ts";
import { Session } from "./session.ts";
import { setupFrom, type Wishes } from "./setup.ts";

export interface SaveSummary {
  name: string;
  step: number;
  damaged: boolean;
  problem?: string;
  savedAt: string;
  outcome?: Outcome | null;
  /** The quest, the progress and the party, in a line. */
  summary?: string;
}

/** A copied file still holds the name of its original, and goes by its own. */
const nameOf = (stem: string, { name }: Save): string => (fileStem(name) === stem ? name : stem);

/** The games in a saves folder. */
export class Games {
  private readonly folder: SaveFolder;

  constructor(
    readonly content: Content,
    path: string,
  ) {
    this.folder = new SaveFolder(path);
  }

  /** A save can have the right shape and still name things that do not exist. Showing it finds those. */
  private viewOf({ state }: Save): View {
    try {
      choices(this.content, state);
      chart(this.content, state);
      return view(this.content, state);
    } catch (error) {
      throw new DamagedSave(`its parts do not fit together (${(error as Error).message})`);
    }
  }

  private summarise(found: Found): SaveSummary {
    const savedAt = new Date(found.changedAt).toISOString();
    const damaged = (problem: string): SaveSummary => ({ name: found.stem, step: 0, damaged: true, problem, savedAt });
    if ("problem" in found) return damaged(found.problem);
    try {
      const { quest, rooms, heroes, outcome } = this.viewOf(found.document);
      const living = heroes.filter(({ dead }) => !dead).length;
      const summary = `${quest.title}: ${outcome ?? `room ${rooms}, ${living} alive`}`;
      return {
        name: nameOf(found.stem, found.document),
        step: found.document.state.step,
        damaged: false,
        savedAt,
        outcome,
        summary,
      };
    } catch (error) {
      return damaged((error as Error).message);
    }
  }

  /** Latest first. A damaged save is listed as such, and never hides the others. */
  list(): SaveSummary[] {
    return this.folder.stems().map((stem) => this.summarise(this.folder.inspect(stem)));
  }

  start(name: string | undefined, wishes: Wishes): Session {
    const { state, events } = newGame(this.content, setupFrom(this.content, wishes));
    const chosen = name ?? this.folder.freeName();
    const session = new Session(this.content, chosen.trim(), state, {}, this.folder.create(chosen));
    session.record(null, events);
    if (session.saveError === undefined) return session;
    session.close();
    throw new Error(`The game could not be saved in ${this.folder.path}: ${session.saveError}`);
  }

  /** Resumes the named game, or the latest. */
  resume(name?: string): Session {
    const stems = this.folder.stems();
    const stem = name === undefined ? stems[0] : this.folder.stemOf(name);
    if (stem === undefined) {
      const missing = name === undefined ? "no saved game" : `no save called ${JSON.stringify(name)}`;
      const advice = stems.length > 0 ? 'See "underhaven saves list".' : 'Start one with "underhaven new".';
      throw new InputError(`There is ${missing} in ${this.folder.path}. ${advice}`);
    }
    const slot = this.folder.open(stem, name ?? stem);
    try {
      const document = slot.read();
      if (!document) throw new DamagedSave("the file has gone");
      this.viewOf(document);
      const session = new Session(this.content, nameOf(stem, document), document.state, document.told, slot);
      session.welcomeBack();
      return session;
    } catch (error) {
      slot.close();
      if (!(error instanceof DamagedSave)) throw error;
      throw new InputError(
        `Cannot open ${this.folder.pathsOf(stem).document}: ${error.message}. It has been left as it is.`,
      );
    }
  }
}
