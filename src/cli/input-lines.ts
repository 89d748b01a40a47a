import { createInterface } from "node:readline";

let shared: AsyncGenerator<string, void> | undefined;

async function* readLines(): AsyncGenerator<string, void> {
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  try {
    for await (const line of reader) yield line.trim();
  } finally {
    reader.close();
    process.stdin.destroy();
  }
}

/** Standard input, a trimmed line at a time. It is let go when the reader stops, so that the process can end. */
export function inputLines(): AsyncIterable<string> {
  const lines = shared;
  return lines ? { [Symbol.asyncIterator]: () => ({ next: () => lines.next() }) } : readLines();
}

/** Within `run`, a reader that stops leaves the rest of the input for the next. */
export async function keepingInputOpen(run: () => Promise<void>): Promise<void> {
  if (shared) return run();
  shared = readLines();
  try {
    await run();
  } finally {
    await shared.return();
    shared = undefined;
  }
}
