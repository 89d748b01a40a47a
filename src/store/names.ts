import { createHash } from "node:crypto";
import { InputError } from "../base/input-error.ts";
import { UNPRINTABLE } from "../base/printable.ts";

const MAX_NAME_LENGTH = 60;
const PLAIN = /^[a-z0-9][a-z0-9_-]*$/;
const RESERVED_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export function checkName(name: string): void {
  if (name.trim() === "") throw new InputError("A save's name cannot be empty.");
  if (UNPRINTABLE.test(name)) throw new InputError("A save's name cannot hold control characters.");
  if ([...name].length > MAX_NAME_LENGTH)
    throw new InputError(`A save's name may be at most ${MAX_NAME_LENGTH} characters long.`);
}

/** The stem of a save's files: safe on any file system, and the same in any letter case. */
export function fileStem(name: string): string {
  const folded = name.normalize("NFC").trim().toLowerCase();
  if (PLAIN.test(folded) && !RESERVED_BY_WINDOWS.test(folded)) return folded;
  const readable = folded.replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "");
  return `${readable}~${createHash("sha256").update(folded).digest("hex").slice(0, 10)}`;
}
