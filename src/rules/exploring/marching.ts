import { without } from "../../base/lists.ts";
import type { ReadyHero } from "../../content/schema/heroes.ts";
import { SINGLE_FILE_FEET } from "../dungeon/build.ts";
import { changeLevel } from "../dungeon/stairs.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, type Game, leaderOf, openFrame, rule } from "../game.ts";
import { canClimb, passTime } from "../party/clock.ts";
import { createHero } from "../party/heroes.ts";
import { addItem } from "../party/items.ts";
import type { Habit, Hero } from "../state/creatures.ts";
import type { Stair } from "../state/dungeon.ts";
import type { Formation, Policy } from "../state/game.ts";
import { enlist } from "../town/recruits.ts";
import { appearIn } from "./entering.ts";

export function changePace(game: Game): void {
  const group = activeGroup(game);
  group.running = !group.running;
  game.emit({ type: "pace", variant: group.running ? "run" : "walk", who: who(leaderOf(game)), ruling: "running" });
}

export function putInFront(game: Game, hero: Hero): void {
  const group = activeGroup(game);
  group.heroes = [hero.id, ...without(group.heroes, hero.id)];
  game.emit({ type: "pace", variant: "lead", who: who(hero) });
}

export const setOff = (world: World, to: string, exit: string | null = null, exploring = false): void =>
  openFrame(world, { kind: "travel", to, exit, exploring });

export const depthBeyond = ({ state }: World, stair: Stair): number =>
  state.level.depth + (stair.to === "down" ? 1 : -1);

/** A long shaft is climbed in stages, and a narrow one a hero at a time. */
export function minutesToClimb(world: World, { kind, feet = 1, width = Infinity }: Stair): number {
  if (kind === "stairs" || canClimb(world)) return 0;
  return rule(world, "time.task") * Math.ceil(feet / rule(world, "shafts.stage")) * (width <= SINGLE_FILE_FEET ? 2 : 1);
}

export function climb(game: Game, stair: Stair): void {
  const [from, depth, minutes] = [currentArea(game), depthBeyond(game, stair), minutesToClimb(game, stair)];
  from.leftAt = game.state.clock;
  if (minutes > 0) passTime(game, minutes);
  const landing = changeLevel(game, from, stair);
  game.emit({ type: "stairs", variant: `taken-${stair.to}`, way: stair.kind, depth, ruling: "levels" });
  appearIn(game, landing);
  // A climb takes both hands.
  activeGroup(game).busy = minutes > 0;
}

/** In a single delve, a fresh hero comes to the entrance. */
export function sendFor(game: Game, sheet: ReadyHero): void {
  const hero = createHero(game, sheet, game.state.setup.level);
  addItem(hero.items, { kind: "torch", count: rule(game, "light.bundle") });
  enlist(game, hero);
  game.emit({ type: "recruit", who: who(hero), ruling: "replacements" });
  passTime(game, rule(game, "delay.minutes"), true);
}

export function takeFormation(game: Game, formation: Formation): void {
  game.state.formation = formation;
  game.emit({ type: "pace", variant: formation, who: who(leaderOf(game)), ruling: "formations" });
}

export function setHabit(game: Game, hero: Hero, habit: Habit | undefined): void {
  if (habit) hero.habit = habit;
  else delete hero.habit;
  game.emit({ type: "pace", variant: habit ?? "usual", who: who(hero), ruling: "formations" });
}

export function setPolicy(game: Game, change: Partial<Policy>): void {
  game.state.policy = { ...policyOf(game), ...change };
  game.emit({ type: "pace", variant: "policy", who: who(leaderOf(game)), ruling: "policy" });
}

/** A game from before there were policies asks about everything. */
export const policyOf = ({ state }: World): Policy => state.policy ?? { listen: false, doors: "ask" };
