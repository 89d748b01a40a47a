import { expect, test } from "vitest";
import { InputError } from "../../src/base/input-error.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { areaBehind, exitsOf, unexploredExits } from "../../src/rules/dungeon/routes.ts";
import { content, setupOf } from "../support/content.ts";
import { all, ROOM, scene, variants } from "../support/scene.ts";

test("a choice that is not open changes nothing", () => {
  const s = scene();
  const before = structuredClone(s.state);
  for (const id of ["", "fight", "exit:nowhere"]) expect(() => s.choose(id)).toThrow(InputError);
  expect(s.state).toEqual(before);
});

test.each([
  [false, 1],
  [true, 0],
])("when the last exit proves false (as printed: %s) the DM adds %i doors", (asPrinted, doors) => {
  const s = scene({ asPrinted });
  const events = s.choose(`exit:${s.spareDoor.id}`);
  expect([variants(events, "ruling").length, unexploredExits(s.state.level).length]).toEqual([doors, doors]);
});

test.each([
  ["sealed", { state: "sealed" }],
  ["secret", { secret: true }],
])("a %s door does not count as a way on", (_name, spec) => {
  const s = scene();
  s.door(spec);
  expect(variants(s.choose(`exit:${s.spareDoor.id}`), "ruling")).toEqual(["way-on"]);
});

test("a listener who passes the check hears what waits behind a door", () => {
  const s = scene();
  s.door({ beyond: [ROOM, { do: "encounter", monster: "classic/orc", count: "1" }] });
  expect(all(s.choose("listen"), "listen")).toMatchObject([
    { direction: "west", foes: [] },
    { direction: "north", foes: [{ name: "orc" }] },
  ]);
});

test("every clue is true of what lies behind its door", () => {
  const lies = [];
  let clues = 0;
  const holds = (level, exit) => {
    const area = areaBehind(level, exit);
    const truths = {
      goal: () => area.goal,
      room: () => area.kind === "room",
      passage: () => area.kind === "corridor",
      stale: () =>
        !area || exitsOf(level, area).every((other) => other === exit || other.secret || other.from !== area.id),
      water: () => area.features.length > 0,
      treasure: () => area.loot.length > 0,
      quiet: () => area.bands.length === 0,
    };
    const signs = () => area.bands.flatMap(({ rolled }) => rolled.map(({ kind }) => content.monsters[kind].sign));
    return truths[exit.clue]?.() ?? signs().includes(exit.clue);
  };
  for (const seed of ["a", "b", "c", "d"]) {
    playThrough(content, setupOf({ seed, style: "classic" }), "auto", 150, ({ level }) => {
      const hinted = unexploredExits(level).filter(({ clue }) => clue !== null);
      clues += hinted.length;
      lies.push(...hinted.filter((exit) => !holds(level, exit)).map(({ id, clue }) => `${seed} ${id} ${clue}`));
    });
  }
  expect(clues).toBeGreaterThan(0);
  expect([...new Set(lies)]).toEqual([]);
});
