import { expect, test } from "vitest";
import { openStream } from "../../src/dice/stream.ts";
import { narrate } from "../../src/dm/narration/narrate.ts";
import { Voice } from "../../src/dm/narration/voice.ts";
import { trialFight } from "../../src/lab/trial.ts";
import { rollMonsters } from "../../src/rules/dungeon/threat.ts";
import { Roller } from "../../src/rules/roller.ts";
import { content, setupOf } from "../support/content.ts";
import { blankWorld } from "../support/scene.ts";

const listed = Object.values(content.monsters).filter(({ source }) => source === "oed");

test("the list has its 229 creatures, 14 of them starred, in the printed ranks", () => {
  const between = (low, high) => listed.filter(({ ehd }) => ehd >= low && ehd <= high).length;
  expect([listed.length, listed.filter(({ situational }) => situational).length]).toEqual([229, 14]);
  expect([
    between(0, 0.5),
    between(1, 1),
    between(2, 2),
    between(3, 4),
    between(5, 7),
    between(8, 10),
    between(11, 140),
  ]).toEqual([1, 31, 31, 33, 35, 28, 70]);
});

test.each(listed.map(({ id }) => id))("%s can be fought to a finish, and the fight told", (kind) => {
  const { events, rounds } = trialFight(content, {
    // No thief: one who outlives the rest in hiding makes a stand-off, which only a player can break off.
    setup: setupOf({ level: 4, party: ["brann", "ysolde", "corvin", "oda"] }),
    ground: "room",
    monsters: [{ kind, count: "2" }],
  });
  expect(narrate(new Voice(content, "test", {}), events).some(({ text }) => text !== "")).toBe(true);
  expect(rounds).toBeLessThan(200);
});

test.each([
  [1, 0, 4],
  [4, 0, 10],
  [11, 5, 24],
])("depth %i is stocked with dungeon creatures of EHD %i to %i", (depth, weakest, strongest) => {
  const world = blankWorld({ set: ["threat.legends=0"] });
  world.state.level.depth = depth;
  const roller = new Roller(openStream("stock"));
  const kinds = Array.from(
    { length: 200 },
    () => content.monsters[rollMonsters(world, roller, { do: "encounter" }, false)[0].kind],
  );
  expect(
    kinds.filter(
      ({ habitat, counterpart, ehd }) =>
        habitat !== "dungeon" || counterpart || Math.round(ehd) < weakest || ehd > strongest,
    ),
  ).toEqual([]);
  expect(new Set(kinds).size).toBeGreaterThan(30);
});
