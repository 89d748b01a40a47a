import type { ReactElement } from "react";
import type { Session } from "../../play/session.ts";
import { endingLines, progressLine, verdict } from "../../play/sheets.ts";
import { Menu } from "../menu.ts";
import { Poster, posterWidth } from "../panes/poster.tsx";
import type { Screen, Size, Stage } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrap } from "../text.ts";
import { Pager } from "./pager.tsx";
import { journalPager, secretsPager } from "./pages.ts";

const TONES = { won: "title", retired: "strong", lost: "foe" } as const;

export class EndingScreen implements Screen {
  private readonly menu: Menu;

  constructor(
    private readonly stage: Stage,
    private readonly session: Session,
    toTitle: () => void,
  ) {
    this.menu = new Menu(stage, "", [
      { key: "n", label: session.isTrial ? "Leave the trial" : "Back to the title", pick: toTitle },
      {
        key: "s",
        label: "The whole summary",
        pick: () => stage.open(new Pager(stage, [{ title: "How it ended", text: endingLines(session.view) }])),
      },
      { key: "m", label: "Read the journal", pick: () => stage.open(journalPager(stage, session)) },
      { key: "w", label: "See the secret rolls", pick: () => stage.open(secretsPager(stage, session)) },
      { key: "q", label: "Quit", pick: stage.quit },
    ]);
  }

  press(key: KeyName): void {
    if (!this.menu.press(key) && key === "esc") this.stage.close();
  }

  render(size: Size): ReactElement {
    const { theme } = this.stage;
    const { view, recent } = this.session;
    const width = posterWidth(size);
    const outcome = view.outcome ?? "retired";
    const farewell = recent.flatMap(({ lines }) => lines).findLast(({ type }) => type === "end")?.text ?? "";
    const text = [
      `${theme.paint(TONES[outcome], verdict(outcome).toUpperCase())}  ${view.campaign ? progressLine(view) : view.quest.title}`,
      "",
      farewell,
      "",
      ...endingLines(view),
      "",
    ];
    const menu = this.menu.lines(width, this.menu.items.length);
    // A long campaign's summary is cut to fit, and is whole on a page of its own.
    const summary = text.flatMap((line) => wrap(line, width)).slice(0, size.rows - menu.length - 1);
    return <Poster size={size} lines={[...summary, ...menu]} />;
  }
}
