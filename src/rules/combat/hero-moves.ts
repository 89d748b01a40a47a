import { makeCheck } from "../creature/checks.ts";
import { half, moveOf } from "../creature/stats.ts";
import type { Game } from "../game.ts";
import { type Square, stepsBetween } from "../geometry.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { hookAmong } from "../traits/registry.ts";
import { partingAttack, partingAttackers } from "./attack.ts";
import { inReach, Moves, occupantsOf } from "./field.ts";

/** Moves a hero, who must notice any webs on the way in. Returns whether the hero is still free. */
export function walk(game: Game, fight: Fight, hero: Hero, to: Square): boolean {
  const intoWebs = fight.webs.includes(to) && hero.at !== null && !fight.webs.includes(hero.at);
  hero.at = to;
  if (!intoWebs || makeCheck(game, { hero, ability: "wis", modifier: 0 })) return true;
  hookAmong(game, fight.band.monsters, "onSnared")?.(game, hero);
  return false;
}

/** Half a move to get within reach, or failing that a whole move to close in. Returns whether the hero can still act. */
export function approach(game: Game, fight: Fight, hero: Hero, target: Creature): boolean {
  if (inReach(hero, target)) return true;
  const moves = new Moves(game, fight, hero);
  const beside = moves.nextTo(target, half(moveOf(game, hero)));
  const to = beside ?? moves.closingOn(fight, target, moveOf(game, hero));
  return to !== undefined && walk(game, fight, hero, to) && beside !== undefined;
}

/** A move that may leave foes behind, each of whom gets a blow. Moving into a full square swaps with an ally. */
export function withdraw(game: Game, fight: Fight, hero: Hero, to: Square): void {
  const from = hero.at;
  for (const foe of partingAttackers(game, fight, hero)) {
    if (foe.at !== null && stepsBetween(foe.at, to) > 1) partingAttack(game, foe, hero);
  }
  if (hero.hp <= 0) return;
  const displaced = new Moves(game, fight, hero).canStop(to) ? undefined : occupantsOf(game, fight, to).at(-1);
  if (displaced?.side === "monsters") return;
  if (displaced) displaced.at = from;
  walk(game, fight, hero, to);
}
