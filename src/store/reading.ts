import { statSync } from "node:fs";
import { basename } from "node:path";
import type * as z from "zod";
import type { Likeliest } from "../base/encodings.ts";
import { InputError } from "../base/input-error.ts";
import { readText, STANDARD_INPUT, type UnreadableFile } from "../base/text-file.ts";
import { copyOf } from "./disk.ts";
import { parsePrintable } from "./printable.ts";

const MOST_MEGABYTES = 64;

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
    // Compiling a schema pays only when it is used many times.
    result = schema.safeParse(json, { jitless: true });
  } catch {
    throw new DamagedSave("it is nested too deeply");
  }
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new DamagedSave(`${issue?.path.join(".") || "the whole of it"} is wrong (${issue?.message})`);
}

/** Reads a file, or else its last good copy, in which case the damage is added to `found`. Nothing is written. */
export function readOrCopy<Value>(path: string, parse: (text: string) => Value, found: Damage[]): Value {
  try {
    return parse(readSaveFile(path));
  } catch (error) {
    if (!(error instanceof DamagedSave) || error instanceof NewerSave) throw error;
    try {
      const value = parse(readSaveFile(copyOf(path)));
      found.push({ path, problem: error.message });
      return value;
    } catch {
      throw new DamagedSave(`${error.message}, and it has no good copy`);
    }
  }
}

/** Reads one of the JSON files that a document names. `what` says what it holds. */
export function readPart<Value>(what: string, path: string, check: (json: unknown) => Value, found: Damage[]): Value {
  try {
    return readOrCopy(path, (text) => check(parseJson(text)), found);
  } catch (error) {
    throw new DamagedSave(
      `the file of its ${what}, ${basename(path)}, is missing or damaged: ${(error as Error).message}`,
    );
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
