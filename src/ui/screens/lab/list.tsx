import type { ReactElement } from "react";
import type { Menu } from "../../menu.ts";
import { Lines } from "../../panes/lines.tsx";
import type { Screen, Size, Stage } from "../../screen.ts";
import type { KeyName } from "../../terminal/key-reader.ts";
import { wrap } from "../../text.ts";

/** A menu that fills the screen, under a few lines about it. */
export class ListScreen implements Screen {
  constructor(
    private readonly stage: Stage,
    private readonly menu: Menu,
    private readonly about: readonly string[] = [],
  ) {}

  press(key: KeyName): void {
    if (!this.menu.press(key) && (key === "esc" || key === "q")) this.stage.close();
  }

  render({ columns, rows }: Size): ReactElement {
    const { theme } = this.stage;
    const about = this.about.flatMap((line) => wrap(` ${line}`, columns - 1));
    const above = [...about.slice(0, Math.max(2, rows - 4 - this.menu.items.length)), ""];
    const body = [...above, ...this.menu.lines(columns, rows - 2 - above.length)];
    const lines = [
      theme.rule(columns, this.menu.title),
      ...Array.from({ length: rows - 2 }, (_, row) => body[row] ?? ""),
      theme.rule(columns, "", "Enter: choose  Esc: back"),
    ];
    return <Lines width={columns} lines={lines} />;
  }
}
