import { type ReactElement, useState } from "react";
import { without } from "../../base/lists.ts";
import type { KeyName } from "../terminal/key-reader.ts";
import { widthOf } from "../text.ts";
import { paint } from "../theme.ts";
import { Line } from "./lines.tsx";
import { useDisplay } from "./use-display.ts";

const MOST_RECALLED = 40;

/** What has been entered in each kind of line since the program began, the latest first. */
const histories = new Map<string, string[]>();

/** A line being typed, of at most so many characters. `<Field>` shows it. With a `kind`, Up and Down recall earlier ones. */
export function useField(most = 40, initial = "", kind?: string) {
  const [recalled, setRecalled] = useState(-1);
  const [characters, setCharacters] = useState([...initial]);
  /** Returns whether the key was one that edits the line. */
  function press(key: KeyName): boolean {
    const typed = key === "space" ? " " : key;
    const history = histories.get(kind ?? "") ?? [];
    const text = characters.join("").trim();
    if (kind && key === "enter" && text) histories.set(kind, [text, ...without(history, text)].slice(0, MOST_RECALLED));
    if (key === "enter") setRecalled(-1);
    if (kind && (key === "up" || key === "down")) {
      // A line that is still showing what was just entered goes back past it.
      const from = recalled < 0 && text === history[0] ? 0 : recalled;
      const place = Math.max(-1, Math.min(history.length - 1, from + (key === "up" ? 1 : -1)));
      setRecalled(place);
      setCharacters([...(history[place] ?? "")]);
    } else if (key === "backspace") setCharacters((old) => old.slice(0, -1));
    else if (key === "ctrl+u") setCharacters([]);
    else if ([...typed].length > 1) return false;
    else setCharacters((old) => [...old, typed].slice(0, most));
    return true;
  }
  return {
    characters,
    text: characters.join("").trim(),
    press,
    set: (text: string) => setCharacters([...text].slice(0, most)),
  };
}

/** As much of the end of the line as fits, with a cursor, and `ahead` of it a completion. */
export function Field({
  field,
  prompt,
  ahead = "",
}: {
  field: ReturnType<typeof useField>;
  prompt?: string;
  ahead?: string;
}): ReactElement {
  const before = prompt ? ` ${paint("key", prompt)} ` : " ";
  const width = useDisplay().columns - widthOf(before + ahead) - 2;
  const visible = field.characters.slice(-width);
  while (visible.length > 0 && widthOf(visible.join("")) >= width) visible.shift();
  return (
    <Line>
      {before + visible.join("") + paint("selected", ahead.charAt(0) || " ") + paint("faint", ahead.slice(1))}
    </Line>
  );
}
