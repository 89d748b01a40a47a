import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { writeSynced } from "./adapter.ts";
import { decode } from "./document.ts";

const settingsSchema = z.looseObject({
  hints: z.boolean().default(true),
  /** How each hint begins that has been shown, in any game. */
  hintsSeen: z.array(z.string()).default([]),
});
export type Settings = z.infer<typeof settingsSchema>;

/** What a player has set for all their games. A file that cannot be read is left alone, and the defaults are used. */
export class SettingsFile {
  readonly path: string;
  /** Why the file is being ignored, if it is. */
  readonly problem: string | undefined;
  private settings: Settings = settingsSchema.parse({});

  constructor(private readonly folder: string) {
    this.path = join(folder, "settings.json");
    try {
      this.settings = settingsSchema.parse(JSON.parse(decode(readFileSync(this.path))));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT")
        this.problem = `${this.path} cannot be read as settings, and is being ignored.`;
    }
  }

  get current(): Readonly<Settings> {
    return this.settings;
  }

  /** Settings that cannot be written still hold until the game is closed, which is no reason to stop play. */
  change(changes: Partial<Settings>): void {
    Object.assign(this.settings, changes);
    if (this.problem) return;
    try {
      mkdirSync(this.folder, { recursive: true });
      writeSynced(this.path, `${JSON.stringify(this.settings, null, 2)}\n`);
    } catch {
      return;
    }
  }
}
