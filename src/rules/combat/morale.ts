import { addCondition, isFreeToAct } from "../creature/conditions.ts";
import { countMonsters, kindOf, survivors, traitOf, wholeHitDice } from "../creature/monsters.ts";
import type { Game, World } from "../game.ts";
import type { Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";

const FIGHTS_ON = 9;
const SKITTISH = -2;

const knowsFear = (world: World, monster: Monster): boolean =>
  kindOf(world, monster).mind !== "mindless" &&
  !traitOf(world, monster, "undead") &&
  !traitOf(world, monster, "fearless");

/** Checks once, at a third lost or the leader's death, and again whenever the band is hurt by what it fears. */
export function checkMorale(game: Game, fight: Fight): void {
  const { monsters } = fight.band;
  const lost = monsters.filter((monster) => monster.gone !== null);
  if (!fight.frightened && (fight.moraleChecked || lost.length === 0)) return;
  const wavering = survivors(fight.band).filter((monster) => knowsFear(game, monster) && isFreeToAct(game, monster));
  const skittish = wavering.some((monster) => traitOf(game, monster, "skittish"));
  const losing = lost.length * 3 >= monsters.length || lost.some((monster) => monster.leader) || skittish;
  if (wavering.length === 0 || !(losing || fight.frightened)) return;

  fight.moraleChecked ||= !fight.frightened;
  fight.frightened = false;
  const bonus = Math.max(...wavering.map((monster) => wholeHitDice(kindOf(game, monster)))) + (skittish ? SKITTISH : 0);
  const holds = game.roll("2d6", `morale, ${FIGHTS_ON - bonus} or more fights on`) + bonus >= FIGHTS_ON;
  game.emit({
    type: "morale",
    variant: holds ? "holds" : "breaks",
    foes: countMonsters(game, wavering),
    ruling: "morale",
  });
  if (!holds)
    for (const monster of wavering) addCondition(game, monster, { id: "fleeing", rounds: null, source: null });
}
