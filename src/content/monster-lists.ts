import { InputError } from "../base/input-error.ts";
import { sum } from "../base/lists.ts";
import { boundsOf } from "../dice/formula.ts";
import { parseDice } from "../dice/notation.ts";
import type { Content } from "./content.ts";
import { MOST_MONSTERS } from "./content.ts";
import { findMonster } from "./monster-names.ts";

/** So many of a kind. The number may be dice. */
export interface Wanted {
  kind: string;
  count: string;
}

const COUNTED = /^\s*(?:(\d*d\d+(?:[+-]\d+)?)\s|(\d+)\s*(?:x\s)?|an?\s)?(.*)$/is;

/** Reads a list such as "3 orcs, 1d4 wolves and an ogre". */
export function parseMonsters(content: Content, text: string): Wanted[] {
  const monsters = text
    .split(/,|\band\b/)
    .filter((part) => part.trim() !== "")
    .map((part) => {
      const [, dice, number = "1", name = ""] = COUNTED.exec(part) ?? [];
      return { kind: findMonster(content, name.trim()).id, count: dice ?? number };
    });
  const most = monsters.map(({ count }) => (count.length > 9 ? Infinity : boundsOf(parseDice(count))[1]));
  if (sum(most, Number) > MOST_MONSTERS || monsters.length === 0 || most.some((count) => count < 1))
    throw new InputError(`Name 1 to ${MOST_MONSTERS} monsters, such as "3 orcs, ogre" or "2d4 goblins".`);
  return monsters;
}
