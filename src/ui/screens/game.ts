import type { ReactElement } from "react";
import { capitalised } from "../../base/words.ts";
import { AUTO, type Session } from "../../play/session.ts";
import type { Direction } from "../../rules/geometry.ts";
import { type Action, actionsFor, GENERAL, type GeneralCommand } from "../actions.ts";
import { keyLabel } from "../key-map.ts";
import { Menu, type MenuItem } from "../menu.ts";
import { type Binding, bar, bindings } from "../panes/bar.ts";
import type { Marks } from "../panes/map.ts";
import type { Screen, Size, Stage } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrap } from "../text.ts";
import { CursorScreen } from "./cursor.ts";
import { EndingScreen } from "./ending.tsx";
import { helpPager } from "./help.ts";
import { NoteScreen } from "./note.ts";
import { OracleScreen } from "./oracle.ts";
import { journalPager, partyPager, questPager, whyPager } from "./pages.ts";
import { RulesScreen } from "./rules.tsx";
import { marksOf, menuRows, TableTop } from "./table-top.tsx";

const QUESTIONS: Record<string, string> = {
  pack: "Whose pack?",
  spellbook: "Spells for the next rest",
  puzzle: "What is your answer?",
  leaving: "End the game?",
  talk: "What do you say?",
};
const IN_THE_MENU: GeneralCommand[] = [
  "look",
  "party",
  "quest",
  "journal",
  "note",
  "oracle",
  "rules",
  "why",
  "help",
  "quit",
];

/** The game itself: the map, the party, the DM's words, and what can be done now. */
export class GameScreen implements Screen {
  private readonly table: TableTop;
  /** The open decision, if there is one. */
  private decision: Menu | undefined;
  /** The action whose menu should come back after this step. */
  private lingering: Action | undefined;
  /** Why the last key did nothing. */
  private notice = "";

  constructor(
    private readonly stage: Stage,
    private readonly session: Session,
    private readonly toTitle: () => void,
  ) {
    this.table = new TableTop(stage, session, () => this.present());
  }

  /** Shows the game as it now stands. */
  present(): void {
    const { view, choices } = this.session;
    // Packs and spellbooks stay open at the same hero, since one change usually leads to another.
    const packOf =
      this.decision && (view.deciding === "pack" || view.deciding === "spellbook") ? this.decision.index : undefined;
    this.stage.show(this);
    this.decision = view.deciding
      ? new Menu(this.stage, QUESTIONS[view.deciding] ?? "What do you do?", this.table.itemsFor(choices, 0))
      : undefined;
    if (this.decision && packOf !== undefined) {
      this.decision.index = Math.min(packOf, this.decision.items.length - 1);
      if (!this.decision.current?.marks) this.decision.current?.pick();
    }
    if (view.deciding === "placing") this.stage.open(new CursorScreen(this.table, true));
    const again = bindings(view, choices).find(({ action }) => action === this.lingering);
    if (again && !this.table.isLong) this.act(again);
  }

  private run(command: GeneralCommand): void {
    const { stage, session, table } = this;
    const commands: Record<GeneralCommand, () => void> = {
      menu: () => table.openMenu("What now?", this.everything()),
      look: () => stage.open(session.view.inTown ? questPager(stage, session) : new CursorScreen(table)),
      quest: () => stage.open(questPager(stage, session)),
      note: () => stage.open(new NoteScreen(table)),
      oracle: () => stage.open(new OracleScreen(table)),
      rules: () => stage.open(new RulesScreen(stage, session.content)),
      hints: () => this.toggleHints(),
      party: () => stage.open(partyPager(stage, session)),
      journal: () => stage.open(journalPager(stage, session)),
      why: () => stage.open(whyPager(stage, session)),
      readOn: () => table.readOn(),
      auto: () => session.choices.length > 0 && table.choose(AUTO),
      help: () => stage.open(helpPager(stage)),
      quit: () => this.quit(),
    };
    commands[command]();
  }

  /** A game that cannot be saved is not left on one key. */
  private quit(): void {
    const { session, stage, table } = this;
    if (session.isTrial) this.toTitle();
    else if (session.saveAgain()) stage.quit();
    else
      table.openMenu("The game is not saved", [
        { label: "Stay, while it keeps trying", note: session.saveError, pick: () => this.present() },
        { label: "Quit, and lose the steps since the last save", pick: stage.quit },
      ]);
  }

  private toggleHints(): void {
    const { hints } = this.session;
    if (hints) hints.on = !hints.on;
    this.notice = `Hints are ${hints?.on === false ? "off" : "on"}`;
  }

