import type { Content } from "../../content/content.ts";
import { findMonster } from "../../content/monster-names.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { attacksOf, waysOf } from "../../dm/view/lore.ts";
import { capitalised, noteOf } from "../../dm/words.ts";
import type { Flags } from "../flags.ts";
import { builtInContent } from "../home.ts";
import { columns, print, printJson } from "../output.ts";

function statBlock(content: Content, kind: MonsterKind): string[] {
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

export function bestiary(name: string, { json }: Flags): void {
  const content = builtInContent();
  const chosen = name
    ? [findMonster(content, name)]
    : Object.values(content.monsters).sort((a, b) => a.id.localeCompare(b.id));
  if (json) {
    printJson(
      chosen.map(({ id, source, name, ac, hitDice, thac0, save, move, xp, ehd, type, habitat, about }) => ({
        id,
        source,
        name,
        ac,
        hitDice,
        thac0,
        save,
        move,
        xp,
        ehd,
        type,
        habitat,
        about,
      })),
    );
  } else if (name) {
    print(...chosen.flatMap((kind) => statBlock(content, kind)));
  } else {
    const rows = chosen.map(({ id, ac, hitDice, ehd, type, habitat }) => [
      id,
      `${ac}`,
      hitDice,
      `${ehd}`,
      type,
      habitat,
    ]);
    print(...columns([["ID", "AC", "HD", "EHD", "TYPE", "HABITAT"], ...rows]));
  }
}
