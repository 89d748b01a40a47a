import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { makeFolder, writeSynced } from "../base/disk.ts";
import { causeOf } from "../base/file-errors.ts";
import { parsePrintable } from "./printable.ts";
import { readSaveFile } from "./reading.ts";

export const SETTINGS_FILE = "settings.json";

const LIST = "must be a list of texts";
const KEYS = 'must give each command a key or a list of keys, in quotes, as in {"explore": "e"}';
const settingsSchema = z.looseObject(
  {
    hints: z.boolean("must be true or false, without quotes").default(true),
    /** How each hint begins that has been shown, in any game. */
    hintsSeen: z.array(z.string(LIST), LIST).default([]),
    /** Whether hits, falls and moves flash on the map. */
    flash: z.boolean("must be true or false, without quotes").optional(),
    background: z.enum(["auto", "dark", "light"], 'must be "auto", "dark" or "light"').optional(),
    /** A command's name, and its key or keys. The screen knows which names there are. */
    keys: z.record(z.string(), z.union([z.string(), z.array(z.string())], KEYS), KEYS).optional(),
  },
  'must be an object, such as {"hints": false}',
);
export type Settings = z.infer<typeof settingsSchema>;

function parseJson(text: string): unknown {
  try {
    return parsePrintable(text);
  } catch (error) {
    throw new Error(`it is not JSON (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
}

/** A missing or empty file has nothing to lose, and means the defaults. */
function readSettings(path: string): Settings {
  const text = existsSync(path) ? readSaveFile(path).trim() : "";
  const result = settingsSchema.safeParse(text === "" ? {} : parseJson(text));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Error(`${issue?.path.length ? JSON.stringify(issue.path[0]) : "it"} ${issue?.message}`);
}

/** What a player has set for all their games. A file that cannot be read is left alone, and the defaults are used. */
export class SettingsFile {
  readonly path: string;
  /** Why the file is being ignored, or the last change is not in it. */
  problem: string | undefined;
  private settings: Settings = settingsSchema.parse({});
  /** Changes that hold in this window, and have yet to reach the file. */
  private unwritten: Partial<Settings> = {};

  constructor(private readonly folder: string) {
    this.path = join(folder, SETTINGS_FILE);
    this.read();
  }

  /** Read afresh each time, since another window or an editor may have changed the file. */
  get current(): Readonly<Settings> {
    this.read();
    return this.settings;
  }

  private read(): boolean {
    try {
      this.settings = { ...readSettings(this.path), ...this.unwritten };
      return true;
    } catch (error) {
      this.problem = `${this.path} is being ignored: ${(error as Error).message}. Mend it or delete it.`;
      return false;
    }
  }

  /** Settings that cannot be written still hold until the game is closed, which is no reason to stop play. */
  change(changes: Partial<Settings>): void {
    Object.assign(this.unwritten, changes);
    Object.assign(this.settings, changes);
    if (!this.read()) return;
    try {
      makeFolder(this.folder);
      writeSynced(this.path, `${JSON.stringify(this.settings, null, 2)}\n`);
      this.unwritten = {};
      this.problem = undefined;
    } catch (error) {
      this.problem = `${this.path} cannot be written, so the change will not last: ${causeOf(error)}.`;
    }
  }
}
