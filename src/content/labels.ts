import { withoutRemarks } from "../dice/scanner.ts";

/** `{{1d4}}` in a row's label is rolled, and `{{my/smells}}` rolls on that table. */
export const INLINE_ROLL = /\{\{([^{}]{1,200})\}\}/g;

export const inlineRolls = (label: string): string[] =>
  [...label.matchAll(INLINE_ROLL)].map(([, what = ""]) => what.trim());

/** In dice, no word comes at the start or after a slash. In a table's id or name, one does. */
export const namesTable = (what: string): boolean =>
  /(?:^|\/)(?:[a-ce-z]|d(?!f\b)[a-z])|^d66\/\D/i.test(withoutRemarks(what).trim());
