import { paragraphs } from "../../play/journal-lines.ts";
import type { Session } from "../../play/session.ts";
import { heroSheet, questLines } from "../../play/sheets.ts";
import { explain, secretRolls } from "../../play/why.ts";

import type { Stage } from "../screen.ts";
import { Pager } from "./pager.tsx";

export function partyPager(stage: Stage, { view }: Session): Pager {
  const pages = view.heroes.map((hero, index) => ({
    title: `${hero.name} (${index + 1} of ${view.heroes.length})`,
    text: heroSheet(hero).flatMap((line) => ["", line]),
  }));
  return new Pager(stage, pages, { turn: "hero" });
}

export function questPager(stage: Stage, { view }: Session): Pager {
  return new Pager(stage, [{ title: "The quest", text: ["", ...questLines(view)] }]);
}

export function journalPager(stage: Stage, session: Session): Pager {
  const text = session.journal().flatMap(({ lines }) =>
    paragraphs(lines.filter(({ type }) => type !== "switch")).flatMap((paragraph) => [
      ...(paragraph[0]?.type === "room" || paragraph[0]?.heading === "Haven." ? [""] : []),
      paragraph
        .flatMap(({ heading, text: told }) => [heading && stage.theme.paint("strong", heading), told])
        .filter(Boolean)
        .join(" "),
    ]),
  );
  return new Pager(stage, [{ title: "Journal", text }], { fromEnd: true });
}

export function secretsPager(stage: Stage, session: Session): Pager {
  const text = secretRolls(session.journal()).flatMap(({ heading, rolls }) => [
    stage.theme.paint("strong", heading),
    ...rolls.map((roll) => `  ${roll}`),
  ]);
  return new Pager(stage, [{ title: "Behind the DM's screen", text }]);
}

/** One page a step, opening on the latest. */
export function whyPager(stage: Stage, session: Session): Pager {
  const { theme } = stage;
  const pages = session
    .journal()
    .map(({ step, lines }) => ({ step, explained: explain(session.content, lines, session.view.outcome !== null) }))
    .filter(({ explained }) => explained.length > 0)
    .map(({ step, explained }) => ({
      title: `Why: step ${step}`,
      text: explained.flatMap(({ text, rolls, rulings }) => [
        ...(text ? [text] : []),
        ...rolls.map((roll) => `  ${theme.paint("key", roll)}`),
        ...rulings.map((ruling) => `  ${theme.paint("notice", `Ruling: ${ruling}`)}`),
      ]),
    }));
  return new Pager(stage, pages, { page: pages.length - 1, turn: "step" });
}
