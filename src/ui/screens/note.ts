import type { ReactElement } from "react";
import { MAX_NOTE } from "../../play/session.ts";
import type { Screen, Size } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { TextField } from "../text-field.ts";
import type { TableTop } from "./table-top.tsx";

/** Takes a line for the journal, with the game still in view. */
export class NoteScreen implements Screen {
  readonly takesText = true;
  private readonly field = new TextField(MAX_NOTE);

  constructor(private readonly table: TableTop) {}

  press(key: KeyName): void {
    if (this.field.press(key) || (key !== "enter" && key !== "esc")) return;
    if (key === "enter" && this.field.text) this.table.session.note(this.field.text);
    this.table.stage.close();
  }

  render(size: Size): ReactElement {
    const lines = [` ${this.field.shown(this.table.stage.theme, size.columns - 3)}`, ""];
    return this.table.draw(
      size,
      { title: "A note for the journal", remark: "Enter: keep  Esc: back", lines, marks: {} },
      false,
    );
  }
}
