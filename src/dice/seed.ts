import { randomBytes } from "node:crypto";
import { InputError } from "../base/input-error.ts";

const MAX_SEED_LENGTH = 200;

/** The seed that was asked for, or a fresh one. Seeds are text, so that no number is too big for one. */
export function seedFrom(asked: string | undefined): string {
  if (asked === undefined) return randomBytes(4).toString("hex");
  // By the date in Greenwich, so that everyone has the same dungeon at the same time.
  if (asked.toLowerCase() === "daily") return `daily-${new Date().toISOString().slice(0, 10)}`;
  if (asked === "" || asked.length > MAX_SEED_LENGTH || /\p{Cc}/u.test(asked)) {
    throw new InputError(`A seed is 1 to ${MAX_SEED_LENGTH} characters of printable text.`);
  }
  return asked;
}
