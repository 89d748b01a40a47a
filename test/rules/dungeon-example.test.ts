import { expect, test } from "vitest";
import { buildBehind, buildStart } from "../../src/rules/dungeon/build.ts";
import { exitsOf } from "../../src/rules/dungeon/routes.ts";
import { boundsOf, leftOf, rightOf } from "../../src/rules/geometry.ts";
import { inOrder } from "../support/dice.ts";
import { blankWorld } from "../support/scene.ts";

test("Classic's example dungeon comes out of its rolls", () => {
  const world = blankWorld({ asPrinted: true });
  const onward = (area) => exitsOf(world.state.level, area).filter(({ from }) => from === area.id);
  const facing = (area, direction) => onward(area).find((exit) => exit.direction === direction);
  const sides = ({ squares }) => [boundsOf(squares).width, boundsOf(squares).height].toSorted();
  const rolled = ({ rolls }) =>
    rolls.flatMap(({ table, total }) => (table ? `${table.replace("classic/", "")}${total}` : []));
  const behind = (exit, ...faces) => {
    const dice = inOrder(...faces);
    const area = buildBehind(world, exit, dice);
    expect(dice.left).toEqual([]);
    return area;
  };

  const start = buildStart(world, inOrder(2));
  expect(sides(start)).toEqual([2, 2]);
  expect(onward(start)).toMatchObject([{ kind: "door" }]);

  // The example finds its monster on a 5, which table K makes a trap, so this rolls 7.
  const [door] = onward(start);
  const room = behind(door, 9, 16, 10, 6, 19, 12, 7, 4, 8, 3);
  expect(rolled(room)).toEqual(["e9", "h16", "i10", "j26", "d19", "d12", "k7", "m12"]);
  expect(sides(room)).toEqual([3, 4]);
  expect(onward(room)).toMatchObject([
    { direction: leftOf(door.direction), material: "metal", state: "locked" },
    { direction: rightOf(door.direction), kind: "opening" },
  ]);
  expect(room.bands).toMatchObject([{ rolled: [{ kind: "classic/myconid", count: 3 }], monsters: [] }]);

  const heading = rightOf(door.direction);
  const hallway = behind(facing(room, heading), 11, 4);
  expect(rolled(hallway)).toEqual(["b11", "g4"]);
  expect(onward(hallway).map(({ direction }) => direction)).toEqual([leftOf(heading), heading]);

  // The example leaves this door's type for later; the game rolls it at once.
  const second = behind(facing(hallway, heading), 5, 9, 1);
  expect(rolled(second)).toEqual(["b5", "c9", "d1"]);
  expect(onward(second)).toMatchObject([
    { direction: rightOf(heading), kind: "door" },
    { direction: heading, kind: "passage" },
  ]);

  const third = behind(facing(second, heading), 19, 6);
  expect(rolled(third)).toEqual(["b19", "l6"]);
  expect(third.traps).toMatchObject([{ id: "pit", state: "hidden" }]);
  expect([hallway, second, third].map(({ squares }) => squares.length)).toEqual([2, 2, 2]);

  const leftOpen = Object.values(world.state.level.exits).filter(({ beyond }) => beyond !== null);
  expect(leftOpen.map(({ from }) => from)).toEqual([room.id, hallway.id, second.id, third.id]);
});
