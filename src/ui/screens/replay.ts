import type { ReactElement } from "react";
import type { Narrated } from "../../dm/narration/narrate.ts";
import { describeDivergence, type Replay } from "../../play/replay.ts";
import type { Screen, Size, Stage } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { flow, wrap } from "../text.ts";
import { partyPager, whyPager } from "./pages.ts";
import { TableTop } from "./table-top.tsx";

const KEYS = [
  ["Space", "step"],
  ["n", "next room"],
  ["d", "next delve"],
  ["p", "party"],
  ["w", "why"],
  ["q", "quit"],
] as const;

const entersRoom = ({ type }: Narrated): boolean => type === "room";
const setsOut = (event: Narrated): boolean => event.type === "town" && event.variant === "set-out";

/** Shows a recorded game a step at a time. */
export class ReplayScreen implements Screen {
  private readonly table: TableTop;

  constructor(
    private readonly stage: Stage,
    private readonly replay: Replay,
  ) {
    this.table = new TableTop(stage, replay.session, () => {});
  }

  private advanceUntil(stopsAt?: (event: Narrated) => boolean): void {
    const { replay } = this;
    do replay.advance();
    while (stopsAt && !replay.finished && !replay.session.latest.some(stopsAt));
    this.table.turnToTop();
  }

  press(key: KeyName): void {
    const { stage, table, replay } = this;
    if (key === "space" && table.hasMoreToRead) table.readOn();
    else if (key === "space" || key === "right" || key === "enter") this.advanceUntil();
    else if (key === "n" || key === "d") this.advanceUntil(key === "n" ? entersRoom : setsOut);
    else if (key === "p" || key === "w") stage.open((key === "p" ? partyPager : whyPager)(stage, replay.session));
    else if (key === "q" || key === "esc") stage.quit();
  }

  render(size: Size): ReactElement {
    const { theme } = this.stage;
    const { session, steps, chosen, divergence, finished } = this.replay;
    const status = divergence
      ? wrap(` ${theme.paint("bad", describeDivergence(divergence))}`, size.columns - 1)
      : [` ${theme.clip(`${chosen}${finished ? " (the end)" : ""}`, size.columns - 2)}`];
    const keys = KEYS.map(([key, does]) => theme.keyHint(key, does));
    const lines = [...status, ...flow(keys, size.columns - 1).map((line) => ` ${line}`)];
    return this.table.draw(size, { title: `Replay: step ${session.step} of ${steps}`, lines, marks: {} });
  }
}
