import { findMonster } from "../../content/monster-names.ts";
import { statBlock } from "../../dm/view/stat-block.ts";
import type { Flags } from "../flags.ts";
import { builtInContent } from "../home.ts";
import { columns, print, printJson } from "../output.ts";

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
