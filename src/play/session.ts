import { causeOf } from "../base/file-errors.ts";
import { InputError } from "../base/input-error.ts";
import { without } from "../base/lists.ts";
import { printable } from "../base/printable.ts";
import { autoChoice } from "../bot/bot.ts";
import type { Content } from "../content/content.ts";
import { openStream } from "../dice/stream.ts";
import type { Chart, Choice, GameEvent, GameState, Proposal, View } from "../dm/dm.ts";
import {
  CurrentView,
  consult,
  depthsInMind,
  type Narrated,
  narrate,
  recap,
  step,
  type Told,
  take,
  Voice,
  voiceOf,
} from "../dm/dm.ts";
import { askOracle, type Likelihood } from "../dm/oracle.ts";
import type { LevelShelf } from "../store/levels.ts";
import type { SaveSlot } from "../store/save-slot.ts";
import { digestOf } from "./digest.ts";
import { GameFault } from "./fault.ts";
import type { Hints } from "./hints.ts";
import { type JournalLine, type JournalStep, journalLine, OWN_NOTE } from "./journal-lines.ts";

/** The choice id that hands one step to the built-in player. */
export const AUTO = "auto";

const ORACLE = "oracle";
const RECOVERY = "recovery";
const RECENT_STEPS = 40;
const RECENT_BYTES = 32 * 1024;

export const MAX_NOTE = 500;

/** Where a game's steps go: a save, or for a replay, memory. */
export type Keeper = Pick<SaveSlot, "write" | "fetch" | "journal" | "close">;

export const inMemory = (journal: JournalStep[], shelf?: LevelShelf): Keeper => ({
  write: (_name, _state, _told, steps) => journal.push(...steps),
  fetch: ({ otherLevels }, depths) => shelf?.fetch(otherLevels, depths),
  journal: () => journal,
  close: () => {},
});

/** One running game: the DM, its voice, and the save that follows every step. */
export class Session {
  /** With this game's own rules, for the rulings to quote. */
  readonly content: Content;
  /** What the DM said last. */
  latest: Narrated[] = [];
  /** The last few steps that had something to tell, oldest first. */
  recent: JournalStep[] = [];
  /** Why the last step could not be saved. The next step tries again, and so does `saveAgain`. */
  private saveFailure: Error | undefined;
  /** What was wrong with the save when it was opened, and what was done about it. */
  recovery: string | undefined;
  /** It was set up in the lab, and its name says what is being tried. */
  isTrial = false;
  /** The sentences that the player has typed, the latest first. */
  said: string[] = [];
  /** What was last named, and where, for "it". */
  private topic: { place: string; id: string } | undefined;
  private current!: CurrentView;
  /** A step failed part of the way through, so the state must never be saved again. */
  private broken = false;

  constructor(
    content: Content,
    readonly name: string,
    private readonly state: GameState,
    private readonly told: Told,
    private readonly slot: Keeper,
    /** Without it, every hint comes once in each game. */
    readonly hints?: Hints,
  ) {
    this.content = { ...content, rules: state.rules };
    this.look();
  }

  private look(): void {
    this.slot.fetch(this.state, depthsInMind(this.state));
    this.current = new CurrentView({ content: this.content, state: this.state });
  }

  get view(): View {
    return this.current.view;
  }

  get choices(): Choice[] {
    return this.current.choices;
  }

  /** The choice that an id stands for, which may be an attempt that is not listed. */
  choiceFor(id: string): Choice | undefined {
    return this.current.offerFor(id);
  }

  get attempts(): Choice[] {
    return this.current.attempts;
  }

  /** What a sentence would do. It is not a step, and changes nothing in the game. */
  propose(sentence: string): Proposal {
    const proposal = this.current.propose(
      sentence,
      this.topic?.place === this.view.place.name ? this.topic.id : undefined,
    );
    if (proposal.target) this.topic = { place: this.view.place.name, id: proposal.target };
    this.said = [sentence, ...without(this.said, sentence)].slice(0, RECENT_STEPS);
    return proposal;
  }

  complete(typed: string): string {
    return this.current.complete(typed);
  }

  get step(): number {
    return this.state.step;
  }

  chart(): Chart {
    return this.current.chart;
  }

  journal(): JournalStep[] {
    return this.slot.journal();
  }

  /** Tells and saves what has just happened. */
  record(choice: string | null, events: GameEvent[]): void {
    this.keep(this.tell(choice, events));
  }

  private tell(choice: string | null, events: GameEvent[]): JournalStep {
    const digest = digestOf(this.state, events);
    this.latest = narrate(voiceOf({ content: this.content, state: this.state }, this.told), events);
    this.hints?.sift(this.latest, this.state.rules);
    return { step: this.step, choice, digest, lines: this.latest.map(journalLine) };
  }

  /** Adds the player's own words to the journal. It is not a step. */
  note(typed: string): void {
    const text = printable(typed.replace(/\s+/g, " ")).trim();
    if (text === "" || [...text].length > MAX_NOTE) throw new InputError(`A note is 1 to ${MAX_NOTE} characters long.`);
    this.keep({
      step: this.step,
      choice: null,
      lines: [{ type: OWN_NOTE, heading: "Note.", text, rolls: [], tone: "notice" }],
    });
  }

