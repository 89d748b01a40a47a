import { hidingCheck } from "../rules/combat/hero-turn.ts";
import { checkOdds, makeCheck } from "../rules/creature/checks.ts";
import { isFreeToAct } from "../rules/creature/conditions.ts";
import { bandHas } from "../rules/creature/monsters.ts";
import { hasSkill } from "../rules/creature/stats.ts";
import { who } from "../rules/events.ts";
import { activeGroup, type Game, standing, type World } from "../rules/game.ts";
import { best } from "../rules/lists.ts";
import { isRunning } from "../rules/party/clock.ts";
import type { Fight } from "../rules/state/fight.ts";

/** Nobody is ranging ahead of a group that is running or busy, and some monsters cannot be crept up on. */
function canBeScouted(world: World, { band, firstStrike, rematch }: Fight): boolean {
  const forewarned = rematch || firstStrike === "monsters" || bandHas(world, band, "sonar");
  return !forewarned && !band.surprised && !activeGroup(world).busy && !isRunning(world);
}

/** A thief who sees the monsters without being seen wins the party a free round. */
export function scout(game: Game, fight: Fight): void {
  if (!canBeScouted(game, fight)) return;
  const scouts = standing(game).filter((hero) => hasSkill(game, hero, "stealth") && isFreeToAct(game, hero));
  const check = best(
    scouts.map((hero) => hidingCheck(game, hero)),
    (attempt) => checkOdds(game, attempt),
  );
  if (!check || !makeCheck(game, check)) return;
  // Set after the sides are laid out, so that unlike sleepers they keep their armour.
  fight.band.surprised = true;
  fight.firstStrike = "party";
  game.emit({ type: "action", variant: "scouts", who: who(check.hero), ruling: "scouting" });
}

/** A failed approach gives the monsters the first blow, and throws away whatever a scout had won. */
export function loseFirstStrike(fight: Fight): void {
  if (fight.firstStrike === "party") delete fight.band.surprised;
  fight.firstStrike = "monsters";
}
