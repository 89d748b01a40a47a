import type { Choice } from "../dm/choice.ts";
import { keyLabel } from "./key-map.ts";
import type { Stage } from "./screen.ts";
import type { KeyName } from "./terminal/key-reader.ts";
import { pad, widthOf, wrap } from "./text.ts";

export interface MenuItem {
  label: string;
  note?: string;
  /** A key that picks it, besides its number. */
  key?: KeyName;
  /** The choice whose hero, target or square the map should mark. */
  marks?: Choice;
  pick(): void;
}

const NUMBERED = 9;
const PAGE = 10;

/** A list to move through with the arrows, and pick from with Enter or a number. */
export class Menu {
  index = 0;

  constructor(
    private readonly stage: Stage,
    readonly title: string,
    public items: MenuItem[],
  ) {}

  get current(): MenuItem | undefined {
    return this.items[this.index];
  }

  /** Returns whether the key meant anything to it. */
  press(key: KeyName): boolean {
    const picked = key === "enter" ? this.current : this.items.find((item, index) => this.keyOf(item, index) === key);
    const direction = /^\d$/.test(key) ? undefined : this.stage.keys.directionOf(key);
    if (picked) {
      this.index = this.items.indexOf(picked);
      picked.pick();
    } else if (direction === "north" || direction === "south") {
      this.index = (this.index + (direction === "north" ? -1 : 1) + this.items.length) % this.items.length;
    } else if (key === "pageup" || key === "pagedown") {
      this.index = Math.max(0, Math.min(this.items.length - 1, this.index + (key === "pageup" ? -PAGE : PAGE)));
    } else {
      return false;
    }
    return true;
  }

  private keyOf(item: MenuItem, index: number): KeyName {
    if (this.items.some(({ key }) => key !== undefined)) return item.key ?? "";
    return index < NUMBERED ? String(index + 1) : "";
  }

  /** At most `rows` lines, scrolled to the current item. Its note goes in full beneath if it had to be cut. */
  lines(width: number, rows: number): string[] {
    const { theme } = this.stage;
    const keys = this.items.map((item, index) => keyLabel(this.keyOf(item, index)));
    const keyWidth = Math.max(...keys.map(widthOf));
    const labelWidth = Math.min(Math.max(...this.items.map(({ label }) => widthOf(label))), Math.floor(width * 0.55));
    const noteWidth = width - keyWidth - labelWidth - 7;
    const cut = this.items.some(({ note = "" }) => widthOf(note) > noteWidth);
    const shown = Math.min(this.items.length, rows - (cut ? 2 : 0));
    const first = Math.max(0, Math.min(this.index - Math.floor(shown / 2), this.items.length - shown));

    const lines = this.items.slice(first, first + shown).map(({ label, note = "" }, offset) => {
      const index = first + offset;
      const more = (offset === 0 && first > 0) || (offset === shown - 1 && index < this.items.length - 1);
      const margin = index === this.index ? theme.glyphs.pointer : more ? theme.glyphs.scrolls : " ";
      const name = theme.paint(
        index === this.index ? "selected" : "plain",
        pad(theme.clip(label, labelWidth), labelWidth),
      );
      return ` ${margin} ${theme.paint("key", pad(keys[index] ?? "", keyWidth))} ${name}  ${theme.clip(note, noteWidth)}`;
    });
    if (!cut) return lines;
    const note = this.current?.note ?? "";
    const [one = "", two = ""] = widthOf(note) > noteWidth ? wrap(`   ${note}`, width - 1) : [];
    return [...lines, one, two];
  }
}
