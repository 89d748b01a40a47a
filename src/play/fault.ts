import { saveCommand } from "./command-line.ts";

/** A bug in the game itself, met while playing. Its message says what is safe, and how to report it. */
export class GameFault extends Error {
  constructor(cause: unknown, doing: string, name: string | undefined) {
    const lines = [
      `Underhaven met a fault of its own ${doing}: ${cause instanceof Error ? cause.message : String(cause)}`,
      name &&
        `The last step is safely saved. Go back with "${saveCommand("resume", name)}", where another choice may get past it.`,
      `To report it, open an issue where you got the game, with this message and ${name ? `the file from "${saveCommand("saves export", name)}"` : "what you typed"}.`,
    ];
    super(lines.filter(Boolean).join("\n"), { cause });
  }
}
