import { render } from "ink";
import { Component, type ReactNode } from "react";
import type { Terminal } from "./terminal.ts";

/** Ink's own boundary would quote the line at fault, and the whole game is built as a few lines. */
class Boundary extends Component<{ onError(error: Error): void; children: ReactNode }> {
  override state = { failed: false };
  static getDerivedStateFromError = (): object => ({ failed: true });
  override componentDidCatch = (error: Error): void => this.props.onError(error);
  override render = (): ReactNode => (this.state.failed ? null : this.props.children);
}

/** Shows any Ink app on the whole terminal until it exits. `cleanUp` runs however it ends, a signal included. */
export async function show(app: ReactNode, terminal: Terminal, cleanUp: () => void): Promise<void> {
  let fail = (_error: Error): void => {};
  const failure = new Promise<never>((_, reject) => {
    fail = reject;
  });
  terminal.open(cleanUp);
  const ink = render(<Boundary onError={fail}>{app}</Boundary>, {
    stdout: terminal as unknown as NodeJS.WriteStream,
    // In this mode Ink writes each frame whole and at once, and leaves the cursor alone.
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  process.on("uncaughtException", fail);
  try {
    await Promise.race([ink.waitUntilExit(), failure]);
  } finally {
    process.off("uncaughtException", fail);
    ink.unmount();
    cleanUp();
    terminal.release();
    process.stdin.pause();
  }
}
