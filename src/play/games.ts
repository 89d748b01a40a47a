import type { Content } from "../content/content.ts";
import type { Pack } from "../content/packs/source.ts";
import { InputError } from "../dice/input-error.ts";
import { choices, newGame } from "../dm/dm.ts";
import { chart } from "../dm/view/chart.ts";
import { type Outcome, type View, view } from "../dm/view/view.ts";
import { plural } from "../dm/words.ts";
import { DamagedSave, type Save } from "../store/document.ts";
import { fileStem } from "../store/names.ts";
import { readPacks } from "../store/packs.ts";
import { type Found, SaveFolder } from "../store/save-folder.ts";
import { SettingsFile } from "../store/settings.ts";
import { commandFor } from "./command-line.ts";
import { type FrontEnd, Hints } from "./hints.ts";
import { contentWith } from "./homebrew.ts";
import { describeDivergence, type Recording, Replay } from "./replay.ts";
import { Session } from "./session.ts";
import { setupFrom, type Wishes, withPacks } from "./setup.ts";
import { progressLine } from "./sheets.ts";

export interface SaveSummary {
  name: string;
  step: number;
  damaged: boolean;
  problem?: string;
  savedAt: string;
  outcome?: Outcome | null;
  /** The quest, the progress and the party, in a line. */
  summary?: string;
  seed?: string;
  /** What to type to start the same dungeon. */
  command?: string;
  heroes?: string[];
}

/** A copied file still holds the name of its original, and goes by its own. */
const nameOf = (stem: string, { name }: Save): string => (fileStem(name) === stem ? name : stem);

/** The games in a saves folder. */
export class Games {
  readonly hints: Hints | undefined;
  readonly settings: SettingsFile | undefined;
  private readonly folder: SaveFolder;

  /** What new games are played with. */
  readonly content: Content;

  constructor(
    private readonly builtIn: Content,
    path: string,
    /** Given when a person is playing, whose settings apply. */
    frontEnd?: FrontEnd,
    private readonly packs: readonly Pack[] = [],
  ) {
    this.content = contentWith(builtIn, packs);
    this.folder = new SaveFolder(path);
    this.settings = frontEnd && new SettingsFile(path);
    this.hints = this.settings && new Hints(this.settings, frontEnd === "plain" ? this.content.prose : {});
  }

  private packsOf(stem: string, { state }: Save): Pack[] {
    return state.setup.packs ? readPacks(this.folder.pathsOf(stem).base) : [];
  }

  /** A save can have the right shape and still name things that do not exist. Showing it finds those. */
  private show(stem: string, save: Save): { content: Content; seen: View } {
    const content = contentWith(this.builtIn, this.packsOf(stem, save));
    try {
      choices(content, save.state);
      chart(content, save.state);
      return { content, seen: view(content, save.state) };
    } catch (error) {
      throw new DamagedSave(`its parts do not fit together (${(error as Error).message})`);
    }
  }

  private summarise(found: Found): SaveSummary {
    const savedAt = new Date(found.changedAt).toISOString();
    const damaged = (problem: string): SaveSummary => ({ name: found.stem, step: 0, damaged: true, problem, savedAt });
    if ("problem" in found) return damaged(found.problem);
    try {
      const { seen } = this.show(found.stem, found.document);
      return {
        name: nameOf(found.stem, found.document),
        step: found.document.state.step,
        damaged: false,
        savedAt,
        outcome: seen.outcome,
        summary: progressLine(seen),
        seed: seen.seed,
        command: commandFor(found.document.state.setup),
        heroes: seen.heroes.filter(({ follower }) => !follower).map(({ name }) => name),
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
    const { packs } = this;
    const { state, events } = newGame(this.content, withPacks(setupFrom(this.content, wishes), packs));
    const chosen = name ?? this.folder.freeName();
    const session = new Session(this.content, chosen.trim(), state, {}, this.folder.create(chosen, packs), this.hints);
    session.record(null, events);
    if (session.saveError === undefined) return session;
    session.close();
    throw new Error(`The game could not be saved in ${this.folder.path}: ${session.saveError}`);
  }

  /** The named game's stem, or the latest's. */
  private find(name?: string): string {
    const stems = this.folder.stems();
    const stem = name === undefined ? stems[0] : this.folder.stemOf(name);
    if (stem === undefined) {
      const missing = name === undefined ? "no saved game" : `no save called ${JSON.stringify(name)}`;
      const advice = stems.length > 0 ? 'See "underhaven saves list".' : 'Start one with "underhaven new".';
      throw new InputError(`There is ${missing} in ${this.folder.path}. ${advice}`);
    }
    return stem;
  }

  /** Reads a game without opening it for play. */
  recording(name: string): Recording {
    const stem = this.find(name);
    const found = this.folder.inspect(stem);
    const { problem } = this.summarise(found);
    if ("problem" in found || problem !== undefined)
      throw new InputError(`Cannot read ${this.folder.pathsOf(stem).document}: ${problem}.`);
    return {
      name: nameOf(stem, found.document),
      content: this.show(stem, found.document).content,
      save: found.document,
      journal: this.folder.journalOf(stem, found.document),
    };
  }

  /** Copies a game under a new name: as it stands, or as it stood after an earlier step. Returns the name. */
  fork(name: string, newName: string | undefined, step?: number): string {
    const recording = this.recording(name);
    const { save, journal } = recording;
    if (step !== undefined && step > save.state.step)
      throw new InputError(`"${name}" has only ${plural(save.state.step, "step")}.`);
    const rewound = step === undefined || step === save.state.step ? undefined : new Replay(recording);
    rewound?.runTo(step ?? 0);
    if (rewound?.divergence)
      throw new InputError(`Cannot go back to step ${step}. ${describeDivergence(rewound.divergence)}`);
    const { state, told } = rewound ?? save;
    const chosen = newName ?? this.folder.freeName("fork");
    const slot = this.folder.create(chosen, this.packsOf(this.find(name), save));
    try {
      slot.write(
        chosen.trim(),
        state,
        told,
        journal.filter((entry) => entry.step <= state.step),
      );
    } finally {
      slot.close();
    }
    return chosen.trim();
  }

  /** Resumes the named game, or the latest. */
  resume(name?: string): Session {
    const stem = this.find(name);
    const slot = this.folder.open(stem, name ?? stem);
    try {
      const document = slot.read();
      if (!document) throw new DamagedSave("the file has gone");
      const session = new Session(
        this.show(stem, document).content,
        nameOf(stem, document),
        document.state,
        document.told,
        slot,
        this.hints,
      );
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
