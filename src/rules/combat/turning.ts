import { inTwenty } from "../creature/checks.ts";
import { addCondition } from "../creature/conditions.ts";
import { countMonsters, survivors, wholeHitDice } from "../creature/monsters.ts";
import { hasSkill } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { rule } from "../game.ts";
import type { Hero, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { hookOf, kindOf } from "../traits/registry.ts";

/** The undead that a priest could turn now: all of one kind, once a fight. */
export function turnable(world: World, fight: Fight, priest: Hero): Monster[] {
  if (!hasSkill(world, priest, "turning") || fight.turned.includes(priest.id)) return [];
  const undead = survivors(fight.band).filter((monster) => hookOf(world, monster, "turnable"));
  return undead.filter((monster) => monster.kind === undead[0]?.kind);
}

export const rollToTurn = (world: World, priest: Hero, undead: Monster): number =>
  rule(world, "turning.needs") -
  rule(world, "turning.per-level") * (priest.level - wholeHitDice(kindOf(world, undead)));

export const turningOdds = (world: World, priest: Hero, undead: Monster): number =>
  inTwenty(21 - rollToTurn(world, priest, undead));

export function turnUndead(game: Game, fight: Fight, priest: Hero): void {
  const undead = turnable(game, fight, priest);
  if (!undead[0]) return;
  fight.turned.push(priest.id);
  const needed = rollToTurn(game, priest, undead[0]);
  const turned = game.roll("1d20", `turning, ${needed} or more`, "check", priest.id) >= needed;
  const rounds = turned ? game.roll(rule(game, "turning.rounds"), "rounds fleeing", "ruling", priest.id) : 0;
  game.emit({
    type: "turning",
    variant: turned ? "passed" : "failed",
    who: who(priest),
    foes: countMonsters(game, undead),
    ruling: "turning",
  });
  if (turned) for (const monster of undead) addCondition(game, monster, { id: "fleeing", rounds, source: priest.id });
}
