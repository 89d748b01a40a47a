import type { ReactElement } from "react";
import type { KeyName } from "./keys.ts";
import type { Theme } from "./theme.ts";

export interface Size {
  columns: number;
  rows: number;
}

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

  constructor(
    readonly theme: Theme,
    private readonly onQuit: () => void,
  ) {}

  readonly quit = (): void => {
    this.ended = true;
    this.onQuit();
  };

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
