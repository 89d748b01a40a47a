import type { Content } from "./content.ts";
import { findNamed, plain } from "./names.ts";
import type { MonsterKind } from "./schema/monsters.ts";

/**
 * The names that each monster answers to. Where two sources have the creature, the name means Classic's. A last word
 * will do, so that "rats" are giant rats, unless some monster has it as its whole name.
 */
function monsterNames(content: Content): (kind: MonsterKind) => string[] {
  const fullNames = ({ name, plural, counterpart, onlyByName }: MonsterKind): string[] =>
    onlyByName || (counterpart && content.monsters[counterpart]?.name === name) ? [] : [name, plural];
  const taken = new Set(Object.values(content.monsters).flatMap(fullNames));
  const lastWords = (kind: MonsterKind): string[] =>
    kind.source === "classic"
      ? fullNames(kind)
          .flatMap((name) => name.split(" ").slice(-1))
          .filter((word) => !taken.has(word))
      : [];
  // OED's ids are its printed names, some of which the game has shortened.
  const printed = ({ id, source }: MonsterKind): string[] => {
    const name = plain(id.replace(/.*\//, ""));
    return source === "oed" && !taken.has(name) ? [name, `${name}s`] : [];
  };
  return (kind) => [...fullNames(kind), ...lastWords(kind), ...printed(kind)];
}

export const findMonster = (content: Content, typed: string): MonsterKind =>
  findNamed(content.monsters, "monster", typed, monsterNames(content));

export function monsterNamed(content: Content, typed: string): MonsterKind | undefined {
  const namesOf = monsterNames(content);
  const wanted = plain(typed);
  return Object.values(content.monsters).find((kind) => namesOf(kind).some((name) => plain(name) === wanted));
}
