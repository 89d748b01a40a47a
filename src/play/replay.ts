import type { Content } from "../content/content.ts";
import { RULES_VERSION } from "../content/ruleset.ts";
import { type GameState, newGame, type Told } from "../dm/dm.ts";
import type { Save } from "../store/document.ts";
import { digestOf } from "./digest.ts";
import { NO_HINTS } from "./hints.ts";
import type { JournalStep } from "./journal-lines.ts";
import { inMemory, Session } from "./session.ts";

const NO_RECORD = "the journal has no record of it";

/** A save with its whole journal. */
export interface Recording {
  name: string;
  /** The game's own content, with the packs that the save carries. */
  content: Content;
  save: Save;
  journal: readonly JournalStep[];
}

/** Where a replay and its record part ways. */
export interface Divergence {
  step: number;
  reason: string;
}

/** Plays a recorded game again from its seed, one recorded choice at a time, and checks each against the record. */
export class Replay {
  readonly session: Session;
  readonly state: GameState;
  readonly told: Told = {};
  readonly journal: JournalStep[] = [];
  readonly steps: number;
  divergence: Divergence | undefined;
  /** The label of the choice that was last replayed. */
  chosen = "";
  private readonly recorded: Map<number, JournalStep>;
  /** A digest of the save itself, which the last step must lead to. */
  private readonly destination: string;

  constructor({ name, content, save, journal }: Recording) {
    const { state, events } = newGame(content, save.state.setup, save.state.rules);
    this.state = state;
    this.steps = save.state.step;
    this.destination = digestOf(save.state, []);
    this.recorded = new Map(journal.filter(({ digest }) => digest).map((entry) => [entry.step, entry]));
    this.session = new Session(content, name, state, this.told, inMemory(this.journal), NO_HINTS);
    this.session.record(null, events);
    const reason = this.difference();
    if (reason) this.divergence = { step: state.step, reason };
  }

  get finished(): boolean {
    return this.divergence !== undefined || this.state.step >= this.steps;
  }

  /** Why the step that has just been taken is not as recorded, if it is not. */
  private difference(): string | undefined {
    const record = this.recorded.get(this.state.step);
    if (!record) return NO_RECORD;
    if (record.digest !== this.journal.at(-1)?.digest) return "it now comes out differently";
    const astray = this.state.step === this.steps && digestOf(this.state, []) !== this.destination;
    return astray ? "it does not lead to what the save holds" : undefined;
  }

  /** Makes a recorded choice. Returns why it did not go as recorded, if it did not. */
  private take(id: string | null | undefined): string | undefined {
    const choice = id ? this.session.choiceFor(id) : undefined;
    if (!choice) return id ? `its choice, ${JSON.stringify(id)}, is no longer open` : NO_RECORD;
    this.chosen = [...(choice.menu ?? []), choice.label].join(": ");
    try {
      this.session.choose(choice.id);
      return this.difference();
    } catch (error) {
      return `it can no longer be played (${(((error as Error).cause ?? error) as Error).message})`;
    }
  }

  advance(): void {
    if (this.finished) return;
    const step = this.state.step + 1;
    const reason = this.take(this.recorded.get(step)?.choice);
    if (reason) this.divergence = { step, reason };
  }

  runTo(step: number): void {
    while (!this.finished && this.state.step < step) this.advance();
  }
}

export const describeDivergence = ({ step, reason }: Divergence): string =>
  `Step ${step} is the first that differs: ${reason}. The rules have changed since it was played, or its files have. The save itself can still be resumed.`;

/** What to tell of a game that was begun under another version of the rules. */
export function otherRulesOf({ name, save }: Recording): string | undefined {
  const { rulesVersion } = save.state.setup;
  if (rulesVersion === RULES_VERSION) return undefined;
  return `"${name}" was played under version ${rulesVersion} of the rules, and this is version ${RULES_VERSION}.`;
}

/** A game that its rules no longer make, to be read from its journal. */
export interface StoredStory {
  notice: string;
  steps: JournalStep[];
  divergence: Divergence;
}

/** The story of a game from other rules, unless today's still play it just the same. */
export function storedStory(recording: Recording): StoredStory | undefined {
  const otherRules = otherRulesOf(recording);
  if (!otherRules) return undefined;
  const replay = new Replay(recording);
  replay.runTo(Infinity);
  const { divergence } = replay;
  const steps = recording.journal.filter(({ digest }) => digest);
  return divergence && { notice: `${otherRules} Here is its story as it was told.`, steps, divergence };
}
