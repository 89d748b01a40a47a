import { Box, useStdin, useStdout } from "ink";
import { type ReactElement, useLayoutEffect, useReducer } from "react";
import { CanvasContext, Lines } from "./panes/lines.tsx";
import { fits, SMALLEST, type Stage } from "./screen.ts";
import { KeyReader } from "./terminal/key-reader.ts";
import type { Terminal } from "./terminal/terminal.ts";

interface Props {
  stage: Stage;
  /** Without one, as in a test, Ink does the drawing. */
  terminal?: Terminal;
}

function readerFor({ stage, terminal }: Props): KeyReader {
  return new KeyReader({
    key(name) {
      if (name === "ctrl+z") terminal?.suspend();
      else if (name === "ctrl+l") terminal?.repaint();
      else stage.press(name);
    },
    paste: (text) => stage.paste(text),
    report: (text) => terminal?.hear(text),
  });
}

/** Draws the top screen and feeds it keys. */
export function App({ stage, terminal }: Props): ReactElement | null {
  const { stdin } = useStdin();
  const { stdout } = useStdout();
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  const size = { columns: stdout.columns, rows: stdout.rows ?? 24 };

  useLayoutEffect(() => {
    const reader = readerFor({ stage, terminal });
    stage.changed = redraw;
    stdin.on("data", reader.read);
    stdout.on("repaint", redraw);
    return () => {
      reader.stop();
      stdin.off("data", reader.read);
      stdout.off("repaint", redraw);
    };
  }, [stage, terminal, stdin, stdout]);
  // Every block has painted itself by the time that this runs.
  useLayoutEffect(() => terminal?.showFrame());

  const screen = stage.render(size);
  const warning = ["Too small.", `Needs ${SMALLEST.columns}x${SMALLEST.rows},`, `has ${size.columns}x${size.rows}.`];
  const frame = fits(size) ? screen : <Lines width={size.columns} lines={warning} />;
  if (!terminal) return frame;
  // Out of the flow, the frame has no height for Ink to draw.
  return (
    <CanvasContext value={terminal.canvas}>
      <Box position="absolute">{frame}</Box>
    </CanvasContext>
  );
}
