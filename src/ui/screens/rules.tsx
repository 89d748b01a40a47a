import type { ReactElement } from "react";
import { plural } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { searchRules } from "../../play/rules-help.ts";
import { Lines } from "../panes/lines.tsx";
import type { Screen, Size, Stage } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrap } from "../text.ts";
import { TextField } from "../text-field.ts";

const LONGEST_QUERY = 40;

/** Finds rules as their words are typed. */
export class RulesScreen implements Screen {
  readonly takesText = true;
  private readonly query = new TextField(LONGEST_QUERY);
  private first = 0;

  constructor(
    private readonly stage: Stage,
    private readonly content: Content,
  ) {}

  press(key: KeyName): void {
    if (this.query.press(key)) this.first = 0;
    else if (key === "up" || key === "down") this.first += key === "up" ? -1 : 1;
    else if (key === "esc" || key === "enter") this.stage.close();
  }

  render({ columns, rows }: Size): ReactElement {
    const { theme } = this.stage;
    const topics = this.query.text ? searchRules(this.content, this.query.text) : [];
    this.first = Math.max(0, Math.min(this.first, topics.length - 1));
    const found = topics
      .slice(this.first, this.first + rows)
      .flatMap(({ title, text }) => [...wrap(` ${theme.paint("strong", title)}: ${text}`, columns - 1), ""]);
    const empty = this.query.text
      ? " No rule mentions that."
      : " Type a word, such as morale, torch, sleep or training.";
    const body = Array.from(
      { length: rows - 4 },
      (_, row) => (topics.length > 0 ? found[row] : row === 0 ? empty : "") ?? "",
    );
    const lines = [
      theme.rule(columns, "Look up a rule"),
      ` ${theme.paint("key", "/")} ${this.query.shown(theme, columns - 5)}`,
      "",
      ...body,
      theme.rule(columns, topics.length > 0 ? plural(topics.length, "rule") : "", "Up/Down: scroll  Esc: back"),
    ];
    return <Lines width={columns} lines={lines} />;
  }
}
