// Plays a little of a game on a pretend terminal, so that the bytecode which the launcher saves covers play.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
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
rmSync(new URL("game.js.cache", launcher), { force: true });

const pretend = () => Object.assign(new PassThrough(), { isTTY: true, columns: 80, rows: 24, setRawMode() {} });
const [stdin, stdout] = [pretend(), pretend()];
Object.defineProperties(process, { stdin: { value: stdin }, stdout: { value: stdout } });
tty.isatty = () => true;
stdout.once("data", () => stdin.write(`${"hjkl! ".repeat(25)}\x03`)).resume();
Object.assign(process.env, { TERM: "xterm", LC_ALL: "C.UTF-8" });
process.argv.splice(2, Infinity, "resume", "--saves", saves);

process.on("exit", () => rmSync(saves, { recursive: true, force: true }));
await import(launcher);
