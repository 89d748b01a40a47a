import type { ReactElement } from "react";
import { type JournalStep, paragraphs } from "../../play/journal-lines.ts";
import type { Session } from "../../play/session.ts";
import { heroSheet, questLines } from "../../play/sheets.ts";
import { explain, secretRolls } from "../../play/why.ts";
import { Pager } from "../kit/components.ts";
import { paint } from "../theme.ts";
import { Journal } from "./journal.tsx";

export function partyPages({ view }: Session): ReactElement {
  const pages = view.heroes.map((hero, index) => ({
    title: `${hero.name} (${index + 1} of ${view.heroes.length})`,
    text: heroSheet(hero).flatMap((line) => ["", line]),
  }));
  return <Pager pages={pages} turn="hero" />;
}

export function questPages({ view }: Session): ReactElement {
  return <Pager pages={[{ title: "The quest", text: ["", ...questLines(view)] }]} />;
}

/** A step as the journal tells it, with a gap before each new place. */
export const journalText = ({ lines }: JournalStep): string[] =>
  paragraphs(lines.filter(({ type }) => type !== "switch")).flatMap((paragraph) => [
    ...(paragraph[0]?.type === "room" || paragraph[0]?.heading === "Haven." ? [""] : []),
    paragraph
      .flatMap(({ heading, text }) => [heading && paint("strong", heading), text])
      .filter(Boolean)
      .join(" "),
  ]);

export const journalPages = (session: Session): ReactElement => <Journal session={session} />;

export function secretsPages(session: Session): ReactElement {
  const text = secretRolls(session.journal()).flatMap(({ heading, rolls }) => [
    paint("strong", heading),
    ...rolls.map((roll) => `  ${roll}`),
  ]);
  return <Pager pages={[{ title: "Behind the DM's screen", text }]} />;
}

/** One page a step, opening on the latest. */
export function whyPages(session: Session): ReactElement {
  const pages = session
    .journal()
    .map(({ step, lines }) => ({ step, explained: explain(session.content, lines, session.view.outcome !== null) }))
    .filter(({ explained }) => explained.length > 0)
    .map(({ step, explained }) => ({
      title: `Why: step ${step}`,
      text: explained.flatMap(({ text, rolls, rulings }) => [
        ...(text ? [text] : []),
        ...rolls.map((roll) => `  ${paint("key", roll)}`),
        ...rulings.map((ruling) => `  ${paint("notice", `Ruling: ${ruling}`)}`),
      ]),
    }));
  return <Pager pages={pages} first={pages.length - 1} turn="step" />;
}
