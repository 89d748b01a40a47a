// Plays a little of a game on a pretend terminal, and saves the bytecode of all that ran, for the launcher to start from.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import tty from "node:tty";
import { fileURLToPath } from "node:url";

const launcher = new URL("../dist/underhaven.js", import.meta.url);
const saves = mkdtempSync(join(tmpdir(), "underhaven-"));
spawnSync(process.execPath, [fileURLToPath(launcher), "new", "--seed", "rehearsal", "--json", "--saves", saves], {
  input: "auto\n".repeat(10),
});

const pretend = () => Object.assign(new PassThrough(), { isTTY: true, columns: 80, rows: 24, setRawMode() {} });
const [stdin, stdout] = [pretend(), pretend()];
Object.defineProperties(process, { stdin: { value: stdin }, stdout: { value: stdout } });
tty.isatty = () => true;
stdout.once("data", () => stdin.write(`${"hjkl! ".repeat(25)}\x03`)).resume();
Object.assign(process.env, { TERM: "xterm", LC_ALL: "C.UTF-8" });
process.argv.splice(2, Infinity, "resume", "--saves", saves);

const { game } = (await import(launcher)).default;
process.on("exit", (code) => {
  rmSync(saves, { recursive: true, force: true });
  if (code === 0) writeFileSync(new URL("game.js.cache", launcher), game.createCachedData());
});
