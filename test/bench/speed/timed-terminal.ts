import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import { pty } from "../../support/pty.ts";

/** An answer is taken to be over when nothing more has come for this long. */
const QUIET_MS = 25;
const PATIENCE_MS = 500;

/** Every program gets this and no more, so that nothing in the caller's shell slows one of them. */
export const environment = (home) => ({ HOME: home, LANG: "C.UTF-8", PATH: process.env.PATH });

/** A program in a real pseudo-terminal, with the time at which each of its bytes arrives. */
export class TimedTerminal {
  startedAt = performance.now();
  lastByteAt = 0;
  bytes = 0;
  /** Output is kept aside while a key is being timed, and only then given to the emulator. */
  unseen = "";

  constructor(command, args, home, [cols, rows]) {
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.startedAt = performance.now();
    this.child = pty.spawn(command, args, { cols, rows, name: "xterm-256color", env: environment(home) });
    this.exited = new Promise((resolve) => this.child.onExit(resolve));
    this.child.onData((data) => {
      this.lastByteAt = performance.now();
      this.bytes += Buffer.byteLength(data);
      this.unseen += data;
    });
  }

  sends(text) {
    return new Promise((resolve, reject) => {
      const watch = this.child.onData(() => this.unseen.includes(text) && resolve(watch.dispose()));
      this.exited.then(() => reject(new Error(`It ended before it showed "${text}": ${this.unseen.slice(-500)}`)));
    });
  }

  /** Returns the milliseconds to the last byte of the answer, and how many bytes there were. */
  async press(key) {
    this.bytes = 0;
    const pressedAt = performance.now();
    this.child.write(key);
    do await sleep(QUIET_MS);
    while (
      this.bytes === 0 ? performance.now() - pressedAt < PATIENCE_MS : performance.now() - this.lastByteAt < QUIET_MS
    );
    return { ms: this.lastByteAt - pressedAt, bytes: this.bytes };
  }

  async lines() {
    await new Promise((resolve) => this.emulator.write(this.unseen, resolve));
    this.unseen = "";
    const { rows, buffer } = this.emulator;
    return Array.from({ length: rows }, (_, row) => buffer.active.getLine(row).translateToString());
  }

  get megabytes() {
    const status = process.platform === "linux" ? readFileSync(`/proc/${this.child.pid}/status`, "utf8") : "";
    return Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) / 1024;
  }

  kill() {
    this.child.kill("SIGKILL");
    return this.exited;
  }
}
