import { capitalised, noteOf } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { attacksOf, waysOf } from "./lore.ts";

/** All that a GM needs to run a monster. The first line names it. */
export function statBlock(content: Content, kind: MonsterKind): string[] {
  const move = noteOf(
    String(kind.move),
    kind.fly !== undefined && `fly ${kind.fly}`,
    kind.swim !== undefined && `swim ${kind.swim}`,
  );
  return [
    `${capitalised(kind.name)} (${kind.id}): ${kind.type}, ${kind.attitude}, found ${kind.habitat === "outdoors" ? "outdoors" : `in the ${kind.habitat}`}`,
    `AC ${kind.ac}   Hit dice ${kind.hitDice}   THAC0 ${kind.thac0}   Save ${kind.save}   Move ${move}   XP ${kind.xp}   EHD ${kind.ehd}`,
    `Attacks: ${attacksOf(content, kind)}`,
    ...waysOf(content, kind).map((way) => `- ${capitalised(way)}`),
    kind.about,
  ];
}
