// Traits that hide what a monster is, or where.

import * as z from "zod";
import { withArticle } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { naming, proseKey } from "../../content/schema/naming.ts";
import { idSchema } from "../../content/schema/terms.ts";
import { who } from "../events.ts";
import type { Game } from "../game.ts";
import type { Monster } from "../state/creatures.ts";
import { defineTrait, kindOf } from "./registry.ts";

/** It passes for the kind `as` until blows are struck. The goal's guards are known by repute, and do not bother. */
defineTrait("disguised", { as: naming("monsters"), told: proseKey(idSchema, "ability") }, ({ as, told }) => {
  function unmask(game: Game, monster: Monster): void {
    if (monster.guise === undefined) return;
    const { name } = kindOf(game, monster);
    game.emit({ type: "ability", variant: told, who: who(monster), name, ruling: "guises" });
    monster.name = name;
    delete monster.guise;
  }
  return {
    words: ({ monsters }) => `passes for ${withArticle(entry(monsters, as).name)}`,
    onMuster({ content }, band, joined) {
      if (band.role === "guards" || band.chief) return;
      for (const monster of joined) Object.assign(monster, { guise: as, name: entry(content.monsters, as).name });
    },
    onFightStart: ({ game, monster }) => unmask(game, monster),
    onHurt: unmask,
  };
});

/** A lair of its kind is an ambush, as if its row had said so. With `close`, it begins on top of a hero. */
defineTrait("lies-in-wait", { close: z.boolean().optional() }, ({ close }) => ({
  words: close ? "hides overhead, and drops on whoever passes" : "lies in wait",
  onMuster(_game, band, joined) {
    if (band.role !== "lair" || band.surprised || band.monsters[0] !== joined[0]) return;
    band.ambush = true;
    if (close) band.close = true;
  },
}));
