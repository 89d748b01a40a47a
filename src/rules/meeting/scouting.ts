import { best } from "../../base/lists.ts";
import { hidingCheck } from "../combat/hiding.ts";
import { checkOdds, makeCheck } from "../creature/checks.ts";
import { conditionWith, isFreeToAct } from "../creature/conditions.ts";
import { survivors } from "../creature/monsters.ts";
import { hasSkill } from "../creature/stats.ts";
import { who } from "../events.ts";
import { activeGroup, type Game, standing, type World } from "../game.ts";
import { warinessOf } from "../inhabitants/alarm.ts";
import { isRunning } from "../party/clock.ts";
import type { Fight } from "../state/fight.ts";
import { hookAmong } from "../traits/registry.ts";

/** Nobody is ranging ahead of a group that is running, busy or held fast, and those on their guard cannot be crept up on. */
function canBeScouted(world: World, { band, firstStrike, rematch }: Fight): boolean {
  const onGuard = band.sent === "patrol" || warinessOf(world) === "alert";
  const forewarned =
    onGuard || rematch || firstStrike === "monsters" || hookAmong(world, survivors(band), "findsUnseen");
  const held = standing(world).some((hero) => conditionWith(world, hero, "restrains"));
  return !forewarned && !held && !band.surprised && !activeGroup(world).busy && !isRunning(world);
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
