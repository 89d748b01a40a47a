import { InputError } from "../base/input-error.ts";
import { capitalised, duration, noteOf } from "../base/words.ts";
import type { Choice, View } from "../dm/dm.ts";
import { mapLines } from "../dm/dm.ts";
import { LIKELIHOODS } from "../dm/oracle.ts";
import { saveCommand } from "../play/command-line.ts";
import { journalLine } from "../play/journal-lines.ts";
import { choicesIn, type MenuEntry, menuOf } from "../play/menu.ts";
import { planLines } from "../play/round-plan.ts";
import { searchRules } from "../play/rules-help.ts";
import { AUTO, type Session } from "../play/session.ts";
import {
  alarmWords,
  dangerWord,
  describeFoe,
  endingLines,
  heroSheet,
  questLines,
  statusWords,
  verdict,
} from "../play/sheets.ts";
import { explain } from "../play/why.ts";
import { inputLines } from "./input-lines.ts";
import { print, printError } from "./output.ts";
import { prose } from "./prose.ts";

const HELP =
  "Type a number. Or type: try (alone, or with what to do), look, party, quest, map, journal, why, rules WORD, note TEXT, ask [likely] QUESTION, undo and referee ORDER (with --referee), auto (the built-in player chooses), hints, back, help, quit.";

const MOST_TOPICS = 8;

function status(view: View): string[] {
  const heroes = view.heroes.filter(({ id }) => view.groups[view.active]?.includes(id));
  const health = heroes.map((hero) =>
    noteOf(
      `${hero.name} ${hero.hp}/${hero.maxHp}`,
      ...statusWords(hero),
      hero.strain.amount > 0 && `strain ${hero.strain.amount}/${hero.strain.most}`,
      hero.order?.given && hero.order.label,
    ),
  );
  const level = noteOf(alarmWords(view), view.lead !== null && `trail: ${view.lead}`);
  const foes = view.foes.some(({ hostile }) => hostile) ? ` Foes: ${view.foes.length}, ${dangerWord(view)}.` : "";
  return [
    `${view.time}, in ${view.place.name}. ${health.join("; ")}. Light ${duration(view.light)}, rations ${view.rations}, ${view.wealth} gp.${foes}${level && ` ${capitalised(level)}.`}`,
  ];
}

function rulesOn({ content }: Session, query: string): string[] {
  if (query === "") return ['Add a word to look up, as in "rules morale".'];
  const topics = searchRules(content, query);
  if (topics.length === 0) return ["No rule mentions that."];
  const left = topics.length - MOST_TOPICS;
  return [
    ...topics.slice(0, MOST_TOPICS).map(({ title, text }) => `${title}: ${text}`),
    ...(left > 0 ? [`And ${left} more. Add a word to narrow the search.`] : []),
  ];
}

/** Commands that take no step. */
const REPORTS: Record<string, (session: Session) => string[]> = {
  help: () => [HELP],
  hints: ({ hints }) => {
    if (hints) hints.on = !hints.on;
    return [`Hints are ${hints?.on === false ? "off" : "on"}.`];
  },
  party: ({ view }) => view.heroes.flatMap((hero) => [...heroSheet(hero), ""]),
  quest: ({ view }) => questLines(view),
  map: (session) => mapLines(session.chart()),
  journal: (session) => session.journal().flatMap(({ lines }) => prose(lines.map(({ hint: _, ...line }) => line))),
  look: ({ view, recent }) => [
    ...recent
      .flatMap(({ lines }) => lines)
      .filter(({ type, heading }) => type === "room" && `${view.place.name}.`.endsWith(` ${heading}`))
      .slice(-1)
      .map(({ text }) => text),
    `Your quest: ${view.quest.title}.`,
    ...status(view),
    ...view.foes.map(describeFoe),
    ...view.exits.map(({ direction, name, clue }) => `To the ${direction}, ${name}: ${clue}.`),
    ...view.things.map(({ name, states }) => `Here: ${noteOf(name, ...states)}.`),
  ],
  why: ({ content, recent, view }) =>
    // Notes and recaps are not steps, and have no dice to explain.
    explain(
      content,
      recent.findLast(({ choice, digest }) => digest || choice !== null)?.lines ?? [],
      view.outcome !== null,
    ).flatMap(({ text, rolls, rulings }) => [
      text,
      ...rolls.map((roll) => `  ${roll}`),
      ...rulings.map((ruling) => `  Ruling: ${ruling}`),
    ]),
};

/** The game as append-only prose with numbered choices, for screen readers and pipes. */
class PlainGame {
  private menu: MenuEntry[] = [];
  private depth = 0;

  constructor(private readonly session: Session) {}

