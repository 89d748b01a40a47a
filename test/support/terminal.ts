import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { GAME } from "./command.ts";
import { pty } from "./pty.ts";

export const PATIENCE = { timeout: 20_000 };

/** Runs a program in a real pseudo-terminal, and keeps the screen that a terminal would show. */
export function launch(program, args, { columns = 80, rows = 24, env = {} } = {}) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const { LC_ALL: _, NO_COLOR: __, COLORFGBG: ___, ...inherited } = process.env;
  const game = pty.spawn(program, args, {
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
  onTestFinished(() => running && game.kill("SIGHUP"));

  const lines = () =>
    Array.from(
      { length: terminal.rows },
      (_line, row) =>
        terminal.buffer.active
          .getLine(terminal.buffer.active.baseY + row)
          ?.translateToString()
          .trimEnd() ?? "",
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
      }, PATIENCE),
  };
}

export const inTerminal = (args, options) => launch(process.execPath, [GAME, ...args], options);

/** Types the game's command at a shell, which can then say whether the terminal is as it was before. */
export async function inShell(args, before = "") {
  const env = { PS1: "ready$ ", HISTFILE: "/dev/null", INPUTRC: "/dev/null" };
  const shell = launch("bash", ["--norc", "--noprofile", "--noediting"], { env });
  const { game, terminal, raw, shows } = shell;
  await shows(/ready\$/);
  game.write("ulimit -c 0; found=$(stty -g); echo before the' 'game\r");
  await shows(/before the game\nready\$/);
  const modes = { ...terminal.modes };
  game.write(`${before} ${[process.execPath, GAME, ...args].map((word) => `'${word}'`).join(" ")}\r`);
  const typedAt = raw().length;

  async function isAsFound() {
    await expect.poll(() => raw().slice(typedAt), PATIENCE).toMatch(/ready\$ $/);
    game.write('[ "$found" = "$(stty -g)" ] && echo the same\' \'modes\r');
    await shows(/the same modes/);
    const { normal, active } = terminal.buffer;
    const history = Array.from({ length: normal.length }, (_, row) => normal.getLine(row).translateToString(true));
    expect([active.type, { ...terminal.modes }]).toEqual(["normal", modes]);
    expect(history).toContain("before the game");
    expect(raw().lastIndexOf("\x1b[?25h")).toBeGreaterThanOrEqual(raw().lastIndexOf("\x1b[?25l"));
  }
  return { ...shell, isAsFound };
}
