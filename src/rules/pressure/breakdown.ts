import { remove, without } from "../../base/lists.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { conditionWith } from "../creature/conditions.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { activeGroup, closeFrame, type Game, heroesOf, openFrame, rule, standing, underPressure } from "../game.ts";
import { raiseAlarm } from "../inhabitants/alarm.ts";
import { restFor } from "../party/clock.ts";
import { spend } from "../party/items.ts";
import type { Condition, Hero } from "../state/creatures.ts";
import { spring } from "../talents/hooks.ts";
import { ease } from "./strain.ts";
import { BREAKDOWNS } from "./stress.ts";

/** The fit that stress has thrown a hero into, as opposed to one from a spell or a spore. */
export const breakdownOf = ({ conditions }: Hero): Condition | undefined =>
  conditions.find(({ id, source }) => source === null && Object.values<string>(BREAKDOWNS).includes(id));

function playOut(game: Game, hero: Hero, broken: Condition): void {
  remove(hero.conditions, broken);
  kindOfCondition(game, broken).outOfFight?.(game, hero, broken);
}

/** Deals with a hero who has broken with no fight going on. Friends get a chance to step in. Returns whether any had. */
export function playOutBreakdown(game: Game): boolean {
  if (activeGroup(game).frames.at(-1)?.kind === "breaking") return false;
  for (const hero of standing(game)) {
    const broken = conditionWith(game, hero, "outOfFight");
    if (!broken) continue;
    if (underPressure(game) && broken === breakdownOf(hero) && standing(game).length > 1) {
      openFrame(game, { kind: "breaking", hero: hero.id });
      for (const friend of without(standing(game), hero)) spring(game, friend, "friend-breaks", hero);
    } else playOut(game, hero, broken);
    return true;
  }
  return false;
}

/** The best that any of a hero's friends can do, by words or by force. */
export function helpFor(world: World, hero: Hero, how: "calm" | "restrain"): Check {
  const modifier = rule(world, `check.${how}`);
  return bestCheck(
    world,
    how === "calm" ? "cha" : "str",
    (friend) => (friend === hero ? Infinity : modifier),
    how === "calm" ? "calm" : undefined,
  );
}

function endScene(game: Game, hero: Hero, friend: Hero, variant: EventOf<"scene">["variant"], stopped: boolean): void {
  const broken = breakdownOf(hero);
  closeFrame(game);
  game.emit({ type: "scene", variant, who: who(friend), target: who(hero), ruling: "breaking" });
  if (broken && stopped) remove(hero.conditions, broken);
  else if (broken) playOut(game, hero, broken);
}

export function talkDown(game: Game, hero: Hero, check: Check): void {
  const passed = makeCheck(game, check);
  endScene(game, hero, check.hero, passed ? "talked" : "deaf", passed);
  if (!passed) return;
  ease(hero);
  if (!hero.steadied) game.emit({ type: "scene", variant: "steadier", who: who(check.hero), target: who(hero) });
  hero.steadied = true;
  restFor(game, rule(game, "time.task"));
}

export function holdDown(game: Game, hero: Hero, check: Check): void {
  const passed = makeCheck(game, check);
  endScene(game, hero, check.hero, passed ? "held" : "loose", passed);
  raiseAlarm(game, "noise");
}

export function dose(game: Game, hero: Hero, friend: Hero): void {
  spend(heroesOf(game), "brandy", 1);
  ease(hero);
  endScene(game, hero, friend, "dosed", true);
}

export function standBack(game: Game, hero: Hero): void {
  const broken = breakdownOf(hero);
  closeFrame(game);
  if (broken) playOut(game, hero, broken);
}
