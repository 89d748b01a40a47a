import { CommanderError } from "commander";
import { InputError } from "../base/input-error.ts";
import { printable } from "../base/printable.ts";
import { NotationError } from "../dice/notation.ts";
import type { Flags } from "./flags.ts";

export function printAll(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

export const print = (...lines: string[]): void => printAll(lines);

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}

const WRONG_CALL = 2;

/** Says what went wrong, unless the command line's parser already has. Returns the exit code for it. */
export function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  printError([(error as Error).message, ...(error instanceof NotationError ? error.pointer : [])].join("\n"));
  return error instanceof InputError ? WRONG_CALL : 1;
}

export function isAsciiOnly({ ascii }: Flags): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  return ascii === true || !/utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || "utf8");
}

/** How wide a chart may be, and whether it must keep to ASCII. */
export const chartStyle = (flags: Flags): [width: number, ascii: boolean] => [
  (process.stdout.columns || 80) - 1,
  flags.plain === true || isAsciiOnly(flags),
];

const BAR_WIDTH = 30;

/** Returns a function that draws progress on standard error, if that is a terminal. */
export function progressBar(total: number): (done: number) => void {
  let drawn = -1;
  return (done) => {
    const filled = Math.floor((done / total) * BAR_WIDTH);
    if (!process.stderr.isTTY || filled === drawn) return;
    drawn = filled;
    process.stderr.write(
      done === total ? "\r\x1b[K" : `\r[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${done}/${total}`,
    );
  };
}
