import { shellWord } from "./command-line.ts";

/** A bug in the game itself, met while playing. Its message says what is safe, and how to report it. */
export class GameFault extends Error {
  constructor(cause: unknown, doing: string, savedAs: string | undefined) {
    const name = savedAs && shellWord(savedAs);
    const lines = [
      `Underhaven met a fault of its own ${doing}: ${cause instanceof Error ? cause.message : String(cause)}`,
      name &&
        `The last step is safely saved. Go back with "underhaven resume ${name}", where another choice may get past it.`,
      `To report it, open an issue where you got the game, with this message and ${name ? `the file from "underhaven saves export ${name}"` : "what you typed"}.`,
    ];
    super(lines.filter(Boolean).join("\n"), { cause });
  }
}
