import { choices } from "../../src/dm/dm.ts";
import { entranceOf, isImpassable, routesFrom, unexploredExits } from "../../src/rules/dungeon/routes.ts";
import { inTown } from "../../src/rules/game.ts";
import { around } from "../../src/rules/geometry.ts";

function overlaps({ areas, exits }) {
  const owners = new Map();
  const faults = [];
  for (const { id, squares } of Object.values(areas)) {
    for (const at of squares) {
      if ([at, ...around(at)].some((near) => (owners.get(near) ?? id) !== id))
        faults.push(`${id} touches another area`);
      owners.set(at, id);
    }
  }
  for (const { id, at } of Object.values(exits)) {
    if (owners.has(at)) faults.push(`exit ${id} is on a square that is taken`);
    owners.set(at, id);
  }
  return faults;
}

function deadEnds(state) {
  const { level, rules } = state;
  const routes = routesFrom(level, level.areas[state.groups[state.active].area]);
  const goal = Object.values(level.areas).find((area) => area.goal);
  const ways = unexploredExits(level).filter((exit) => !isImpassable(exit) && routes.has(exit.from));
  const reachable = goal ? routes.has(goal.id) || ways.some((exit) => exit.to === goal.id) : ways.length > 0;
  return [
    ...(routes.has(entranceOf(level).id) ? [] : ["no way back to the entrance"]),
    ...(reachable || !rules["dungeon.way-on"] ? [] : ["no way on"]),
  ];
}

/** Everything that is wrong with a state: no choice, no way on, or parts of the map on top of each other. */
export function faultsIn(content, state) {
  if (state.outcome !== null) return [];
  const ids = choices(content, state).map(({ id }) => id);
  return [
    ...(ids.length === 0 ? ["no choices"] : []),
    ...(new Set(ids).size === ids.length ? [] : ["two choices share an id"]),
    // A party that died in the last room leaves no way on, until the DM rules one for those who come after.
    ...(inTown({ content, state }) ? [] : deadEnds(state)),
    ...overlaps(state.level),
  ];
}