  private offer(choices: readonly Choice[], depth: number): void {
    this.menu = menuOf(choices, depth);
    this.depth = depth;
    print(
      ...this.menu.map(
        (entry, index) =>
          `${index + 1}. ${entry.label}${"within" in entry ? "..." : ""}${entry.note ? ` (${entry.note})` : ""}`,
      ),
      ...(depth > 0 ? ["0. Back"] : []),
    );
  }

  private warnIfUnsaved(): void {
    const { saveError } = this.session;
    if (saveError !== undefined) printError(`Not saved: ${saveError}. The next step will try again.`);
  }

  tell(): void {
    const { latest, view, choices, isTrial, name } = this.session;
    print("", ...prose(latest.map(journalLine)));
    this.warnIfUnsaved();
    if (view.outcome) {
      print("", `${verdict(view.outcome)}.`, ...endingLines(view));
      if (!isTrial) print(`"${saveCommand("journal", name)}" tells the story, and --secrets shows the secret rolls.`);
      return;
    }
    if (view.roll) print(`${view.question} Type "rolled" and the total, or press Enter.`);
    else
      print(
        ...status(view),
        ...planLines(view, this.session.chart()),
        ...(view.deciding === "find" ? [`${view.question}`] : []),
      );
    this.offer(choices, 0);
  }

  private note(text: string): void {
    try {
      this.session.note(text);
      if (this.session.saveError === undefined) print("Noted.");
      this.warnIfUnsaved();
    } catch (error) {
      printError((error as Error).message);
    }
  }

  /** A total rolled by hand, or an overruling. */
  private rule(line: string): void {
    try {
      this.session.choose(line);
      this.tell();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printError(error.message);
    }
  }

  private ask([first = "", ...rest]: string[]): void {
    const odds = LIKELIHOODS.find((name) => name === first.toLowerCase());
    try {
      print(this.session.ask((odds ? rest : [first, ...rest]).join(" "), odds ?? "even").text);
      this.warnIfUnsaved();
    } catch (error) {
      printError((error as Error).message);
    }
  }

  /** With no words, it lists the things here. Otherwise it says what was understood, for a number to confirm. */
  private attempt(sentence: string): void {
    const { session } = this;
    try {
      const proposal = sentence === "" ? undefined : session.propose(sentence);
      const choices = proposal ? choicesIn(proposal) : session.attempts;
      if (proposal || choices.length === 0) print(proposal?.text ?? "Nothing can be tried just now.");
      if (proposal?.options && !proposal.text.endsWith("?")) print("Or try it anyway. What is it for?");
      // A number must never do what an earlier sentence proposed.
      if (choices.length > 0) this.offer(choices, 1);
      else [this.menu, this.depth] = [menuOf(session.choices), 0];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printError(error.message);
    }
  }

  answer(line: string): void {
    const { session } = this;
    const word = line === "" && session.view.roll ? "roll" : line.toLowerCase();
    const entry = /^\d+$/.test(word) ? this.menu[Number(word) - 1] : undefined;
    const id = entry && "choice" in entry ? entry.choice.id : session.choices.find((choice) => choice.id === word)?.id;
    if (id !== undefined || word === AUTO) {
      session.choose(id ?? AUTO);
      this.tell();
    } else if (/^(undo$|referee\b|rolled\b)/.test(word)) {
      this.rule(line.replace(/^\w+/, (first) => first.toLowerCase()));
    } else if (entry && "within" in entry) {
      this.offer(entry.within, this.depth + 1);
    } else if (word === "" || word === "back" || (word === "0" && this.depth > 0)) {
      this.offer(session.choices, 0);
    } else if (/^try(\s|$)/.test(word)) {
      this.attempt(line.slice("try".length).trim());
    } else if (/^note(\s|$)/.test(word)) {
      this.note(line.slice("note".length));
    } else if (/^ask(\s|$)/.test(word)) {
      this.ask(line.split(/\s+/).slice(1));
    } else if (/^rules(\s|$)/.test(word)) {
      print(...rulesOn(session, word.slice("rules".length)));
    } else if (Object.hasOwn(REPORTS, word)) {
      for (const text of REPORTS[word]?.(session) ?? []) print(text);
    } else {
      printError(
        `${JSON.stringify(line.slice(0, 80))} is not a choice. Type a number from 1 to ${this.menu.length}, or "help".`,
      );
    }
  }
}

export async function playPlain(session: Session): Promise<void> {
  const game = new PlainGame(session);
  print(
    `${session.isTrial ? `A trial, which is not saved: ${session.name}` : `Underhaven, saved as "${session.name}"`}. ${HELP}`,
  );
  game.tell();
  if (session.view.outcome) return;
  for await (const line of inputLines()) {
    if (/^q(uit)?$/i.test(line)) return;
    game.answer(line);
    if (session.view.outcome) return;
  }
}
