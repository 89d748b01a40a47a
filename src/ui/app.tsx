import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { Text, useApp, useStdin, useStdout } from "ink";
import { type ReactElement, useLayoutEffect, useReducer } from "react";
import { type KeyName, nameKey } from "./keys.ts";
import type { Stage } from "./screen.ts";

const SMALLEST = { columns: 60, rows: 18 };
const ESCAPE_TIMEOUT_MS = 50;

interface Props {
  stage: Stage;
  suspend?: () => void;
}

/** Pasted text is never taken for commands. A line being typed takes its printable characters. */
function pastedKey(stage: Stage, key: Key): KeyName | undefined {
  const name = stage.top?.takesText ? nameKey(key) : undefined;
  return name === "space" || [...(name ?? "")].length === 1 ? name : undefined;
}

/** Draws the top screen and feeds it keys. It reads them itself, because Ink's `useInput` runs held keys together. */
export function App({ stage, suspend }: Props): ReactElement | null {
  const { stdin } = useStdin();
  const { stdout } = useStdout();
  const { exit } = useApp();
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  const size = { columns: stdout.columns, rows: stdout.rows ?? 24 };

  useLayoutEffect(() => {
    let pasting = false;
    const onKey = (_: unknown, key: Key): void => {
      if (key.name === "paste-start" || key.name === "paste-end") pasting = key.name === "paste-start";
      const name = pasting ? pastedKey(stage, key) : nameKey(key);
      try {
        if (name === "ctrl+c") stage.quit();
        else if (name === "ctrl+z") suspend?.();
        else if (name && !stage.ended) stage.top?.press(name === "backspace" && !stage.top.takesText ? "esc" : name);
      } catch (error) {
        stage.ended = true;
        exit(error as Error);
      }
      if (!stage.ended) redraw();
    };
    emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_TIMEOUT_MS } as unknown as Interface);
    stage.changed = redraw;
    stdin.on("keypress", onKey);
    stdout.on("resize", redraw);
    return () => {
      stdin.off("keypress", onKey);
      stdout.off("resize", redraw);
    };
  }, [stage, suspend, stdin, stdout, exit]);

  if (size.columns < SMALLEST.columns || size.rows < SMALLEST.rows) {
    return <Text>{`Too small: needs ${SMALLEST.columns}x${SMALLEST.rows}.`}</Text>;
  }
  return stage.top?.render(size) ?? null;
}
