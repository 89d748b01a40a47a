import { sum } from "../../base/lists.ts";
import { isFreeToAct, putUnder } from "../creature/conditions.ts";
import { countMonsters, hitDiceOf, survivors, threatOf } from "../creature/monsters.ts";
import type { Game, World } from "../game.ts";
import { rule } from "../game.ts";
import type { Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { hookAmong, hookOf, kindOf, modifierAmong } from "../traits/registry.ts";
import { FETCHING } from "./reinforcements.ts";
import { captainOf, isSteadied } from "./roles.ts";

const knowsFear = (world: World, monster: Monster): boolean =>
  monster.title === null && kindOf(world, monster).mind !== "mindless" && !hookOf(world, monster, "fearless");

/** Checks once, at a third lost or the leader's death but never while it leads, and again whenever the band is hurt by what it fears. Nothing runs on open ground. */
export function checkMorale(game: Game, fight: Fight): void {
  if (fight.open || (fight.moraleChecked && !fight.frightened)) return;
  const { monsters } = fight.band;
  const lost = monsters.filter((monster) => monster.gone !== null && !monster.tally[FETCHING]);
  if (!fight.frightened && (lost.length === 0 || isSteadied(game, fight.band))) return;
  const wavering = survivors(fight.band).filter((monster) => knowsFear(game, monster) && isFreeToAct(game, monster));
  // Ogres are not shaken by the loss of a few goblins.
  const weightOf = (some: Monster[]): number => sum(some, (monster) => threatOf(kindOf(game, monster)));
  const losing =
    3 * weightOf(lost) >= weightOf(monsters) ||
    lost.some((monster) => monster.leader || monster === captainOf(game, fight.band)) ||
    hookAmong(game, wavering, "breaksEarly");
  if (wavering.length === 0 || !(losing || fight.frightened)) return;

  fight.moraleChecked ||= !fight.frightened;
  fight.frightened = false;
  const bonus =
    Math.max(...wavering.map((monster) => hitDiceOf(game, monster))) +
    modifierAmong(game, wavering, (trait) => trait.morale?.(game));
  const holds =
    game.roll("2d6", `morale, ${rule(game, "morale.holds") - bonus} or more fights on`, "morale", "monsters") + bonus >=
    rule(game, "morale.holds");
  game.emit({
    type: "morale",
    variant: holds ? "holds" : "breaks",
    foes: countMonsters(game, wavering),
    ruling: "morale",
  });
  if (holds) return;
  const allWaver = wavering.length === survivors(fight.band).length;
  if (allWaver && fight.band.speaks && game.chance([rule(game, "morale.surrender"), 6], "they surrender"))
    fight.yielded = true;
  else for (const monster of wavering) putUnder(game, monster, "fleeing");
}
