import { findMonster } from "../../content/monster-names.ts";
import { statBlock } from "../../dm/dm.ts";
import { columns } from "../columns.ts";
import { contentFor } from "../content.ts";
import type { Flags } from "../flags.ts";
import { print, printJson } from "../output.ts";

export async function bestiary(name: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const chosen = name
    ? [findMonster(content, name)]
    : Object.values(content.monsters).sort((a, b) => a.id.localeCompare(b.id));
  if (flags.json) {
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
