import { required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { endPassingConditions } from "../creature/conditions.ts";
import { isUnder } from "../creature/influences.ts";
import { isBurdened } from "../creature/stats.ts";
import { who } from "../events.ts";
import {
  activeGroup,
  type Game,
  heroesOf,
  isConscious,
  leaderOf,
  queueEffects,
  rule,
  standing,
  underPressure,
  type World,
} from "../game.ts";
import { quieten, raiseAlarm } from "../inhabitants/alarm.ts";
import { hasMagicLight } from "../light.ts";
import { addStrain, strainInTheDark } from "../pressure/strain.ts";
import { addMarker } from "../pressure/stress.ts";
import type { Hero } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { Group } from "../state/game.ts";
import { holdsOff } from "../things/barriers.ts";
import { tendFires } from "../things/fire.ts";
import { hasFireIn } from "../things/things.ts";
import { spend, stockOf } from "./items.ts";

/** A noise raises the alarm, and may draw wanderers. */
export function makeNoise(game: Game, cause: "noise" | "battering" = "noise"): void {
  raiseAlarm(game, cause);
  wanderingCheck(game, "noise");
}

/** OED's check: a high roll brings wanderers, and a near miss a hint of them. Returns whether any came. */
export function wanderingCheck(game: Game, occasion: string, shelter?: Area): boolean {
  const needed = 7 - rule(game, "wandering.chance");
  const face = game.roll(
    "1d6",
    `wandering check (${occasion}), ${needed}${needed < 6 ? " or more" : ""} is an encounter`,
  );
  const encounter = face >= needed;
  const variant = encounter ? "met" : face === needed - 1 ? "near" : "quiet";
  game.emit({ type: "wandering-check", variant, encounter, ruling: "wandering" });
  if (encounter && shelter?.safe) {
    delete shelter.safe;
    game.emit({ type: "note", key: "safe.tested", who: who(leaderOf(game)), ruling: "safe-rooms" });
    return false;
  }
  if (!encounter || holdsOff(game)) return false;
  queueEffects(game, [{ do: "wanderers", certain: true }]);
  return true;
}

/** Lights a torch if the group has none burning and has one to light. */
export function kindle(world: World, group: Group): boolean {
  if (group.light > 0 || spend(heroesOf(world, group), "torch", 1) === 0) return false;
  group.light = rule(world, "light.torch");
  return true;
}

function burnTorches(game: Game, group: Group, minutes: number): void {
  let left = hasMagicLight(game, group) || hasFireIn(game, entry(game.state.level.areas, group.area)) ? 0 : minutes;
  while (group.light > 0 && left > 0) {
    const burnt = Math.min(group.light, left);
    group.light -= burnt;
    left -= burnt;
    if (group.light > 0) return;
    const heroes = heroesOf(game, group);
    const bearer = who(required(standing(game, group).at(-1) ?? heroes.at(-1), "a torchbearer"));
    if (!kindle(game, group)) {
      game.emit({ type: "light", variant: "out", who: bearer, ruling: "light" });
      if (group === activeGroup(game)) strainInTheDark(game);
    } else if (stockOf(heroes, "torch") === 0) {
      game.emit({ type: "light", variant: "last", who: bearer, ruling: "light" });
    }
  }
}

/** Everyone eats from their own group's packs. Going without brings exhaustion. */
export function eatMeal(game: Game): void {
  game.state.lastMeal = game.state.clock;
  for (const group of game.state.groups) {
    const heroes = heroesOf(game, group).filter((hero) => !hero.dead);
    const served = spend(heroes, "ration", heroes.length);
    const hungry = heroes.slice(served);
    if (served > 0)
      game.emit({ type: "meal", variant: "eaten", heroes: heroes.slice(0, served).map(who), ruling: "meals" });
    if (hungry.length > 0) game.emit({ type: "meal", variant: "missed", heroes: hungry.map(who), ruling: "meals" });
    for (const hero of hungry) addMarker(game, hero, "exhaustion");
    if (group === activeGroup(game)) addStrain(game, "hunger", hungry.filter(isConscious));
  }
}

/**
 * The one clock: it burns every group's torches, brings meals, and brings strain and wandering checks to the group
 * being played. `checked` time already has a check or encounters of its own.
 */
export function passTime(game: Game, minutes: number, checked = false, wearing = true): void {
  const { state } = game;
  const crossed = (period: number): number =>
    Math.floor((state.watch + minutes) / period) - Math.floor(state.watch / period);
  const strains = wearing && underPressure(game) ? crossed(rule(game, "stress.minutes")) : 0;
  const checks = checked ? 0 : crossed(rule(game, "wandering.minutes"));
  state.clock += minutes;
  state.watch += minutes;

  for (const hero of heroesOf(game)) endPassingConditions(game, hero);
  for (const group of state.groups) burnTorches(game, group, minutes);
  tendFires(game);
  if (state.clock - state.lastMeal >= rule(game, "meals.minutes")) eatMeal(game);
  quieten(game);
  for (let turn = -strains; turn < 0; turn++) {
    const hero = wearyHero(game, turn);
    if (hero) addStrain(game, "hours", [hero]);
  }
  for (let check = 0; check < checks; check++) if (wanderingCheck(game, "the clock")) break;
}

/** The hours tell on each hero in turn, down the marching order. Turn 0 is the one that is coming. */
function wearyHero(world: World, turn: number): Hero | undefined {
  const heroes = standing(world);
  return heroes[(Math.floor(world.state.watch / rule(world, "stress.minutes")) + turn) % heroes.length];
}

/** Whom the hours will tell on next, and after how many more minutes on the move. */
export function nextToTire(world: World): { hero: Hero; minutes: number } | undefined {
  const [hero, period] = [wearyHero(world, 0), rule(world, "stress.minutes")];
  if (!hero || !underPressure(world) || rule(world, "strain.hours") === 0) return undefined;
  return { hero, minutes: period - (world.state.watch % period) };
}

/** Time that wears nobody down. */
export const restFor = (game: Game, minutes: number): void => passTime(game, minutes, false, false);

/** A group goes at half speed if it carries the fallen or anyone is overloaded. */
export const isSlowed = (world: World): boolean =>
  heroesOf(world).some((hero) => !isConscious(hero) || isBurdened(world, hero));

export const canClimb = (world: World): boolean => heroesOf(world).some((hero) => isUnder(world, hero, "climbs"));

export const isRunning = (world: World): boolean => activeGroup(world).running && !isSlowed(world);

export function minutesToCross(world: World): number {
  if (isSlowed(world)) return rule(world, "time.known") * 2;
  return activeGroup(world).running ? Math.ceil(rule(world, "time.known") / 2) : rule(world, "time.known");
}

/** For a group that has come by torches while in the dark. */
export function restoreLight(game: Game): void {
  if (kindle(game, activeGroup(game))) game.emit({ type: "light", variant: "restored", who: who(leaderOf(game)) });
}
