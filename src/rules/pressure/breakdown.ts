import { remove } from "../../base/lists.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { conditionWith } from "../creature/conditions.ts";
import { type Game, standing } from "../game.ts";

/** Plays out the rounds of a hero who has broken with no fight going on. Returns whether anyone had. */
export function playOutBreakdown(game: Game): boolean {
  for (const hero of standing(game)) {
    const broken = conditionWith(game, hero, "outOfFight");
    if (!broken) continue;
    remove(hero.conditions, broken);
    kindOfCondition(game, broken).outOfFight?.(game, hero, broken);
    return true;
  }
  return false;
}
