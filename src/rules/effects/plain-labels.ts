import { type Content, MAX_NESTING, MOST_MONSTERS } from "../../content/content.ts";
import { INLINE_ROLL } from "../../content/labels.ts";
import { findMonster, monsterNamed } from "../../content/monster-names.ts";
import type { Effect } from "../../content/schema/effects.ts";
import type { Roller } from "../roller.ts";

export const LABEL_LIMITS = { rolls: 1000, characters: 20_000 } as const;

export interface Expansion {
  text: string;
  /** A limit was reached, and the rolls past it were left out. */
  cut: boolean;
}

/** Makes the rolls that a label asks for. `onRoll` is told how deep each one is. */
export function expandLabel(
  { tables }: Content,
  roller: Roller,
  label: string,
  onRoll?: (nesting: number) => void,
): Expansion {
  let [rolls, characters, cut] = [0, 0, false];
  const expand = (text: string, nesting: number): string => {
    characters += text.length;
    return text.replace(INLINE_ROLL, (_, typed: string) => {
      const what = typed.trim();
      cut ||= nesting >= MAX_NESTING || ++rolls > LABEL_LIMITS.rolls || characters > LABEL_LIMITS.characters;
      if (cut) return "...";
      const table = Object.hasOwn(tables, what) ? tables[what] : undefined;
      const result = table ? (roller.rollOn(table)?.label ?? "") : String(roller.roll(what, "in the row"));
      onRoll?.(nesting);
      return expand(result, nesting + 1);
    });
  };
  return { text: expand(label, 0), cut };
}

const COUNTED = /^(?:(an?|one)|([1-9]?d[1-9]\d{0,2}(?:\+\d{1,2})?|\d{1,4}))? ?(.+)$/i;
const COINS: Record<string, string> = { gp: "gold", sp: "silver", cp: "copper" };
const CLAUSES = /[,;] (?:and )?| and | with | guarding /;

function itemNamed({ items }: Content, typed: string): string | undefined {
  const name = typed.toLowerCase();
  const coin = COINS[name] ?? name;
  const named = (words: (string | undefined)[]): boolean => words.some((word) => word?.toLowerCase() === name);
  return Object.values(items).find(
    (item) => item.kind !== "prize" && (named([item.name, item.plural]) || (item.kind === "gold" && item.id === coin)),
  )?.id;
}

/** "3 goblins", "a potion of healing" and "50 gp" need no more words to be played. */
function effectOfClause(content: Content, clause: string): Effect | undefined {
  const effectOf = (name: string, count: string | undefined): Effect | undefined => {
    const monster = monsterNamed(content, name)?.id;
    const item = itemNamed(content, name);
    if (monster)
      return {
        do: "encounter",
        monster,
        ...(count && { count: Number(count) > MOST_MONSTERS ? `${MOST_MONSTERS}` : count }),
      };
    return item ? { do: "give", item, ...(count && { count }) } : undefined;
  };
  const [, single, number, name = ""] = COUNTED.exec(clause) ?? [];
  if (number !== undefined && /^0+$/.test(number)) return undefined;
  return effectOf(clause, undefined) ?? effectOf(name, single ? "1" : number);
}

/** What the DM makes of a player's row that has only words: they are read out, and what they name is put there. */
export function improvise(content: Content, roller: Roller, label: string): Effect[] {
  const { text } = expandLabel(content, roller, label);
  const clauses = text.replace(/[.!]$/, "").split(CLAUSES, MAX_NESTING);
  const effects = clauses.flatMap((clause) => effectOfClause(content, clause.trim()) ?? []);
  return effects.length === clauses.length || text === "" ? effects : [{ do: "tell", text }, ...effects];
}

/** For each part of a label that counts something which the game does not know, a warning with the nearest monster. */
export function unknownIn(content: Content, label: string): string[] {
  return label
    .replace(/\{\{\s*([^}]*?)\s*\}\}/g, "$1")
    .replace(/[.!]$/, "")
    .split(CLAUSES, MAX_NESTING)
    .flatMap((clause) => {
      const [, , number, name = ""] = COUNTED.exec(clause.trim()) ?? [];
      if (number === undefined || !/^\p{L}+( \p{L}+)?$/u.test(name) || effectOfClause(content, clause.trim()))
        return [];
      try {
        findMonster(content, name);
        return [];
      } catch (error) {
        return `"${clause.trim()}" will only be read out. ${(error as Error).message}`;
      }
    });
}
