import type { Check } from "../creature/checks.ts";
import { makeCheck } from "../creature/checks.ts";
import { putUnder } from "../creature/conditions.ts";
import { bonusOf } from "../creature/influences.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import type { Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";

export const hidingCheck = (world: World, hero: Hero): Check => ({
  hero,
  ability: "dex",
  modifier: rule(world, "check.hide") - bonusOf(world, hero, "stealth"),
});

/** A thief slips out of sight and draws a blade. */
export function slipAway(game: Game, fight: Fight, hero: Hero): void {
  const hidden = makeCheck(game, hidingCheck(game, hero));
  game.emit({ type: "action", variant: hidden ? "hides" : "spotted", who: who(hero), ruling: "backstab" });
  if (!hidden) return;
  putUnder(game, hero, "hidden");
  fight.inHand[hero.id] = "melee";
}
