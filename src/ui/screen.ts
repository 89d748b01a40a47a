import type { ReactElement } from "react";
import { printable } from "../store/printable.ts";
import { KeyMap } from "./key-map.ts";
import type { KeyName } from "./terminal/key-reader.ts";
import type { Theme } from "./theme.ts";

export interface Size {
  columns: number;
  rows: number;
}

export const SMALLEST: Size = { columns: 60, rows: 18 };
/** A window that is narrower still will do if it is tall, with the party under the map. */
const NARROWEST: Size = { columns: 40, rows: 30 };

export const fits = ({ columns, rows }: Size): boolean =>
  [SMALLEST, NARROWEST].some((least) => columns >= least.columns && rows >= least.rows);

const LONGEST_PASTE = 1000;

/** One thing on the display. It keeps its own state outside React, so that keys arriving together all see the latest. */
export interface Screen {
  /** While it is being typed into, Backspace rubs out instead of going back. */
  readonly takesText?: boolean;
  press(key: KeyName): void;
  render(size: Size): ReactElement;
}

/** The stack of screens. The top one is shown and gets the keys. */
export class Stage {
  private screens: Screen[] = [];

  /** Once set, keys that were already on their way are ignored. */
  ended = false;
  /** For a screen that changes with no key pressed. The display sets it. */
  changed = (): void => {};

  private size: Size | undefined;
  private drawn = false;

  constructor(
    readonly theme: Theme,
    /** It is given the error, if one is what ended the game. */
    private readonly onQuit: (error?: unknown) => void,
    readonly keys = new KeyMap(),
  ) {}

  private end(error?: unknown): void {
    this.ended = true;
    this.onQuit(error);
  }

  readonly quit = (): void => this.end();

  render(size: Size): ReactElement | null {
    this.size = size;
    this.drawn = true;
    return (fits(size) && this.top?.render(size)) || null;
  }

  press(key: KeyName): void {
    const { size, top } = this;
    if (this.ended || !top) return;
    try {
      // What a key does can depend on how much of the story fitted, even if it came too soon for that to be shown.
      if (size && !this.drawn) this.render(size);
      const hidden = size !== undefined && !fits(size);
      if (key === "ctrl+c" || (hidden && this.keys.is(key, "quit"))) this.quit();
      else if (!hidden) top.press(key === "backspace" && !top.takesText ? "esc" : key);
    } catch (error) {
      this.end(error);
    }
    this.drawn = false;
    if (!this.ended) this.changed();
  }

  /** Pasted text is never taken for commands. A line that is being typed takes it, and nothing else does. */
  paste(text: string): void {
    const { top } = this;
    if (this.ended || !top?.takesText) return;
    const line = printable(
      text
        .slice(0, LONGEST_PASTE)
        .replace(/[\r\n]+$/, "")
        .replace(/\s+/g, " "),
    );
    for (const character of line) top.press(character === " " ? "space" : character);
    this.changed();
  }

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  /** Starts afresh with one screen. */
  show(screen: Screen): void {
    this.screens = [screen];
  }

  /** Returns a function that brings back the screens that are open now. */
  bookmark(): () => void {
    const screens = [...this.screens];
    return () => {
      this.screens = screens;
    };
  }

  open(screen: Screen): void {
    this.screens.push(screen);
  }

  close(): void {
    this.screens.pop();
  }
}
