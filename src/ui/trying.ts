import { InputError } from "../base/input-error.ts";
import { printable } from "../base/printable.ts";
import { NotationError } from "../dice/notation.ts";
import { paint } from "./theme.ts";

/** What something has to show, or else why what was asked for cannot be done. */
export function trying(act: () => string[] | undefined): string[] | undefined {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [paint("bad", printable(error.message)), ...(error instanceof NotationError ? error.pointer : [])];
  }
}
