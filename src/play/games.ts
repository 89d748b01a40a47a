import { basename } from "node:path";
import { InputError } from "../base/input-error.ts";
import { plural } from "../base/words.ts";
import type { Content } from "../content/content.ts";
import type { Pack } from "../content/packs/source.ts";
import { levelsLeft, newGame } from "../dm/dm.ts";
import type { Archive } from "../store/archive.ts";
import { DamagedSave } from "../store/reading.ts";
import { checkLevel } from "../store/references.ts";
import type { SaveFiles } from "../store/save-files.ts";
import { SaveFolder } from "../store/save-folder.ts";
import { SettingsFile } from "../store/settings.ts";
import { type FrontEnd, Hints } from "./hints.ts";
import { contentWith, type LoadedGame, loadGame, vet } from "./loading.ts";
import { describeDivergence, type Recording, Replay } from "./replay.ts";
import { describeDamage, type SaveSummary, summaryOf } from "./save-summary.ts";
import { Session } from "./session.ts";
import { setupFrom, type Wishes, withPacks } from "./setup.ts";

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
    this.hints = this.settings && new Hints(this.settings, this.content.prose, frontEnd);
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

  private load(files: SaveFiles, thorough: boolean): LoadedGame {
    try {
      return loadGame(this.builtIn, files, thorough);
    } catch (error) {
      if (!(error instanceof DamagedSave)) throw error;
      throw new InputError(`Cannot open ${files.document}: ${error.message}. It has been left as it is.`);
    }
  }

  private summarise(stem: string, thorough: boolean): SaveSummary {
    const savedAt = new Date(this.folder.changedAt(stem)).toISOString();
    try {
      return summaryOf(loadGame(this.builtIn, this.folder.filesOf(stem), thorough), savedAt);
    } catch (error) {
      return { name: stem, step: 0, damaged: true, opens: false, problem: (error as Error).message, savedAt };
    }
  }

  /** Latest first. A damaged save is listed as such, and never hides the others. */
  list(): SaveSummary[] {
    return this.folder.stems().map((stem) => this.summarise(stem, false));
  }

  /** Reads every part of one save, or of each, and changes nothing. */
  check(name?: string): SaveSummary[] {
    return (name === undefined ? this.folder.stems() : [this.find(name)]).map((stem) => this.summarise(stem, true));
  }

  start(name: string | undefined, wishes: Wishes): Session {
    const { packs } = this;
    const { state, events } = newGame(this.content, withPacks(setupFrom(this.content, wishes), packs));
    const chosen = name ?? this.folder.freeName();
    return this.folder.create(chosen, packs, (slot) => {
      const session = new Session(this.content, chosen.trim(), state, {}, slot, this.hints);
      session.record(null, events);
      session.saveAgain();
      session.requireSaved();
      return session;
    });
  }

  /** Resumes the named game, or the latest. Any damage is mended from the last good copies, and the player is told. */
  resume(name?: string): Session {
    const stem = this.find(name);
    return this.folder.open(stem, name ?? stem, (slot) => {
      const game = this.load(slot.files, false);
      const session = new Session(game.content, game.name, game.save.state, game.save.told, slot, this.hints);
      const mended = slot
        .adopt(game)
        .map((file) => `${describeDamage(file)}.${file.keptAs ? ` It is kept as ${basename(file.keptAs)}.` : ""}`);
      if (game.interrupted && game.regained.length > 0) mended.push("The last steps had not been saved.");
      if (mended.length > 0)
        session.recovered(`${mended.join(" ")} The game has been recovered at step ${session.step}.`, game.regained);
      session.welcomeBack();
      return session;
    });
  }

  /** Reads the whole of a game without opening it for play. */
  recording(name: string): Recording & Archive {
    const game = this.load(this.folder.filesOf(this.find(name)), true);
    return { ...game, journal: [...game.journal.read(), ...game.regained] };
  }

  /** Makes a new save, once it is known to be playable. Returns its name. */
  add(name: string, { save, packs, journal }: Archive): string {
    const content = contentWith(this.builtIn, packs);
    vet(content, save);
    for (const level of levelsLeft(save.state)) checkLevel(content, level);
    this.folder.create(name, packs, (slot) => {
      slot.write(name.trim(), save.state, save.told, journal);
      slot.close();
    });
    return name.trim();
  }

  /** Copies a game under a new name: as it stands, or as it stood after an earlier step. Returns the name. */
  fork(name: string, newName: string | undefined, step?: number, referee = false): string {
    const recording = this.recording(name);
    const { save, packs, journal } = recording;
    if (step !== undefined && step > save.state.step)
      throw new InputError(`"${name}" has only ${plural(save.state.step, "step")}.`);
    const rewound = step === undefined || step === save.state.step ? undefined : new Replay(recording);
    rewound?.runTo(step ?? 0);
    if (rewound?.divergence)
      throw new InputError(`Cannot go back to step ${step}. ${describeDivergence(rewound.divergence)}`);
    const { state, told } = rewound ?? save;
    return this.add(newName ?? this.folder.freeName("fork"), {
      save: { ...save, state: referee ? { ...state, setup: { ...state.setup, referee } } : state, told },
      packs,
      journal: journal.filter((entry) => entry.step <= state.step),
    });
  }

  /** Removes every file of a save, damaged or not, unless it is being played. */
  delete(name: string): void {
    this.folder.delete(this.find(name), name);
  }
}
