import xterm from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { GAME } from "./command.ts";
import { pty } from "./pty.ts";

/** Runs the built game in a real pseudo-terminal, and keeps the screen that a terminal would show. */
export function inTerminal(args, { columns = 80, rows = 24, env = {} } = {}) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const { LC_ALL: _, NO_COLOR: __, ...inherited } = process.env;
  const game = pty.spawn(process.execPath, [GAME, ...args], {
    cols: columns,
    rows,
    name: "xterm-256color",
    env: { ...inherited, LANG: "C.UTF-8", CI: "true", ...env },
  });
  let raw = "";
  let running = true;
  game.onData((data) => {
    raw += data;
    terminal.write(data);
  });
  const exited = new Promise((resolve) => game.onExit(resolve)).finally(() => {
    running = false;
  });
  onTestFinished(() => running && game.kill("SIGKILL"));

  const lines = () =>
    Array.from(
      { length: terminal.rows },
      (_line, row) => terminal.buffer.active.getLine(row)?.translateToString(true) ?? "",
    );
  return {
    game,
    terminal,
    exited,
    lines,
    raw: () => raw,
    resize(newColumns, newRows) {
      terminal.resize(newColumns, newRows);
      game.resize(newColumns, newRows);
    },
    shows: (pattern) =>
      vi.waitFor(() => {
        if (!pattern.test(lines().join("\n")))
          throw new Error(`${pattern} is not on the screen:\n${lines().join("\n")}`);
      }, 20_000),
  };
}
