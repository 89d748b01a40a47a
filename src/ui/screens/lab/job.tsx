import type { ReactElement } from "react";
import { Poster, posterWidth } from "../../panes/poster.tsx";
import type { Screen, Size, Stage } from "../../screen.ts";
import type { KeyName } from "../../terminal/key-reader.ts";
import { Pager } from "../pager.tsx";

const SLICE_MS = 50;

/** Does long work a slice at a time, so that its progress shows and Esc can stop it. The work yields its count so far. */
export class JobScreen implements Screen {
  private done = 0;
  private width = 0;

  constructor(
    private readonly stage: Stage,
    private readonly title: string,
    private readonly total: number,
    private readonly work: Generator<number, (width: number) => string[]>,
  ) {
    setImmediate(() => this.slice());
  }

  private slice(): void {
    const { stage, title } = this;
    if (stage.top !== this || stage.ended) return;
    const deadline = performance.now() + SLICE_MS;
    let next = this.work.next();
    while (!next.done && performance.now() < deadline) next = this.work.next();
    if (next.done) {
      stage.close();
      stage.open(new Pager(stage, [{ title, text: next.value(this.width) }]));
    } else {
      this.done = next.value;
      setImmediate(() => this.slice());
    }
    stage.changed();
  }

  press(key: KeyName): void {
    if (key === "esc") this.stage.close();
  }

  render(size: Size): ReactElement {
    const { theme } = this.stage;
    const width = posterWidth(size);
    const filled = Math.floor((width * this.done) / this.total);
    this.width = size.columns - 3;
    const lines = [
      theme.rule(width, this.title, "Esc: stop"),
      theme.glyphs.full.repeat(filled) + theme.glyphs.empty.repeat(width - filled),
      `${this.done} of ${this.total}`,
    ];
    return <Poster size={size} lines={lines} />;
  }
}
