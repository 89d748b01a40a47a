import { createInterface } from "node:readline";

/** Standard input, a trimmed line at a time. It is let go when the reader stops, so that the process can end. */
export async function* inputLines(): AsyncGenerator<string, void> {
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  try {
    for await (const line of reader) yield line.trim();
  } finally {
    reader.close();
    process.stdin.destroy();
  }
}
