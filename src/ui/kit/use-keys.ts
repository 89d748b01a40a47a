import { useApp, useStdin } from "ink";
import { createContext, type RefObject, useContext, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { printable } from "../../base/printable.ts";
import type { KeyMap } from "../key-map.ts";
import { type KeyName, KeyReader } from "../terminal/key-reader.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { useIsOnTop } from "./screens.tsx";
import { useRedraw } from "./use-display.ts";

const LONGEST_PASTE = 1000;

type Listener = RefObject<{ press(key: KeyName): void; typing: boolean } | null>;

export const ListenerContext = createContext<Listener>({ current: null });

/** Gives a screen the keys while it is on top. Unless it is `typing`, Backspace is Esc and a paste is ignored. */
export function useKeys(press: (key: KeyName) => void, typing = false): void {
  const listener = useContext(ListenerContext);
  const onTop = useIsOnTop();
  useLayoutEffect(() => {
    if (!onTop) return undefined;
    listener.current = { press, typing };
    return () => {
      listener.current = null;
    };
  });
}

/** Reads the keyboard for the whole app. Each key waits until the last is drawn, so none meets a stale screen. */
export function useKeyboard(keys: KeyMap, tooSmall: boolean, terminal?: Terminal): Listener {
  const { stdin } = useStdin();
  const { exit } = useApp();
  const listener: Listener = useRef(null);
  const [waiting] = useState<(() => void)[]>([]);
  const [taken, countTaken] = useRedraw();

  const press = useEffectEvent((key: KeyName) => {
    const top = listener.current;
    if (key === "ctrl+z") terminal?.suspend();
    else if (key === "ctrl+l") terminal?.repaint();
    else if (key === "ctrl+c" || (tooSmall && keys.is(key, "quit"))) exit();
    else if (!tooSmall) top?.press(key === "backspace" && !top.typing ? "esc" : key);
  });
  const paste = useEffectEvent((text: string) => {
    const line = text.slice(0, LONGEST_PASTE).replace(/[\r\n]+$/, "");
    if (listener.current?.typing)
      for (const character of printable(line.replace(/\s+/g, " "))) listener.current.press(character);
  });
  const takeNext = useEffectEvent(() => {
    if (waiting.length === 0) return;
    try {
      countTaken();
      waiting[0]?.();
    } catch (error) {
      exit(error);
    }
  });

  useLayoutEffect(() => {
    if (taken === 0) return;
    queueMicrotask(() => {
      waiting.shift();
      takeNext();
    });
  }, [taken, waiting]);

  useLayoutEffect(() => {
    const queue = (input: () => void): unknown => waiting.push(input) === 1 && takeNext();
    const reader = new KeyReader({
      key: (key) => queue(() => press(key)),
      paste: (text) => queue(() => paste(text)),
      report: (text) => terminal?.hear(text),
    });
    stdin.on("data", reader.read);
    return () => {
      reader.stop();
      stdin.off("data", reader.read);
      // Keys that were on their way when the game ended wait behind this for ever.
      waiting.fill(() => {}).push(() => {});
    };
  }, [stdin, terminal, waiting]);
  return listener;
}
