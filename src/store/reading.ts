import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import type * as z from "zod";
import { ifPossible } from "../base/disk.ts";
import type { Likeliest } from "../base/encodings.ts";
import { InputError } from "../base/input-error.ts";
import { readText, STANDARD_INPUT, type UnreadableFile } from "../base/text-file.ts";
import { parsePrintable } from "./printable.ts";
import { copyOf } from "./save-files.ts";

const MOST_MEGABYTES = 64;

/** Compiling a schema pays only when it is used many times. */
export const ONCE = { jitless: true };

/** A save that cannot be opened. Its message says why. */
export class DamagedSave extends InputError {}

/** A save that is not damaged but is beyond this version, so that no copy may take its place. */
export class NewerSave extends DamagedSave {}

/** A file that could not be read, and why. */
export interface Damage {
  path: string;
  problem: string;
}

export function readSaveFile(path: string, megabytes = MOST_MEGABYTES, likeliest?: Likeliest): string {
  if (path !== STANDARD_INPUT) {
    const stats = statSync(path, { throwIfNoEntry: false });
    // Reading a named pipe would wait for ever.
    if (!stats?.isFile()) throw new DamagedSave(stats ? "it is not a file" : "the file is missing");
  }
  try {
    return readText(path, megabytes, likeliest);
  } catch (error) {
    throw new DamagedSave((error as UnreadableFile).reason);
  }
}

export function parseJson(text: string): unknown {
  try {
    return parsePrintable(text);
  } catch {
    throw new DamagedSave(text === "" ? "the file is empty" : "the file is cut short or is not JSON");
  }
}

export function conform<Value>(schema: z.ZodType<Value>, json: unknown): Value {
  let result: z.ZodSafeParseResult<Value>;
  try {
    result = schema.safeParse(json, ONCE);
  } catch {
    throw new DamagedSave("it is nested too deeply");
  }
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new DamagedSave(`${issue?.path.join(".") || "the whole of it"} is wrong (${issue?.message})`);
}

/** One of the files that a document names is beyond saving. */
class LostPart extends DamagedSave {}

/** Reads a save's files, each from its last good copy if it must. Nothing is written. */
export class FileReader {
  /** The files that could not be used as they are. */
  readonly damage: Damage[] = [];

  constructor(
    /** It reads the copies of good files too, since recovery will depend on them. */
    readonly thorough = false,
  ) {}

  read<Value>(path: string, parse: (text: string) => Value): Value {
    const attempt = (file: string): Value | DamagedSave => {
      try {
        return parse(readSaveFile(file));
      } catch (error) {
        if (error instanceof DamagedSave) return error;
        throw error;
      }
    };
    const [original, spare] = [attempt(path), copyOf(path)];
    if (!(original instanceof DamagedSave)) {
      const copy = this.thorough && existsSync(spare) && attempt(spare);
      if (copy instanceof DamagedSave) this.damage.push({ path: spare, problem: copy.message });
      return original;
    }
    if (original instanceof NewerSave) throw original;
    const copy = ifPossible(() => parse(readSaveFile(spare)));
    if (copy === undefined)
      throw original instanceof LostPart ? original : new DamagedSave(`${original.message}, and it has no good copy`);
    this.damage.push({ path, problem: original.message });
    return copy;
  }

  /** Reads one of the JSON files that a document names. `what` says what it holds. */
  part<Value>(what: string, path: string, check: (json: unknown) => Value): Value {
    try {
      return this.read(path, (text) => check(parseJson(text)));
    } catch (error) {
      throw new LostPart(`the file of its ${what}, ${basename(path)}, cannot be used: ${(error as Error).message}`);
    }
  }
}

/** A check of a file's shape, and then of its sense. Both throw `DamagedSave`. */
export const vetting =
  <Value>(schema: z.ZodType<Value>, vet: (value: Value) => void) =>
  (json: unknown): Value => {
    const value = conform(schema, json);
    vet(value);
    return value;
  };
