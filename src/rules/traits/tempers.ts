// Traits that decide what a monster notices, wants and fears.

import * as z from "zod";
import { naming, proseKey } from "../../content/schema/naming.ts";
import { idSchema, modifierSchema, tagSchema } from "../../content/schema/terms.ts";
import { apart, foesOf } from "../combat/field.ts";
import { addCondition, conditionWith, endOn } from "../creature/conditions.ts";
import { blockFor, createMonster, survivors } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { currentFight, rule, standing } from "../game.ts";
import { isFollower } from "../party/heroes.ts";
import type { Creature } from "../state/creatures.ts";
import type { Actor } from "./hooks.ts";
import { defineTrait, hookOf } from "./registry.ts";

defineTrait("sonar", {}, () => ({ words: "finds the unseen", findsUnseen: true }));

defineTrait("relentless", {}, () => ({ words: "always attacks", alwaysAttacks: true }));

defineTrait("ravenous", {}, () => ({
  words: "attacks on sight, whatever is offered",
  alwaysAttacks: true,
  heedless: true,
}));

defineTrait("tracks", {}, () => ({ words: "hunts down those who run", tracks: true }));

defineTrait("passes-doors", {}, () => ({ words: "no shut door stops it", passesDoors: true }));

defineTrait("takes-captives", {}, () => ({ words: "may take the beaten alive", captor: true }));

defineTrait("communes", { told: proseKey(idSchema, "ability") }, ({ told }) => ({
  words: "needs no language to be understood",
  communes: told,
}));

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
  onMuster(game, band, joined) {
    if (joined.length >= from && joined[0] === band.monsters[0])
      band.monsters.push({ ...createMonster(game, blockFor(game, by)), leader: true });
  },
}));

/** Whoever the party is only bringing along checks morale, once however many dragons there are. */
function cowFollowers({ game, fight, monster }: Actor): void {
  if (survivors(fight.band).find((other) => hookOf(game, other, "dreaded")) !== monster) return;
  for (const hero of standing(game).filter((other) => isFollower(game, other))) {
    const needed = rule(game, "morale.holds") - hero.level;
    const holds = game.roll("2d6", `${hero.name}'s morale, ${needed} or more`, "morale", hero.id) >= needed;
    game.emit({
      type: "ability",
      variant: holds ? "faced" : "cows",
      who: who(monster),
      target: who(hero),
      ruling: "dread",
    });
    if (!holds) addCondition(game, hero, { id: "fleeing", rounds: rule(game, "morale.dread"), source: monster.id });
  }
}

const DREAD = { dreaded: true, onFightStart: cowFollowers } as const;

defineTrait("dreaded", {}, () => ({ words: "frightens followers and warhorses", ...DREAD }));

/** OED's dragons. */
defineTrait("draconic", {}, () => ({
  words: "senses the hidden, and frightens followers and warhorses",
  ...DREAD,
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
