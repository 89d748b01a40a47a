import type { ReactElement } from "react";
import type { Content } from "../../content/content.ts";
import { MAX_HERO_NAME } from "../../play/setup.ts";
import { Menu } from "../menu.ts";
import { Poster, posterWidth } from "../panes/poster.tsx";
import type { Screen, Size, Stage } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { wrap } from "../text.ts";
import { TextField } from "../text-field.ts";

/** Asks for a class and then a name. The scores are rolled when the delve begins. */
export class NewHeroScreen implements Screen {
  private readonly classes: Menu;
  private calling: string | undefined;
  private readonly name = new TextField(MAX_HERO_NAME);

  constructor(
    private readonly stage: Stage,
    content: Content,
    private readonly done: (wish: string) => void,
  ) {
    const pick = (id: string) => (): void => {
      this.calling = id;
    };
    this.classes = new Menu(
      stage,
      "",
      Object.values(content.classes)
        .filter(({ bystander }) => !bystander)
        .map(({ id, name, about }) => ({ label: name, note: about, pick: pick(id) })),
    );
  }

  get takesText(): boolean {
    return this.calling !== undefined;
  }

  press(key: KeyName): void {
    const name = this.name.text;
    if (!this.takesText) {
      if (!this.classes.press(key) && key === "esc") this.stage.close();
    } else if (key === "esc") {
      this.calling = undefined;
    } else if (key === "enter" && name) {
      this.stage.close();
      this.done(`${name}:${this.calling}`);
    } else {
      this.name.press(key);
    }
  }

  render(size: Size): ReactElement {
    const { theme } = this.stage;
    const width = posterWidth(size);
    const lines = [
      theme.rule(width, "Roll a hero of your own", "Enter: choose  Esc: back"),
      ...this.classes.lines(width, size.rows - 8),
      theme.rule(width),
      this.takesText ? ` Name: ${this.name.shown(theme, width - 8)}` : "",
      "",
      ...wrap(" Six rolls of 3d6 are made when the delve begins, and arranged to suit the class.", width),
    ];
    return <Poster size={size} lines={lines} />;
  }
}
