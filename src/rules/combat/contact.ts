import { sum } from "../../base/lists.ts";
import type { Strike } from "../../content/schema/monsters.ts";
import { addCondition, SAPPED } from "../creature/conditions.ts";
import { harm, strikeDown } from "../creature/harm.ts";
import { scoreOf } from "../creature/influences.ts";
import { traitOf } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { currentFight, type Game } from "../game.ts";
import { equipped, type Slot } from "../party/equipment.ts";
import { kindOfItem, takeItem } from "../party/items.ts";
import type { Hero, Monster } from "../state/creatures.ts";
import { THIS_FIGHT } from "./actor.ts";

/** One moment of contact between a monster and what a hero has in this slot. */
export function corrode(game: Game, monster: Monster, hero: Hero, slot: Slot): void {
  const corrodes = traitOf(game, monster, "corrodes");
  const item = corrodes && equipped(game, hero, slot);
  const kind = item && kindOfItem(game, item);
  if (!item || !kind?.metal) return;
  const lasts = corrodes.atOnce ? 1 : kind.metal + (kind.weapon?.plus ?? 0) + Math.max(0, item.plus ?? 0);
  const key = `eaten:${hero.id}:${item.kind}`;
  monster.tally[key] = (monster.tally[key] ?? 0) + 1;
  const contacts = sum(currentFight(game)?.band.monsters ?? [monster], ({ tally }) => tally[key] ?? 0);
  const ruined = contacts >= lasts;
  if (ruined) takeItem(hero.items, item, 1);
  game.emit({
    type: "ability",
    variant: ruined ? "corrodes" : "pits",
    who: who(monster),
    target: who(hero),
    name: kind.name,
    ruling: "corrosion",
  });
}

/** Takes a point of Constitution, if the monster does that. Each point puts recovery off by another night. */
export function sap(game: Game, monster: Monster, hero: Hero): void {
  if (hero.dead || !traitOf(game, monster, "saps")) return;
  addCondition(game, hero, { id: SAPPED, rounds: null, source: monster.id, nights: 1 });
  game.emit({ type: "ability", variant: "saps", who: who(monster), target: who(hero), ruling: "sapping" });
  if (scoreOf(game, hero, "con") <= 0) strikeDown(game, hero, { cause: monster.name, by: monster, tags: [] }, true);
}

const HUGGED_IN = `${THIS_FIGHT}hugged-in`;

/** Follows a strike that hit with a hug, if the monster does that and the die was high enough. */
export function hug(game: Game, monster: Monster, hero: Hero, strike: Strike, natural: number): void {
  const hugs = traitOf(game, monster, "hugs");
  const round = currentFight(game)?.round ?? 0;
  if (!hugs || hero.dead || strike.name !== hugs.with || natural < hugs.on || monster.tally[HUGGED_IN] === round)
    return;
  monster.tally[HUGGED_IN] = round;
  game.emit({ type: "ability", variant: "hugs", who: who(monster), target: who(hero), ruling: "hug" });
  harm(game, hero, game.roll(hugs.damage, "damage"), { cause: monster.name, by: monster, tags: [] });
}
