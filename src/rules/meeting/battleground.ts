import { best, required, sum } from "../../base/lists.ts";
import { pickFrom } from "../../dice/stream.ts";
import type { Battleground } from "../combat/deploy.ts";
import { survivors } from "../creature/monsters.ts";
import { groundOf } from "../dungeon/ground.ts";
import { exitsOf, isKnown, isShut, isWalkable } from "../dungeon/routes.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, type Game, rule, standing } from "../game.ts";
import type { Reached, Square } from "../geometry.ts";
import { flood } from "../geometry.ts";
import type { Band } from "../state/creatures.ts";
import { kindOf } from "../traits/registry.ts";

const FIELD_RADIUS = 7;
const RANKS = 8;

/** The ground within reach of the group, nearest first. */
function surveyField(world: World): Map<Square, Reached> {
  const { level } = world.state;
  const isOpenDoorway = (at: Square): boolean => {
    const exit = groundOf(level).doors.get(at);
    return exit !== undefined && isKnown(level, exit) && (exit.from === currentArea(world).id || exit.state === "open");
  };
  return flood(activeGroup(world).at, (at) => isWalkable(level, at) || isOpenDoorway(at), FIELD_RADIUS);
}

/** The doorway that a band comes in by: from where it was, or for wanderers any that is not shut against them. */
function wayIn(game: Game, band: Band, free: readonly Square[]): Square | undefined {
  const ways = exitsOf(game.state.level, currentArea(game)).filter(({ at }) => free.includes(at));
  if (band.comesFrom) return ways.find(({ from, to }) => from === band.comesFrom || to === band.comesFrom)?.at;
  const open = ways.filter((exit) => exit.to !== null && !exit.barrier && !isShut(exit));
  return band.role === "wanderers" && open.length > 0 ? pickFrom(game.dice, open).at : undefined;
}

/** The squares just inside a room that the party steps onto, if they leave room enough for its owners. */
function stepsInside(world: World, band: Band, inside: readonly Square[]): Square[] {
  const { formation = "line" } = world.state;
  const heroes = standing(world).length;
  const theirs = sum(survivors(band), (monster) => (kindOf(world, monster).large ? 1 : 0.5));
  const spare = inside.length - Math.ceil(theirs);
  const wanted = { line: Math.ceil(heroes / 2), loose: heroes, doorway: 0 }[formation];
  return inside.slice(0, Math.max(0, Math.min(wanted, spare)));
}

/** Lays out a fight by the party's formation. A lair's owners are at home, and anything else comes in by a door. */
export function chooseGround(game: Game, band: Band): Battleground {
  const { level, formation } = game.state;
  const group = activeGroup(game);
  const area = currentArea(game);
  const reached = surveyField(game);
  const field = [...reached.keys()];
  const atHome = band.role !== "wanderers" && !band.comesFrom;
  const inArea = (at: Square): boolean => area.squares.includes(at);
  const trail = [group.at, ...group.trail.filter((at) => reached.has(at))];
  const door = wayIn(
    game,
    band,
    field.filter((at) => at !== group.at),
  );
  const unclaimed = field.filter((at) => !trail.includes(at) && inArea(at));
  const entering = !inArea(group.at) && area.kind !== "corridor" && door === undefined;
  const entered = entering ? stepsInside(game, band, unclaimed).reverse() : [];
  const ranks = [...entered, ...trail.filter((at) => at !== door)];
  const ahead = field.filter((at) => !ranks.includes(at));
  const inside = ahead.filter(inArea);
  const lair = atHome && inside.length > 0 ? inside : ahead.length > 0 ? ahead : field.slice(1);
  const distance = rule(game, "wandering.distance") + Math.min(entered.length, 1);
  const suits = (at: Square): number =>
    (inArea(at) ? distance : 0) - Math.abs((reached.get(at)?.steps ?? 0) - distance);
  const den = door ?? required(best(lair, suits), "a square for the monsters");
  // A short trail is made up with whatever ground lies on the side away from the monsters.
  const fromDen = flood(den, (at) => reached.has(at));
  const rear = ahead.filter((at) => (fromDen.get(at)?.steps ?? 0) > (fromDen.get(group.at)?.steps ?? 0));
  const stepsToDen = (at: Square): number => fromDen.get(at)?.steps ?? Infinity;
  // A party that is waiting for them has turned to face the way that they come.
  if (band.lured || group.ready) ranks.sort((a, b) => stepsToDen(a) - stepsToDen(b));
  return {
    field,
    ranks: [...ranks, ...rear].slice(0, RANKS),
    lair,
    den,
    narrow: field.filter((at) => groundOf(level).floors.get(at)?.narrow),
    loose: formation === "loose",
  };
}
