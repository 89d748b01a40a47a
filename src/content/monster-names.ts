import type { Content } from "./content.ts";
import { findNamed } from "./names.ts";
import type { MonsterKind } from "./schema/monsters.ts";

/**
 * Finds a monster by its id, its name or its plural. Where two sources have the creature, the name means Classic's.
 * A last word will do, so that "rats" are giant rats, unless some monster has it as its whole name.
 */
export function findMonster(content: Content, typed: string): MonsterKind {
  const fullNames = ({ name, plural, counterpart, onlyByName }: MonsterKind): string[] =>
    onlyByName || (counterpart && content.monsters[counterpart]?.name === name) ? [] : [name, plural];
  const taken = new Set(Object.values(content.monsters).flatMap(fullNames));
  const lastWords = (kind: MonsterKind): string[] =>
    kind.source === "classic"
      ? fullNames(kind)
          .flatMap((name) => name.split(" ").slice(-1))
          .filter((word) => !taken.has(word))
      : [];
  return findNamed(content.monsters, "monster", typed, (kind) => [...fullNames(kind), ...lastWords(kind)]);
}
