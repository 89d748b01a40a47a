import { remove } from "../../base/lists.ts";
import type { EffectOf } from "../../content/schema/effects.ts";
import { pickFrom } from "../../dice/stream.ts";
import { isHeld, routesFrom } from "../dungeon/routes.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, type Game, heroesOf, rule, standing, type World } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Hero } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { Group } from "../state/game.ts";
import { spring } from "../talents/hooks.ts";
import { kindle } from "./clock.ts";

const TRAIL_LENGTH = 4;

export function newGroup(heroes: readonly string[], area: Area): Group {
  return {
    heroes,
    at: area.heart,
    trail: [],
    area: area.id,
    cameFrom: null,
    frames: [],
    light: 0,
    running: false,
    busy: false,
    owed: 0,
    apart: null,
    turnTaken: false,
  };
}

export function stepTo(group: Group, at: Square): void {
  if (at === group.at) return;
  group.trail = [group.at, ...group.trail].filter((earlier) => earlier !== at).slice(0, TRAIL_LENGTH);
  group.at = at;
}

export const isSplit = ({ state }: World): boolean => state.groups.length > 1;

/** Somewhere known, empty and out of earshot. */
function placeToBeLost(game: Game, how: EffectOf<"separate">["to"]): Area | undefined {
  const { level, groups } = game.state;
  const routes = [...routesFrom(level, currentArea(game)).values()].filter(
    ({ to }) => !isHeld(to) && !groups.some((group) => group.area === to.id),
  );
  if (how) return routes.at(how === "nearest" ? 0 : -1)?.to;
  const far = routes.filter(
    ({ length }) => length >= rule(game, "separation.nearest") && length <= rule(game, "separation.farthest"),
  );
  return (far.length > 0 ? pickFrom(game.dice, far) : routes.at(-1))?.to;
}

/** Cuts heroes off from the group being played. Returns false if nobody would be left, or there is nowhere to go. */
export function separate(game: Game, heroes: Hero[], to?: EffectOf<"separate">["to"]): boolean {
  const group = activeGroup(game);
  const area = standing(game).some((hero) => !heroes.includes(hero)) && heroes.length > 0 && placeToBeLost(game, to);
  if (!area) return false;
  const lost = newGroup(
    heroes.map((hero) => hero.id),
    area,
  );
  lost.apart = game.roll(rule(game, "separation.turns"), "encounters apart");
  group.heroes = group.heroes.filter((id) => !lost.heroes.includes(id));
  group.turnTaken = true;
  for (const side of [group, lost]) side.astray = true;
  game.state.groups.push(lost);
  kindle(game, lost);
  game.emit({ type: "separation", heroes: heroes.map(who), encounters: lost.apart, ruling: "separation" });
  for (const hero of [...standing(game), ...heroes]) spring(game, hero, "apart");
  return true;
}

/** Takes a group out of play. The first of those left is the one that the others are trying to find. */
export function disband(world: World, group: Group, playOn: Group): void {
  const { state } = world;
  remove(state.groups, group);
  state.active = state.groups.indexOf(playOn);
  if (state.groups[0]) state.groups[0].apart = null;
  // Whoever is played next has nobody left to wait for.
  delete playOn.errand;
  if (state.groups.length === 1) delete playOn.astray;
}

export function merge(game: Game, host: Group, joining: Group): void {
  const roster = Object.keys(game.state.heroes);
  for (const id of joining.heroes) {
    // Each goes back to where they marched when the party set out, as near as can be.
    const behind = host.heroes.findIndex((other) => roster.indexOf(other) > roster.indexOf(id));
    host.heroes = host.heroes.toSpliced(behind < 0 ? host.heroes.length : behind, 0, id);
  }
  host.light = Math.max(host.light, joining.light);
  host.owed += joining.owed;
  host.turnTaken = false;
  disband(game, joining, host);
}

export function reunite(game: Game, host: Group, joining: Group, variant: "met" | "found"): void {
  const heroes = heroesOf(game, joining).map(who);
  merge(game, host, joining);
  game.emit({ type: "reunion", variant, heroes, ruling: "separation" });
}
