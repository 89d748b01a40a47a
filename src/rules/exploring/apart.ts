import { without } from "../../base/lists.ts";
import { pickFrom } from "../../dice/stream.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { isHeld, neighboursOf } from "../dungeon/routes.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, type Game, heroesOf, leaderOf, rule, standing } from "../game.ts";
import { isLit } from "../light.ts";
import { kindle, makeNoise, passTime } from "../party/clock.ts";
import { newGroup, reunite } from "../party/groups.ts";
import { addItem, carried, spend, stockOf } from "../party/items.ts";
import { othersOf, takeTurnApart } from "../party/turns-apart.ts";
import { addStrain } from "../pressure/strain.ts";
import type { Hero } from "../state/creatures.ts";
import type { Area, Exit } from "../state/dungeon.ts";
import type { Group } from "../state/game.ts";
import { setOff } from "./marching.ts";

function report(game: Game, variant: EventOf<"apart">["variant"], heroes: readonly Hero[] = standing(game)): void {
  const ruling = variant === "scouts" || variant === "holds" ? "splitting" : "separation";
  game.emit({ type: "apart", variant, heroes: heroes.map(who), ruling });
}

export function wait(game: Game): void {
  game.emit({ type: "pace", variant: "wait", who: who(leaderOf(game)) });
  passTime(game, rule(game, "time.task"));
  takeTurnApart(game);
}

/** Everyone hears it. Each side learns where the other is, and any who were left at a post come at once. */
export function callOut(game: Game): void {
  const group = activeGroup(game);
  report(game, "calls");
  for (const other of othersOf(game)) {
    if (other.errand === "wait" || other.errand === "hold") reunite(game, group, other, "found");
    else report(game, "answers", standing(game, other));
  }
  for (const each of game.state.groups) delete each.astray;
  makeNoise(game);
}

export const hasChalk = (world: World): boolean => stockOf(heroesOf(world), "house/chalk") > 0;

/** The others can follow the marks, and so can anything else. */
export function chalkTheWay(game: Game): void {
  spend(heroesOf(game), "house/chalk", 1);
  report(game, "chalks");
  for (const other of othersOf(game)) delete other.astray;
  passTime(game, rule(game, "time.task"));
  takeTurnApart(game);
}

/** Nothing finds a group that hides, and it gets no nearer to finding the rest. */
export function hideAway(game: Game): void {
  report(game, "hides");
  passTime(game, rule(game, "time.task"), true);
  addStrain(game, "alone");
  activeGroup(game).turnTaken = true;
}

export const seekingCheck = (world: World): Check =>
  bestCheck(world, "wis", rule(world, "check.track") + (isLit(world) ? 0 : rule(world, "check.untrained")), "track");

/** A group that does not know where the others are finds their track, or blunders off some other way. */
export function seekOthers(game: Game, theirs: Area, check: Check): void {
  const found = makeCheck(game, check);
  const near = neighboursOf(game.state.level, currentArea(game)).filter((area) => !isHeld(area));
  report(game, found ? "found" : "wanders");
  if (found) delete activeGroup(game).astray;
  if (found || near.length > 0) setOff(game, (found ? theirs : pickFrom(game.dice, near)).id);
  else wait(game);
}

/** Parts one hero from the group, with a torch and a meal if there are any to spare. */
function detach(game: Game, hero: Hero, errand: Group["errand"]): Group {
  const group = activeGroup(game);
  const alone: Group = { ...newGroup([hero.id], currentArea(game)), at: group.at, errand };
  group.heroes = without(group.heroes, hero.id);
  for (const kind of ["torch", "ration"])
    if (!carried(hero, kind) && spend(heroesOf(game), kind, 1) > 0) addItem(hero.items, { kind, count: 1 });
  game.state.groups.push(alone);
  kindle(game, alone);
  return alone;
}

export function sendScout(game: Game, hero: Hero, exit: Exit): void {
  const { state } = game;
  const rest = activeGroup(game);
  report(game, "scouts", [hero]);
  state.active = state.groups.indexOf(detach(game, hero, "scout"));
  rest.errand = "wait";
  setOff(game, exit.from, exit.id, true);
}

/** The rest go on through an exit, and the rearguard stays. */
export function leaveRearguard(game: Game, hero: Hero, exit: Exit): void {
  report(game, "holds", [hero]);
  detach(game, hero, "hold");
  setOff(game, exit.from, exit.id, true);
}
