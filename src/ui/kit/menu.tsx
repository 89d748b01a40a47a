import type { ReactElement } from "react";
import { keyLabel } from "../key-map.ts";
import { clip, pad, widthOf, wrap } from "../text.ts";
import { paint } from "../theme.ts";
import { Lines } from "./lines.tsx";
import { useDisplay } from "./use-display.ts";
import type { MenuState } from "./use-menu.ts";

/** If any note has to be cut, these rows go beneath for the current one in full. */
const NOTE_ROWS = 2;

/** The widths of a menu's columns, how many items show, and how tall that makes it. */
export function measureMenu({ items, itemKeys }: MenuState, columns: number, rows: number) {
  const keyWidth = Math.max(...itemKeys.map((key) => widthOf(keyLabel(key))));
  const labelWidth = Math.min(Math.max(...items.map(({ label }) => widthOf(label))), Math.floor(columns * 0.55));
  const noteWidth = columns - keyWidth - labelWidth - 7;
  const noteRows = items.some(({ note = "" }) => widthOf(note) > noteWidth) ? NOTE_ROWS : 0;
  const shown = Math.min(items.length, rows - noteRows);
  return { keyWidth, labelWidth, noteWidth, shown, height: shown + noteRows };
}

/** At most `rows` lines, scrolled to the current item. */
export function Menu({ menu, rows }: { menu: MenuState; rows: number }): ReactElement {
  const { columns, glyphs } = useDisplay();
  const { items, itemKeys, index, current } = menu;
  const { keyWidth, labelWidth, noteWidth, shown, height } = measureMenu(menu, columns, rows);
  const first = Math.max(0, Math.min(index - Math.floor(shown / 2), items.length - shown));
  const lines = items.slice(first, first + shown).map(({ label, note = "" }, offset) => {
    const place = first + offset;
    const more = (offset === 0 && first > 0) || (offset === shown - 1 && place < items.length - 1);
    const margin = place === index ? glyphs.pointer : more ? glyphs.scrolls : " ";
    const key = paint("key", pad(keyLabel(itemKeys[place] ?? ""), keyWidth));
    const name = paint(place === index ? "selected" : "plain", pad(clip(label, labelWidth), labelWidth));
    return ` ${margin} ${key} ${name}  ${clip(note, noteWidth)}`;
  });
  const note = current?.note ?? "";
  return (
    <Lines lines={[...lines, ...(widthOf(note) > noteWidth ? wrap(`   ${note}`, columns - 1) : [])]} rows={height} />
  );
}
