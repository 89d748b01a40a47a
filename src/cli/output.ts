import { printable } from "../play/printable.ts";

export function print(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}

/** Lines up rows of cells. */
export function columns(rows: readonly string[][]): string[] {
  const widths = rows.reduce<number[]>(
    (widest, row) => row.map((cell, index) => Math.max(cell.length, widest[index] ?? 0)),
    [],
  );
  return rows.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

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
