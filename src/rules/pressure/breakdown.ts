import { remove } from "../../base/lists.ts";
import { pickFrom } from "../../dice/stream.ts";
import { heroStrikes } from "../combat/attack.ts";
import { meleeWeapon } from "../combat/weapons.ts";
import { conditionWith, kindOfCondition } from "../creature/conditions.ts";
import { who } from "../events.ts";
import { type Game, queueEffects, standing } from "../game.ts";
import { separate } from "../party/groups.ts";
import type { Hero } from "../state/creatures.ts";
import { mislayItem } from "./setbacks.ts";

function lashOut(game: Game, hero: Hero): void {
  const others = standing(game).filter((other) => other !== hero);
  if (others.length > 0) heroStrikes(game, hero, pickFrom(game.dice, others), meleeWeapon(game, hero));
  else babble(game, hero);
}

function babble(game: Game, hero: Hero): void {
  game.emit({ type: "outburst", variant: "babbles", who: who(hero) });
  queueEffects(game, [{ do: "wanderers" }]);
}

function actAtRandom(game: Game, hero: Hero): void {
  const whim = game.roll("1d4", "a bewildered hero: drops something, strikes an ally, wanders, or babbles");
  if (whim === 1) mislayItem(game, hero);
  else if (whim === 2) lashOut(game, hero);
  else if (whim === 3) game.emit({ type: "outburst", variant: "wanders", who: who(hero) });
  else babble(game, hero);
}

/** Plays out the rounds of a hero who has broken with no fight going on. Returns whether anyone had. */
export function playOutBreakdown(game: Game): boolean {
  for (const hero of standing(game)) {
    const broken = conditionWith(game, hero, "behaviour");
    if (!broken) continue;
    remove(hero.conditions, broken);
    const { behaviour } = kindOfCondition(game, broken);
    if (behaviour === "flee") {
      if (!separate(game, [hero])) game.emit({ type: "outburst", variant: "freezes", who: who(hero) });
      return true;
    }
    const company = standing(game).length;
    // The sight of a friend going down ends it early.
    for (let round = 0; round < (broken.rounds ?? 1) && standing(game).length === company; round++) {
      (behaviour === "erratic" ? actAtRandom : lashOut)(game, hero);
    }
    game.emit({ type: "outburst", variant: "calms", who: who(hero) });
    return true;
  }
  return false;
}