  /** Every choice and every screen, so that the arrows and Enter are enough to play. */
  private everything(): MenuItem[] {
    const { view, choices } = this.session;
    const { keys } = this.stage;
    const keyFor = ({ marks, label }: MenuItem): KeyName | undefined => {
      const binding = bindings(view, choices).find(({ action, choices: [first] }) =>
        action.menu ? label.startsWith(first?.menu?.[0] ?? action.menu) : first === marks,
      );
      return marks?.letter ?? (binding && keys.keyFor(binding.action.command));
    };
    return [
      ...this.table.itemsFor(choices, 0).map((item) => ({ ...item, key: keyFor(item) })),
      ...IN_THE_MENU.map((command) => ({
        label: capitalised(command),
        key: keys.keyFor(command) ?? "",
        pick: () => this.run(command),
      })),
    ];
  }

  private act({ action, choices }: Binding): void {
    const [only] = choices;
    this.lingering = action.stays ? action : undefined;
    if (only && choices.length === 1 && !action.menu) {
      this.table.choose(only.id);
      return;
    }
    const items = this.table.itemsFor(choices, 1);
    const lettered = items.map((item) =>
      item.marks?.letter ? { ...item, label: `${item.marks.letter}: ${item.label}` } : item,
    );
    this.table.openMenu(only?.menu?.[0] ?? action.menu ?? action.several ?? "Which?", lettered);
  }

  /** Returns whether the key made or led to a choice. */
  private choose(key: KeyName): boolean {
    const { view, choices } = this.session;
    const { keys } = this.stage;
    if (this.decision) {
      const back = choices.find(({ kind }) => kind === "back");
      if (!back || (key !== "esc" && !(keys.is(key, "pack") && view.deciding === "pack")))
        return this.decision.press(key);
      this.table.choose(back.id);
      return true;
    }
    const exit = choices.find(({ letter }) => letter === key);
    const binding = bindings(view, choices).find(({ action }) => keys.is(key, action.command));
    if (exit) this.table.choose(exit.id);
    else if (binding) this.act(binding);
    return exit !== undefined || binding !== undefined || this.walk(keys.stepsOf(key));
  }

  /** Takes whichever of the steps is open, and then the other, unless the DM has something to say first. */
  private walk(steps: readonly Direction[]): boolean {
    const open = steps.find((direction) => this.session.choices.some(({ id }) => id === direction));
    if (open === undefined) return false;
    this.table.choose(open);
    if (!this.session.latest.some(({ text }) => text)) this.walk(steps.filter((direction) => direction !== open));
    return true;
  }

  press(key: KeyName): void {
    const { session, stage, table } = this;
    const general = (Object.keys(GENERAL) as GeneralCommand[]).find((command) => stage.keys.is(key, command));
    this.notice = "";
    this.lingering = undefined;
    if (session.view.outcome && key === "enter") {
      if (table.hasMoreToRead) table.readOn();
      else stage.open(new EndingScreen(stage, session, this.toTitle));
    } else if (table.hasMoreToRead && session.view.phase !== "fight" && !general && key !== "esc") {
      // Nothing is chosen on the strength of half a passage.
      table.readOn();
    } else if (this.choose(key)) {
      return;
    } else if (general) {
      this.run(general);
    } else if (key !== "esc" && !session.view.outcome) {
      const reason = this.decision
        ? undefined
        : actionsFor(session.view.phase).find(({ command }) => stage.keys.is(key, command))?.unless;
      const walking = stage.keys.stepsOf(key).length > 0 && session.view.phase === "explore";
      this.notice = walking ? "There is no way through there" : (reason ?? `${keyLabel(key)} does nothing just now`);
    }
  }

  /** In a fight, the first hero to act and their target. */
  private marks(): Marks {
    const { view } = this.session;
    const actor = view.groups[view.active]
      ?.map((id) => view.heroes.find((hero) => hero.id === id))
      .find((hero) => hero?.order);
    return { hero: actor?.id, target: actor?.order?.target };
  }

  render(size: Size): ReactElement {
    const { decision, session, table } = this;
    const { theme, keys } = this.stage;
    const { view, choices, saveError } = session;
    const title = saveError === undefined ? this.notice : `Not saved: ${saveError}`;
    if (view.outcome) {
      return table.draw(size, {
        lines: [` ${theme.keyHint("Enter", "See how it ended")}  ${theme.keyHint(keys.label("why"), "why")}`],
        marks: {},
      });
    }
    if (!decision) {
      const lines = bar(this.stage, view, choices, size.columns);
      return table.draw(size, { title, lines, marks: this.marks(), waits: view.phase !== "fight" });
    }
    const remark = `Enter: choose${choices.some(({ kind }) => kind === "back") ? "  Esc: back" : ""}  ${keys.fill("{why}: why  {quit}: quit")}`;
    const question = view.question
      ? wrap(` ${view.question}`, size.columns - 1).map((line) => theme.paint("notice", line))
      : [];
    const lines = [...question, ...decision.lines(size.columns, menuRows(size))];
    return table.draw(size, { title: title || decision.title, remark, lines, marks: marksOf(decision.current?.marks) });
  }
}
