import type { ReactElement } from "react";
import type { Session } from "../../play/session.ts";
import { endingLines, verdict } from "../../play/sheets.ts";
import type { KeyName } from "../keys.ts";
import { Menu } from "../menu.ts";
import { Poster, posterWidth } from "../panes/poster.tsx";
import type { Screen, Size, Stage } from "../screen.ts";
import { wrap } from "../theme.ts";
import { journalPager, secretsPager } from "./pages.ts";

const TONES = { won: "title", retired: "strong", lost: "foe" } as const;

export class EndingScreen implements Screen {
  private readonly menu: Menu;

  constructor(
    private readonly stage: Stage,
    private readonly session: Session,
    toTitle: () => void,
  ) {
    this.menu = new Menu("", [
      { key: "n", label: "Back to the title", pick: toTitle },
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
      `${theme.paint(TONES[outcome], verdict(outcome).toUpperCase())}  ${view.quest.title}`,
      "",
      farewell,
      "",
      ...endingLines(view),
      "",
    ];
    return (
      <Poster size={size} lines={[...text.flatMap((line) => wrap(line, width)), ...this.menu.lines(theme, width, 4)]} />
    );
  }
}
