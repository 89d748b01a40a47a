import { printable } from "../base/printable.ts";

/** Every way that JSON can spell an unprintable character inside a string. */
const MAY_HOLD_UNPRINTABLE = /\\[bfnrtu]|[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/;

function tame(key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  // A seed may hold direction marks, and would roll another dungeon without them.
  return key === "seed" ? value.replace(/\p{Cc}/gu, "?") : printable(value);
}

/**
 * Parses one of a save's files. They can be edited and passed around, and their text goes on to every screen and
 * export, so it is made printable here. A reviver is slow, and is used only when there is something for it to do.
 */
export const parsePrintable = (json: string): unknown =>
  JSON.parse(json, MAY_HOLD_UNPRINTABLE.test(json) ? tame : undefined);
