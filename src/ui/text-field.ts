import type { KeyName } from "./terminal/key-reader.ts";
import { widthOf } from "./text.ts";
import type { Theme } from "./theme.ts";

/** A line being typed. */
export class TextField {
  private readonly characters: string[];

  constructor(
    private readonly most: number,
    text = "",
  ) {
    this.characters = [...text];
  }

  get text(): string {
    return this.characters.join("").trim();
  }

  /** Returns whether the key was one that edits the line. */
  press(key: KeyName): boolean {
    const typed = key === "space" ? " " : key;
    if (key === "backspace") this.characters.pop();
    else if (key === "ctrl+u") this.characters.length = 0;
    else if ([...typed].length > 1) return false;
    else if (this.characters.length < this.most) this.characters.push(typed);
    return true;
  }

  /** As much of the end of the line as fits, with a cursor. */
  shown(theme: Theme, width: number): string {
    const visible = this.characters.slice(-width);
    while (widthOf(visible.join("")) >= width) visible.shift();
    return visible.join("") + theme.paint("selected", " ");
  }
}
