import { kindOfCondition } from "../conditions/registry.ts";
import { compulsionOn, conditionWith, hasCondition } from "../creature/conditions.ts";
import { canThink, survivors } from "../creature/monsters.ts";
import type { Game, World } from "../game.ts";
import type { Monster } from "../state/creatures.ts";
import type { Fight, Intent } from "../state/fight.ts";
import type { Schemer } from "../traits/hooks.ts";
import { kindOf, traitsOf } from "../traits/registry.ts";
import { squaresCovered } from "./areas.ts";
import { inReach, rehearse, standOn, stepIn } from "./field.ts";
import { landingOf, PRONE } from "./hazards.ts";
import { Planner, routineFor } from "./plans.ts";
import { quarry } from "./quarry.ts";
import { isSteadied, roleOf } from "./roles.ts";
import { isDoorway } from "./terrain.ts";

const isHurt = ({ hp, maxHp }: Monster): boolean => hp < maxHp;

/** One coward runs, once blood is drawn, unless a captain is watching. */
function runForHelp({ game, fight, monster }: Schemer, planned: readonly Intent[]): Intent | undefined {
  const { band } = fight;
  if (!roleOf(game, monster).fetches || monster.title || fight.reinforced || band.role === "guards") return undefined;
  const due = band.monsters.some(isHurt) && survivors(band).length > 1 && !isSteadied(game, band);
  return due && !planned.some(({ kind }) => kind === "help") ? { kind: "help", windUp: "deed" } : undefined;
}

/** What a heavy fighter makes of a plain blow at a hero already in reach: a great blow and a shove, turn about. */
function withWeight(
  { game, fight, monster }: Schemer,
  blow: Intent,
  round: number,
  planned: readonly Intent[],
): Intent {
  const { heavy, shoves } = roleOf(game, monster);
  const hero = game.state.heroes[blow.target ?? ""];
  if (!heavy || !hero || blow.missile || blow.from === undefined || hasCondition(monster, PRONE)) return blow;
  const turn = (round + fight.band.monsters.indexOf(monster)) % 2;
  const strikes = routineFor({ game, fight, monster }, "melee", round)?.strikes ?? [];
  if (turn === 0 && inReach(monster, hero) && strikes.some(({ damage }) => damage)) return { ...blow, windUp: "deed" };
  if (!shoves || planned.some(({ kind }) => kind === "shove") || hasCondition(hero, PRONE)) return blow;
  const barring = isDoorway(game, hero.at) && survivors(fight.band).length > 2;
  const hazard = canThink(kindOf(game, monster)) && landingOf(game, fight, blow.from, hero).hazard;
  return barring || hazard ? { ...blow, kind: "shove" } : blow;
}

/** What one monster means to do, given what its fellows have planned. */
export function intentOf(schemer: Schemer, round: number, planned: readonly Intent[] = []): Intent {
  const { game, fight, monster } = schemer;
  const bound = conditionWith(game, monster, "helpless") ?? compulsionOn(game, monster);
  if (bound) {
    const { name, behaviour } = kindOfCondition(game, bound);
    return { kind: behaviour === "flee" ? "flee" : behaviour ? "other" : "wait", name };
  }
  if (fight.band.surprised) return { kind: "wait", name: "surprised" };
  if (monster.at === null) return { kind: "wait", name: "cannot get in" };
  for (const trait of traitsOf(game, monster)) {
    const intent = trait.intends?.(schemer);
    if (!intent) continue;
    const aim = game.state.heroes[intent.target ?? ""];
    const area = aim && trait.shape && squaresCovered(schemer, trait.shape(game), aim);
    return { ...intent, ...(area && { area }), byTrait: true };
  }
  const plain = runForHelp(schemer, planned) ?? new Planner(schemer, round, planned).attack(quarry(schemer));
  return plain.kind === "attack" ? withWeight(schemer, plain, round, planned) : plain;
}

/** What every monster means to do this round, by id. Each plans on the others having moved. */
export function intentsOf(world: World, fight: Fight): Record<string, Intent> {
  if (fight.queue.length > 0) return fight.intents;
  return rehearse(world, fight, () => {
    const intents: Record<string, Intent> = {};
    for (const monster of survivors(fight.band)) {
      const intent = intentOf({ game: world, fight, monster }, fight.round + 1, Object.values(intents));
      intents[monster.id] = intent;
      if (intent.from !== undefined) standOn(world, fight, monster, intent.from);
    }
    return intents;
  });
}

/** Between rounds, stragglers come onto the map and traits roll whatever their intents depend on. */
export function readyMonsters(game: Game, fight: Fight): void {
  if (fight.open) return;
  for (const monster of survivors(fight.band)) {
    if (monster.at === null) stepIn(game, fight, monster, fight.entries.monsters);
    for (const trait of traitsOf(game, monster)) trait.onReady?.({ game, fight, monster });
  }
}
