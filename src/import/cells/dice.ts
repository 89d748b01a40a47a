import { withoutRemarks } from "../../dice/scanner.ts";

const DICE =
  /(?<![\p{L}\d])\d{0,3}d(?:\d{1,6}|%|(?<=\dd)f)(?:k[hl]\d|d[hl]\d)?(?: ?[+−-] ?(?:\d{0,3}d)?\d{1,6}(?![\p{L}\d])){0,3}(?![\p{L}\d])/giu;
/** Dice are named at the start of a header or an introduction. */
const SEARCHED_LENGTH = 2_000;

export const diceMentioned = (text: string): string[] => text.slice(0, SEARCHED_LENGTH).match(DICE) ?? [];

/** The dice of a header cell such as `d20`, `Roll (2d6)` or `dice: 1d%`. */
export function headerDice(cell: string): string | undefined {
  const stated = /^`?dice:(.+?)`?$/i.exec(cell)?.[1]?.trim();
  // Obsidian writes digit dice as 1d6;1d6.
  if (stated) return /^1?d6(?:;1?d6){1,2}$/i.test(stated) ? `d${stated.replace(/1?d|;/gi, "")}` : stated;
  const [dice] = diceMentioned(cell);
  const rest = dice && cell.replace(dice, "").replace(/roll|result|dice|die|[\s():.]/gi, "");
  return rest === "" ? dice : undefined;
}

/** A title without the dice that begin or end it. */
export function titleWithoutDice(title: string): string {
  const [dice] = diceMentioned(title);
  const bare = dice ? title.replace(`(${dice})`, "") : title;
  const rest = dice && bare.startsWith(dice) ? bare.slice(dice.length) : bare;
  return rest
    .replace(/^[\s:|,;–—-]+|:$/g, "")
    .replace(/^table ?[:–—-] ?/i, "")
    .trim();
}

/** One spelling for dice: `D20` is `1d20` and `d%` is `1d100`. Digit dice have no count, and keep it so. */
export function tidyDice(notation: string): string {
  const tight = withoutRemarks(notation)
    .toLowerCase()
    .replace(/df/g, "dF")
    .replace(/\s/g, "")
    .replace(/[−–—]/g, "-")
    .replace(/d(?:%|00)(?!\d)/g, "d100");
  return tight.replace(/(?<![\da-z])d(?=\d)(?!6{2,3}(?!\d))/g, "1d");
}
