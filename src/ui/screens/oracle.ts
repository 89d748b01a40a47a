import type { ReactElement } from "react";
import { type Likelihood, MAX_QUESTION, nextLikelihood } from "../../dm/oracle.ts";
import type { Screen, Size } from "../screen.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { TextField } from "../text-field.ts";
import type { TableTop } from "./table-top.tsx";

/** Takes a question for the oracle, with the game still in view. */
export class OracleScreen implements Screen {
  readonly takesText = true;
  private readonly field = new TextField(MAX_QUESTION);
  private odds: Likelihood = "even";

  constructor(private readonly table: TableTop) {}

  press(key: KeyName): void {
    if (key === "tab") this.odds = nextLikelihood(this.odds);
    if (this.field.press(key) || (key !== "enter" && key !== "esc")) return;
    if (key === "enter" && this.field.text) this.table.session.ask(this.field.text, this.odds);
    this.table.stage.close();
  }

  render(size: Size): ReactElement {
    const lines = [` ${this.field.shown(this.table.stage.theme, size.columns - 3)}`, ""];
    const remark = `Tab: ${this.odds} odds  Enter: ask  Esc: back`;
    return this.table.draw(size, { title: "Yes or no?", remark, lines, marks: {} }, false);
  }
}
