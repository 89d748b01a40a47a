import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { makeFolder, writeWhole } from "../base/disk.ts";
import { causeOf } from "../base/file-errors.ts";
import { isFields } from "../content/fields.ts";
import { parsePrintable } from "./printable.ts";
import { ONCE, readSaveFile } from "./reading.ts";

export const SETTINGS_FILE = "settings.json";

const LIST = "must be a list of texts";
const SHADES = 'must be "auto", "dark" or "light"';
const KEYS = 'must give each command a key or a list of keys, in quotes, as in {"explore": "e"}';
const SWITCH = z.boolean("must be true or false, without quotes");
const settingsSchema = z.object({
  hints: SWITCH.default(true),
  /** How each hint begins that has been shown, in any game. */
  hintsSeen: z.array(z.string(LIST), LIST).default([]),
  /** Whether hits, falls and moves flash on the map. */
  flash: SWITCH.optional(),
  background: z
    .string(SHADES)
    .trim()
    .toLowerCase()
    .pipe(z.enum(["auto", "dark", "light"], SHADES))
    .optional(),
  /** A command's name, and its key or keys. The screen judges each, since it knows which names there are. */
  keys: z.record(z.string(), z.unknown(), KEYS).optional(),
});
export type Settings = z.infer<typeof settingsSchema>;
type Written = Record<string, unknown>;

const NAMES = settingsSchema.keyof().options;
const nameMeant = (name: string): string =>
  NAMES.find((each) => each.toLowerCase() === name.trim().toLowerCase()) ?? name;

function parseJson(text: string): unknown {
  try {
    return parsePrintable(text);
  } catch (error) {
    throw new Error(`it is not JSON (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
}

/** A missing or empty file has nothing to lose, and means the defaults. */
function readWritten(path: string): Written {
  const text = existsSync(path) ? readSaveFile(path).trim() : "";
  const written = text === "" ? {} : parseJson(text);
  if (!isFields(written)) throw new Error('it must be an object, such as {"hints": false}');
  return Object.fromEntries(Object.entries(written).map(([name, value]) => [nameMeant(name), value]));
}

/** A wrong setting costs only itself. */
function settingsFrom(written: Written): { settings: Settings; faults: string[] } {
  const wrong = new Map(
    settingsSchema.safeParse(written, ONCE).error?.issues.map(({ path, message }) => [path[0], message]),
  );
  return {
    settings: settingsSchema.parse(
      Object.fromEntries(Object.entries(written).filter(([name]) => !wrong.has(name))),
      ONCE,
    ),
    faults: [...wrong].map(([name, message]) => `${JSON.stringify(name)} ${message}, so it is left out.`),
  };
}

/** What a player has set for all their games. A file that cannot be read is left alone, and the defaults are used. */
export class SettingsFile {
  readonly path: string;
  /** Why the file or a setting is being ignored, or the last change is not in it. */
  problem: string | undefined;
  private written: Written = {};
  private settings: Settings = settingsSchema.parse({}, ONCE);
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
      this.written = readWritten(this.path);
      const { settings, faults } = settingsFrom(this.written);
      this.settings = { ...settings, ...this.unwritten };
      if (faults.length > 0) this.problem = `In ${this.path}, ${faults.join(" ")}`;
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
      writeWhole(this.path, `${JSON.stringify({ ...this.written, ...this.unwritten }, null, 2)}\n`);
      this.unwritten = {};
      this.problem = undefined;
    } catch (error) {
      this.problem = `${this.path} cannot be written, so the change will not last: ${causeOf(error)}.`;
    }
  }
}
