// Traits that decide what a monster notices, wants and fears.

import { z } from "zod";
import { naming } from "../../content/schema/naming.ts";
import { modifierSchema, tagSchema } from "../../content/schema/terms.ts";
import { apart, foesOf } from "../combat/field.ts";
import { conditionWith, endOn } from "../creature/conditions.ts";
import { blockFor, createMonster, survivors } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { currentFight, rule, standing } from "../game.ts";
import type { Creature } from "../state/creatures.ts";
import { defineTrait } from "./registry.ts";

defineTrait("sonar", {}, () => ({ words: "finds the unseen", findsUnseen: true }));

defineTrait("relentless", {}, () => ({ words: "always attacks", alwaysAttacks: true }));

defineTrait("fearless", {}, () => ({ words: "never flees", fearless: true }));

defineTrait("undead", {}, () => ({ words: "can be turned", turnable: true, fearless: true, heedless: true }));

defineTrait("venal", {}, () => ({ words: "takes bribes", bribe: (world) => rule(world, "check.venal") }));

defineTrait("timid", {}, () => ({
  words: "fights only with the numbers",
  attacks: (world, band) => survivors(band).length >= standing(world).length,
}));

defineTrait("skittish", {}, () => ({
  words: "breaks early",
  breaksEarly: true,
  morale: (world) => rule(world, "morale.skittish"),
}));

defineTrait("fears", { tag: tagSchema }, ({ tag }) => ({
  words: `fears ${tag}`,
  torch: "useful",
  onHurt(game, _monster, { tags }) {
    const fight = currentFight(game);
    if (fight && tags.includes(tag)) fight.frightened = true;
  },
}));

/** It goes for heroes of these ancestries first, and is harder to talk to when one is present. */
defineTrait("hates", { ancestries: z.array(z.string()) }, ({ ancestries }) => {
  const isHated = (creature: Creature): boolean => creature.side === "party" && ancestries.includes(creature.ancestry);
  return {
    words: `goes for any ${ancestries.join(" or ")} first`,
    talk: (world) => (standing(world).some(isHated) ? rule(world, "check.hated") : 0),
    prefers: (targets) => (targets.some(isHated) ? targets.filter(isHated) : targets),
  };
});

defineTrait("befriends", { as: naming("items"), favours: z.string() }, (bond) => ({
  words: "can be befriended",
  bond,
}));

/** A band of `from` or more has one of the kind `by` at its head. */
defineTrait("led", { by: naming("monsters"), from: modifierSchema }, ({ by, from }) => ({
  words: "has a leader when in numbers",
  onMuster(game, band, count) {
    if (count >= from) band.monsters.push({ ...createMonster(game, blockFor(game, by)), leader: true });
  },
}));

/** OED's dragons. */
defineTrait("draconic", {}, () => ({
  words: "senses the hidden",
  dreaded: true,
  hitDice: ({ maxHp }) => Math.floor(maxHp / 3),
  senses: (world) => rule(world, "monsters.dragon-senses"),
  act({ game, fight, monster }) {
    for (const hero of foesOf(game, fight, monster)) {
      if (!conditionWith(game, hero, "unseen") || apart(monster, hero) > rule(game, "monsters.dragon-range")) continue;
      if (!game.chance([rule(game, "monsters.dragon-senses"), 6], "a dragon's senses")) continue;
      endOn(game, hero, "exposed");
      game.emit({ type: "ability", variant: "senses", who: who(monster), target: who(hero), ruling: "dragons" });
    }
    return false;
  },
}));
