import { entry } from "../content/content.ts";
import type { Effect, EffectOf, Target } from "../content/schema/effects.ts";
import { pickFrom, shuffled } from "../dice/stream.ts";
import { bestCheck, makeCheck, resists } from "../rules/creature/checks.ts";
import { applyEffect } from "../rules/creature/effects.ts";
import { newBand } from "../rules/creature/monsters.ts";
import { layTrap } from "../rules/dungeon/build.ts";
import { MAX_NESTING, rollRow } from "../rules/dungeon/rows.ts";
import { rollNumbers } from "../rules/dungeon/threat.ts";
import { rollFind } from "../rules/dungeon/treasure.ts";
import { who } from "../rules/events.ts";
import {
  activeGroup,
  currentArea,
  currentFight,
  type Game,
  heroesOf,
  leaderOf,
  queueEffects,
  standing,
  tableNamed,
} from "../rules/game.ts";
import { passTime, wanderingCheck } from "../rules/party/clock.ts";
import { addItem } from "../rules/party/items.ts";
import type { Hero } from "../rules/state/creatures.ts";
import type { FrameOf, Scope } from "../rules/state/game.ts";
import { meet } from "./encounters.ts";
import { delay, loseSupplies, mislayItem, rollStress, separateOrDelay } from "./setbacks.ts";
import { comeUponTrap } from "./traps.ts";

/** The verbs that can happen between one round of a fight and the next. The rest wait for it to end. */
const MID_FIGHT: Effect["do"][] = ["stress", "roll", "adjust"];
const ARCHITECTURE: Effect["do"][] = ["shape", "corridor", "exit", "door", "feature"];

function targetsOf(game: Game, scope: Scope): Hero[] {
  if (scope.targets.length === 0) return [leaderOf(game)];
  return heroesOf(game).filter((hero) => scope.targets.includes(hero.id) && !hero.dead);
}

function select(game: Game, target: Target): Hero[] {
  const marching = standing(game);
  const selections: Record<Target, () => Hero[]> = {
    leader: () => marching.slice(0, 1),
    front: () => marching.slice(0, 2),
    near: () => marching.slice(0, 4),
    all: () => marching,
    random: () => [pickFrom(game.dice, marching)],
    // The worst hurt get to drink first.
    "first-two": () =>
      heroesOf(game)
        .toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp)
        .slice(0, 2),
  };
  return selections[target]();
}

function roll(game: Game, effect: EffectOf<"roll">, scope: Scope): void {
  if (scope.nesting >= MAX_NESTING) return;
  const unfit = (inner: Effect): boolean =>
    ARCHITECTURE.includes(inner.do) ||
    (inner.do === "roll" && tableNamed(game, inner.table).architecture === true) ||
    (inner.do === "delay" && scope.passing);
  const row = rollRow(game, game, effect, unfit);
  if (row) queueEffects(game, row.effects, { ...scope, nesting: scope.nesting + 1 });
  if (row?.effects.length === 0 && scope.passing)
    game.emit({ type: "note", key: "passing.nothing", who: who(leaderOf(game)) });
}

function test(game: Game, effect: EffectOf<"test">, scope: Scope): void {
  const { ability, modifier = 0 } = effect;
  const attempts = (
    effect.each || ability === "save" ? targetsOf(game, scope) : [bestCheck(game, ability, modifier).hero]
  ).map((hero) => {
    const passed =
      ability === "save" ? resists(game, hero, ability, -modifier) : makeCheck(game, { hero, ability, modifier });
    const effects = (passed ? effect.pass : effect.fail) ?? [];
    if (effects.length === 0) game.emit({ type: "check", variant: passed ? "passed" : "failed", who: who(hero) });
    return { hero, effects };
  });
  for (const { hero, effects } of attempts.reverse()) queueEffects(game, effects, { ...scope, targets: [hero.id] });
}

function halfOfGroup(game: Game): Hero[] {
  const heroes = standing(game);
  const taken = shuffled(game.dice, heroes).slice(0, Math.floor(heroes.length / 2));
  return heroes.filter((hero) => taken.includes(hero));
}

function runEffect(game: Game, effect: Effect, scope: Scope): void {
  const group = activeGroup(game);
  const area = currentArea(game);
  const targets = targetsOf(game, scope);
  const subject = targets[0] ?? leaderOf(game);
  switch (effect.do) {
    case "roll":
      roll(game, effect, scope);
      break;
    case "chance":
      queueEffects(game, game.chance(effect.odds, "chance") ? effect.effects : (effect.otherwise ?? []), scope);
      break;
    case "if": {
      const holds = effect.when === "as-printed" ? game.state.setup.asPrinted : area.kind === "corridor";
      queueEffects(game, holds ? effect.effects : (effect.otherwise ?? []), scope);
      break;
    }
    case "target":
      queueEffects(game, effect.effects, { ...scope, targets: select(game, effect.who).map((hero) => hero.id) });
      break;
    case "test":
      test(game, effect, scope);
      break;
    case "choose":
      game.emit({ type: "note", key: effect.prompt, who: who(subject) });
      group.frames.push({ kind: "choose", options: effect.options, scope });
      break;
    case "say":
      game.emit({ type: "note", key: effect.key, who: who(subject) });
      break;
    case "encounter":
      meet(game, newBand(rollNumbers(game, game, effect, true), "wanderers"));
      break;
    case "wanderers":
      if (effect.certain) queueEffects(game, [{ do: "roll", table: "@monster" }]);
      else wanderingCheck(game, "noise");
      break;
    case "trap": {
      const trap = layTrap({ effect, rolls: [] }, area.heart, null);
      area.traps.push(trap);
      comeUponTrap(game, trap);
      break;
    }
    case "give":
      if (scope.passing) game.emit({ type: "note", key: "passing.nothing", who: who(subject) });
      else addItem(area.loot, rollFind(game, game, effect));
      break;
    case "take":
      if (effect.what === "item") mislayItem(game, subject);
      else loseSupplies(game, effect.what, subject);
      break;
    case "boon":
      if (!game.state.boons.includes(effect.id)) game.state.boons.push(effect.id);
      break;
    case "time":
      passTime(game, effect.minutes);
      break;
    case "stress":
      rollStress(game, effect.from);
      break;
    case "delay":
      delay(game);
      break;
    case "separate":
      separateOrDelay(game, effect.who === "half" ? halfOfGroup(game) : targets.filter((hero) => hero.hp > 0));
      break;
    case "shape":
    case "corridor":
    case "exit":
    case "door":
    case "feature":
      // A place is built before it is entered, and rows that would add to it now are rolled again.
      break;
    default:
      for (const hero of targets)
        applyEffect(game, effect, entry(game.state.heroes, hero.id), { cause: scope.cause, tags: [] });
  }
}

/** Runs the next effect of the top frame. */
export function continueEffects(game: Game, frame: FrameOf<"effects">): void {
  const { frames } = activeGroup(game);
  const fight = currentFight(game);
  const [effect] = frame.effects;
  if (fight && effect && !MID_FIGHT.includes(effect.do)) {
    frames.splice(frames.indexOf(fight), 0, ...frames.splice(-1));
    return;
  }
  frame.effects.shift();
  if (frame.effects.length === 0) frames.pop();
  if (effect) runEffect(game, effect, frame.scope);
}
