import type { ReactElement } from "react";
import { Lines } from "../../panes/lines.tsx";
import type { Screen, Size } from "../../screen.ts";
import type { KeyName } from "../../terminal/key-reader.ts";
import { wrap } from "../../text.ts";
import { TextField } from "../../text-field.ts";
import type { Bench } from "./bench.ts";

const LONGEST_LINE = 200;
const FRAME_ROWS = 4;

/** What a key does with the line. It returns what to show beneath, or nothing to leave that as it is. */
export interface Use {
  label: string | (() => string);
  run(text: string, width: number): string[] | undefined;
}

export interface Prompt {
  title: string;
  /** Shown until there is a result. */
  advice: string[];
  enter: Use;
  tab?: Use;
  text?: string;
}

/** A line to type in, with whatever it last brought scrolling beneath. */
export class PromptScreen implements Screen {
  readonly takesText = true;
  private readonly field: TextField;
  private shown: string[];
  private offset = 0;
  private size: Size = { columns: 80, rows: 24 };

  constructor(
    private readonly bench: Bench,
    private readonly prompt: Prompt,
  ) {
    this.field = new TextField(LONGEST_LINE, prompt.text);
    this.shown = prompt.advice;
  }

  press(key: KeyName): void {
    const { prompt, size } = this;
    const use = key === "enter" ? prompt.enter : key === "tab" ? prompt.tab : undefined;
    const page = size.rows - FRAME_ROWS;
    if (this.field.press(key)) return;
    if (key === "esc") this.bench.stage.close();
    this.offset += { up: -1, down: 1, pageup: -page, pagedown: page }[key] ?? 0;
    const result = use && this.bench.trying(() => use.run(this.field.text, size.columns - 3));
    if (result) [this.shown, this.offset] = [result, 0];
  }

  render(size: Size): ReactElement {
    const { theme } = this.bench.stage;
    const { title, enter, tab } = this.prompt;
    const { columns, rows } = size;
    const height = rows - FRAME_ROWS;
    const body = this.shown.flatMap((line) => wrap(` ${line}`, columns - 1));
    this.size = size;
    this.offset = Math.max(0, Math.min(this.offset, body.length - height));
    const named = ({ label }: Use): string => (typeof label === "string" ? label : label());
    const keys = [`Enter: ${named(enter)}`, tab && `Tab: ${named(tab)}`, "Esc: back"].filter(Boolean).join("  ");
    const lines = [
      theme.rule(columns, title),
      ` ${theme.paint("key", ">")} ${this.field.shown(theme, columns - 5)}`,
      "",
      ...Array.from({ length: height }, (_, row) => body[this.offset + row] ?? ""),
      theme.rule(columns, body.length > height ? "Up/Down: more" : "", keys),
    ];
    return <Lines width={columns} lines={lines} />;
  }
}
