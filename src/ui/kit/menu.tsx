import type { ReactElement } from "react";
import { keyLabel } from "../key-map.ts";
import { clip, pad, widthOf, wrap } from "../text.ts";
import { paint } from "../theme.ts";
import { Lines } from "./lines.tsx";
import { useDisplay } from "./use-display.ts";
import type { MenuState } from "./use-menu.ts";

/** If any note has to be cut, these rows go beneath for the current one in full. */
const NOTE_ROWS = 2;
/** Notes are wrapped in place, and so can be compared, when that adds no more rows than this. */
const WRAPPED_ROWS = 3;

/** The widths of a menu's columns, each note's lines, how many items show, and how tall that makes it. */
export function measureMenu({ items, itemKeys }: MenuState, columns: number, rows: number) {
  const keyWidth = Math.max(...itemKeys.map((key) => widthOf(keyLabel(key))));
  const labelWidth = Math.min(Math.max(...items.map(({ label }) => widthOf(label))), Math.floor(columns * 0.55));
  const noteWidth = columns - keyWidth - labelWidth - 7;
  const isLong = (note = ""): boolean => widthOf(note) > noteWidth;
  const long = items.filter(({ note }) => isLong(note)).length;
  const wrapped =
    long <= WRAPPED_ROWS &&
    noteWidth > 0 &&
    items.map(({ note = "" }) => (isLong(note) ? wrap(note, noteWidth) : [note]));
  if (wrapped && wrapped.flat().length <= Math.min(rows, items.length + WRAPPED_ROWS))
    return { keyWidth, labelWidth, notes: wrapped, beneath: false, shown: items.length, height: wrapped.flat().length };
  const noteRows = long > 0 ? NOTE_ROWS : 0;
  const shown = Math.min(items.length, rows - noteRows);
  const notes = items.map(({ note = "" }) => [clip(note, noteWidth)]);
  return { keyWidth, labelWidth, notes, beneath: long > 0, shown, height: shown + noteRows };
}

/** At most `rows` lines, scrolled to the current item. */
export function Menu({ menu, rows }: { menu: MenuState; rows: number }): ReactElement {
  const { columns, glyphs } = useDisplay();
  const { items, itemKeys, index, current } = menu;
  const { keyWidth, labelWidth, notes, beneath, shown, height } = measureMenu(menu, columns, rows);
  const first = Math.max(0, Math.min(index - Math.floor(shown / 2), items.length - shown));
  const lines = items.slice(first, first + shown).flatMap(({ label }, offset) => {
    const place = first + offset;
    const more = (offset === 0 && first > 0) || (offset === shown - 1 && place < items.length - 1);
    const margin = place === index ? glyphs.pointer : more ? glyphs.scrolls : " ";
    const key = paint("key", pad(keyLabel(itemKeys[place] ?? ""), keyWidth));
    const name = paint(place === index ? "selected" : "plain", pad(clip(label, labelWidth), labelWidth));
    const start = ` ${margin} ${key} ${name}  `;
    return (notes[place] ?? []).map((text, line) => (line === 0 ? start : " ".repeat(widthOf(start))) + text);
  });
  const note = current?.note ?? "";
  const whole = beneath && notes[index]?.[0] !== note ? wrap(`   ${note}`, columns - 1) : [];
  return <Lines lines={[...lines, ...whole]} rows={height} />;
}
