// Traits that change whom a monster attacks, and what its blows do.

import * as z from "zod";
import { best, sum } from "../../base/lists.ts";
import type { ItemKind } from "../../content/schema/powers.ts";
import { diceSchema, modifierSchema } from "../../content/schema/terms.ts";
import { addCondition } from "../creature/conditions.ts";
import { harm, strikeDown } from "../creature/harm.ts";
import { scoreOf } from "../creature/influences.ts";
import { newBand, survivors } from "../creature/monsters.ts";
import { sourceOf } from "../creature/source.ts";
import { who } from "../events.ts";
import { currentFight, DAY, type Game, rule } from "../game.ts";
import type { Slot } from "../party/equipment.ts";
import { equipped } from "../party/equipment.ts";
import { kindOfItem, takeItem } from "../party/items.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import { THIS_FIGHT } from "./hooks.ts";
import { defineTrait } from "./registry.ts";

defineTrait("gangs-up", {}, () => ({
  words: "gangs up",
  singlesOut({ fight }, targets) {
    const attackersOf = (hero: Creature): number =>
      survivors(fight.band).filter(({ facing }) => facing === hero.id).length;
    const mobbed = best(targets, attackersOf);
    return mobbed && attackersOf(mobbed) > 0 ? mobbed : undefined;
  },
}));

defineTrait("spreads-attacks", {}, () => ({
  words: "attacks several heroes at once",
  spread: (first, targets) => [first, ...targets.filter((hero) => hero !== first)],
}));

/** It loses an attack for each equal share of its hit points lost. */
defineTrait("many-headed", {}, () => ({
  words: "loses heads as it is hurt",
  strikesLeft: ({ hp, maxHp }, strikes) => Math.ceil((strikes * hp) / maxHp),
}));

const HUGGED_IN = `${THIS_FIGHT}hugged-in`;

/** Once a round, a hit `with` the named strike on a natural roll of `on` or more adds this damage. */
defineTrait("hugs", { with: z.string(), on: modifierSchema, damage: diceSchema }, (hugs) => ({
  words: `hugs for ${hugs.damage}`,
  onHit(game, monster, hero, strike, natural) {
    const round = currentFight(game)?.round ?? 0;
    if (hero.dead || strike.name !== hugs.with || natural < hugs.on || monster.tally[HUGGED_IN] === round) return;
    monster.tally[HUGGED_IN] = round;
    game.emit({ type: "ability", variant: "hugs", who: who(monster), target: who(hero), ruling: "hug" });
    harm(game, hero, game.roll(hugs.damage, "damage", "damage", monster.id), sourceOf(monster));
  },
}));

interface Appetite {
  /** The contacts that a thing of this kind lasts before its plus is counted, or nothing if it is not to its taste. */
  lasts(game: Game, kind: ItemKind): number | undefined;
  atOnce?: boolean | undefined;
  told: { ruined: string; marked: string; ruling: string };
}

/** One contact with the first thing in these slots that it can eat. The whole band's contacts add up. */
const eating =
  ({ lasts, atOnce, told }: Appetite, ...slots: Slot[]) =>
  (game: Game, monster: Monster, hero: Hero): void => {
    const item = slots
      .flatMap((slot) => equipped(game, hero, slot) ?? [])
      .find((worn) => lasts(game, kindOfItem(game, worn)));
    if (!item) return;
    const kind = kindOfItem(game, item);
    const most = atOnce ? 1 : (lasts(game, kind) ?? 0) + (kind.weapon?.plus ?? 0) + Math.max(0, item.plus ?? 0);
    const key = `eaten:${hero.id}:${item.kind}`;
    monster.tally[key] = (monster.tally[key] ?? 0) + 1;
    const ruined = sum(currentFight(game)?.band.monsters ?? [monster], ({ tally }) => tally[key] ?? 0) >= most;
    if (ruined) takeItem(hero.items, item, 1);
    const variant = ruined ? told.ruined : told.marked;
    game.emit({ type: "ability", variant, who: who(monster), target: who(hero), name: kind.name, ruling: told.ruling });
  };

/** It eats metal that it touches: `atOnce`, or after as many contacts as the thing is sturdy. */
defineTrait("corrodes", { atOnce: z.boolean().optional() }, ({ atOnce }) => {
  const told = { ruined: "corrodes", marked: "pits", ruling: "corrosion" };
  const appetite: Appetite = { lasts: (_, { metal }) => metal, atOnce, told };
  return {
    words: "eats metal",
    ruins: "EATS METAL it touches",
    onHit: eating(appetite, "armour"),
    onStruck: eating(appetite, "melee"),
  };
});

defineTrait("dissolves", {}, () => {
  const appetite: Appetite = {
    lasts: (game, { metal }) => (metal ? undefined : rule(game, "monsters.dissolving")),
    told: { ruined: "rots", marked: "softens", ruling: "dissolving" },
  };
  return {
    words: "eats wood and leather",
    ruins: "EATS WOOD and leather",
    onHit: eating(appetite, "shield", "armour"),
    onStruck: eating(appetite, "melee"),
  };
});

/** Each hit takes a point of Constitution, and puts recovery off by another night. */
defineTrait("saps", {}, () => ({
  words: "saps Constitution",
  ruins: "SAPS Constitution",
  onHit(game, monster, hero) {
    if (hero.dead) return;
    addCondition(game, hero, { id: "sapped", rounds: null, source: monster.id, nights: 1 });
    game.emit({ type: "ability", variant: "saps", who: who(monster), target: who(hero), ruling: "sapping" });
    if (scoreOf(game, hero, "con") <= 0) strikeDown(game, hero, sourceOf(monster), true);
  },
}));

defineTrait("spawns", {}, () => ({
  words: "its victims rise",
  onVictimLeft({ state }, area, kind) {
    area.bands.push({ ...newBand([{ kind, count: 1 }], "lair"), wakesAt: state.clock + DAY });
  },
}));
