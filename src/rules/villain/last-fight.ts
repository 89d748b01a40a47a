import { stagger } from "../combat/hazards.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { removeMonster } from "../creature/harm.ts";
import { survivors } from "../creature/monsters.ts";
import type { World } from "../game.ts";
import { currentArea, type Game, heroesOf, rule } from "../game.ts";
import type { Hero, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import type { Thing } from "../state/things.ts";
import { addThing, ruin } from "../things/things.ts";
import { endGame } from "../town/homecoming.ts";
import { THIS_FIGHT } from "../traits/hooks.ts";

// What can be done in the last fight besides fighting. Each costs a hero's next action.

export const smashingCheck = (world: World): Check => bestCheck(world, "str", rule(world, "check.force-wood"), "force");

export function smashCoffin(game: Game, fight: Fight, coffin: Thing, check: Check): void {
  const passed = makeCheck(game, check);
  if (passed) ruin(game, currentArea(game), coffin, "broken");
  game.emit({ type: "villain", variant: passed ? "smashed" : "unsmashed", name: check.hero.name, ruling: "stages" });
  stagger(game, fight, check.hero);
}

export function lightTheCandles(game: Game, fight: Fight, hero: Hero): void {
  addThing(currentArea(game), "lit-candles", currentArea(game).heart);
  game.emit({ type: "villain", variant: "candles", name: hero.name, ruling: "stages" });
  stagger(game, fight, hero);
}

export const namingCheck = (world: World): Check => bestCheck(world, "cha", rule(world, "check.name"), "calm");

/** It can be tried once. If he lies down, those who serve him have nothing left to fight for. */
export function layToRest(game: Game, fight: Fight, villain: Monster, check: Check): void {
  const passed = makeCheck(game, check);
  villain.tally[NAMED] = 1;
  game.emit({ type: "villain", variant: passed ? "laid" : "unlaid", name: check.hero.name, ruling: "stages" });
  if (!passed) {
    stagger(game, fight, check.hero);
    return;
  }
  game.state.campaign.ending = "rest";
  game.state.quest.status = "achieved";
  for (const monster of survivors(fight.band)) removeMonster(game, monster, "dead");
}

export const NAMED = `${THIS_FIGHT}named`;

export function takeHisTerms(game: Game): void {
  game.state.campaign.ending = "bargain";
  for (const hero of heroesOf(game)) hero.at = null;
  endGame(game, "retired");
}