  /** Puts a question to the oracle, and both into the journal. It is not a step, and leaves the game's dice alone. */
  ask(typed: string, odds: Likelihood): JournalLine {
    const asked = this.told[ORACLE] ?? 0;
    const rolled = askOracle(openStream(this.state.setup.seed, ORACLE, asked), printable(typed), odds);
    const { question, text, rolls, prompt, from } = consult(this.content, this.view, rolled);
    const line: JournalLine = {
      type: ORACLE,
      heading: "The oracle.",
      text: `${question} ${prompt || from ? "" : `(${odds}) `}${text}`,
      rolls,
      tone: "notice",
    };
    this.told[ORACLE] = asked + 1;
    this.keep({ step: this.step, choice: null, lines: [line] });
    return line;
  }

  private keep(entry: JournalStep, strode = false): void {
    this.remember(entry);
    this.save([entry], strode);
  }

  private save(steps: readonly JournalStep[], strode = false): void {
    if (this.broken) return;
    try {
      this.slot.write(this.name, this.state, this.told, steps, strode);
      this.saveFailure = undefined;
    } catch (error) {
      this.saveFailure = error as Error;
    }
  }

  /** In a few words, why the game is not saved and what to do. */
  get saveError(): string | undefined {
    return this.saveFailure && causeOf(this.saveFailure.cause ?? this.saveFailure);
  }

  /** For leaving a game: if it is not saved, throws an error that names the folder and counts the lost steps. */
  requireSaved(): void {
    if (this.saveFailure) throw this.saveFailure;
  }

  /** Has another try at a save that failed. Returns whether the game is now saved. */
  saveAgain(): boolean {
    if (this.saveError !== undefined) this.save([]);
    return this.saveError === undefined;
  }

  /** Saves a game that has just been mended, with the steps that were played again and a line that says so. */
  recovered(text: string, regained: readonly JournalStep[]): void {
    this.recovery = text;
    this.save([...regained, { step: this.step, choice: null, lines: [{ type: RECOVERY, text, rolls: [] }] }]);
  }

  /** Opens a resumed game with a recap. It leaves no mark on the save, so resuming never changes a game. */
  welcomeBack(): void {
    for (const entry of this.slot.journal(RECENT_BYTES)) if (entry.lines[0]?.type !== RECOVERY) this.remember(entry);
    const summary = recap(new Voice(this.content, this.state.setup.seed, {}), this.view);
    // In the middle of a decision, the question is put again.
    const question =
      this.view.phase === "decision"
        ? this.recent.findLast(({ choice }) => choice !== null)?.lines.findLast(({ text }) => text)?.text
        : undefined;
    const note = this.recent.flatMap(({ lines }) => lines).findLast(({ type }) => type === OWN_NOTE);
    if (note) summary.text += ` Your last note: ${note.text}`;
    if (question) summary.text += ` ${question}`;
    if (this.recovery) summary.text = `${this.recovery} ${summary.text}`;
    this.latest = [summary];
    this.remember({ step: this.step, choice: null, lines: [journalLine(summary)] });
  }

  private remember(entry: JournalStep): void {
    if (entry.lines.length > 0) this.recent = [...this.recent.slice(1 - RECENT_STEPS), entry];
  }

  private advance(id: string): JournalStep {
    const { content, state } = this;
    const offer = this.current.offerFor(id);
    this.slot.fetch(state, [...depthsInMind(state), offer?.depth ?? state.level.depth]);
    // Given a choice that is not open, `step` says why.
    const events = offer ? take(content, state, offer) : step(content, state, id);
    const entry = this.tell(id, events);
    if (offer?.stride && events.length === 0) this.current.followStride();
    else if (offer && events.length === 0 && offer.hero) this.current = this.current.after(offer, events);
    else this.look();
    return entry;
  }

  /** Takes a step, and saves it only once it is known that it can be shown. */
  choose(id: string): void {
    if (id === AUTO && this.choices.length === 0) throw new InputError("The game is over.");
    const chosen = id === AUTO ? autoChoice(this.view, this.choices).id : id;
    const { step: before, current } = this;
    try {
      const entry = this.advance(chosen);
      // Only a stride keeps the view that it had.
      this.keep(entry, this.current === current);
    } catch (error) {
      if (error instanceof InputError && this.step === before) throw error;
      this.broken = true;
      throw this.fault(error, `in step ${before + 1} (${chosen})`);
    }
  }

  /** Does again what the journal says was done. Returns whether it came out the same. */
  redo({ choice, digest, lines }: JournalStep): boolean {
    if (lines[0]?.type === ORACLE) this.told[ORACLE] = (this.told[ORACLE] ?? 0) + 1;
    if (choice === null) return true;
    try {
      const again = this.advance(choice);
      this.chart();
      return again.digest === digest;
    } catch {
      return false;
    }
  }

  fault(cause: unknown, doing: string): GameFault {
    return new GameFault(cause, doing, this.isTrial ? undefined : this.name);
  }

  close(): void {
    this.saveAgain();
    this.slot.close();
  }
}
