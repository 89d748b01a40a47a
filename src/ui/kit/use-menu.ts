import { useState } from "react";
import type { Choice } from "../../dm/dm.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { useDisplay } from "./use-display.ts";

export interface MenuItem {
  label: string;
  note?: string;
  /** A key that picks it. If no item has one, they are numbered. */
  key?: KeyName;
  /** The choice whose hero, target or square the map should mark. */
  marks?: Choice;
  pick(): void;
}

export type MenuState = ReturnType<typeof useMenu>;

const NUMBERED = 9;
const PAGE = 10;

export const numberKey = (index: number): KeyName => (index < NUMBERED ? String(index + 1) : "");

/** A list to move through with the arrows, and pick from with Enter or an item's key. `<Menu>` shows it. */
export function useMenu(offered: readonly (MenuItem | false | undefined)[]) {
  const { keys } = useDisplay();
  const [wanted, moveTo] = useState(0);
  const items = offered.flatMap((item) => item || []);
  const index = Math.max(0, Math.min(wanted, items.length - 1));
  const keyed = items.some(({ key }) => key !== undefined);
  const itemKeys = items.map(({ key = "" }, place) => (keyed ? key : numberKey(place)));

  /** Returns whether the key meant anything to it. */
  function press(key: KeyName): boolean {
    const picked = key === "enter" ? index : itemKeys.indexOf(key);
    const direction = /^\d$/.test(key) ? undefined : keys.directionOf(key);
    if (items.length === 0) return false;
    if (picked >= 0) {
      moveTo(picked);
      items[picked]?.pick();
    } else if (direction === "north" || direction === "south") {
      moveTo((index + (direction === "north" ? -1 : 1) + items.length) % items.length);
    } else if (key === "pageup" || key === "pagedown") {
      moveTo(index + (key === "pageup" ? -PAGE : PAGE));
    } else {
      return false;
    }
    return true;
  }
  return { items, itemKeys, index, current: items[index], moveTo, press };
}

export const goesBack = (key: KeyName): boolean => key === "esc" || key === "q";
