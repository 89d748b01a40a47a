import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { readySpells } from "../../src/rules/magic/spellbook.ts";
import { all, FOUR, rollsOn, scene, variants } from "../support/scene.ts";

function atDoor(spec, wishes) {
  const s = scene(wishes);
  const exit = s.door(spec);
  s.choose(`exit:${exit.id}`);
  return [s, exit];
}

test.each([
  ["pick", "wood", DEFAULT_RULES["check.pick-lock"]],
  ["force", "wood", 3],
  ["force", "metal", 6],
])("to %s a locked %s door is one check at +%i", (method, material, modifier) => {
  const [passing, exit] = atDoor({ state: "locked", material });
  const events = passing.choose(method, { d20: [12 - modifier] });
  expect(passing.area.id).toBe(exit.to);
  expect(events.findIndex(({ type }) => type === "wandering-check") === 1).toBe(method === "force");

  const [failing] = atDoor({ state: "locked", material });
  failing.choose(method, { d20: [13 - modifier] });
  expect(failing.open).toEqual([method === "pick" ? "force" : "pick", "delay", "backtrack"]);
});

test.each([
  ["locked", FOUR, ["pick", "force", "back"]],
  ["locked", ["fighter"], ["force", "back"]],
  ["stuck", FOUR, ["force", "back"]],
  ["concealed", FOUR, ["find", "back"]],
])("a %s door gives %j the choices %j", (state, party, open) => {
  expect(atDoor({ state }, { party })[0].open).toEqual(open);
});

test("a sealed door that nothing can open is told, and asks nothing", () => {
  const [s, exit] = atDoor({ state: "sealed" });
  expect([exit.state, s.area.id, s.group.frames]).toEqual(["sealed", s.hall.id, []]);
});

test.each(["key", "cast:wizard:knock"])("%s opens a sealed door, once", (id) => {
  const [s, exit] = atDoor({ state: "sealed" });
  s.give("thief", "key");
  s.teach("wizard", "knock");
  s.choose(`exit:${exit.id}`);
  s.choose(id);
  expect([s.area.id, s.stock("key") + readySpells(s, s.heroes.wizard).length]).toEqual([exit.to, 1]);
});

test("a delay costs a ration, an hour and two encounters, and gets through", () => {
  const [s, exit] = atDoor({ state: "stuck" });
  s.choose("force", { d20: [20] });
  const before = s.state.clock;
  expect(rollsOn(s.choose("delay", { d20: [1, 11, 7] }), "classic/k")).toHaveLength(2);
  expect([s.stock("ration"), s.stock("gold"), s.area.id]).toEqual([7, 0, exit.to]);
  expect(s.state.clock - before).toBe(60 + DEFAULT_RULES["time.room"]);
});

test("backtracking brings two encounters where the party stands", () => {
  const [s] = atDoor({ state: "stuck" }, { rooms: 1 });
  s.choose("force", { d20: [20] });
  expect(rollsOn(s.choose("backtrack"), "classic/k")).toHaveLength(2);
  expect(rollsOn(s.choose(`travel:${s.rooms[0].id}`), "classic/k")).toEqual([]);
});

test.each([
  [[17], 0],
  [[19, 5, 20, 13], 1],
])("a false door rolled with %j leads nowhere and springs %i traps", (d20, traps) => {
  const s = scene();
  const exit = s.door({ beyond: [{ do: "roll", table: "classic/e" }] }, s.hall, "north", { d20 });
  const events = s.choose(`exit:${exit.id}`, { d20: traps ? [20] : [] });
  expect([variants(events, "door"), all(events, "trap-sprung").length, s.area.id]).toEqual([
    ["blank"],
    traps,
    s.hall.id,
  ]);
  expect(s.open).not.toContain(`exit:${exit.id}`);
});

describe("searching", () => {
  const checks = (events) => events.flatMap(({ rolls }) => rolls).filter(({ dice }) => dice === "1d20");

  test.each([
    [12, true],
    [13, false],
  ])("with a best roll of %i against Wisdom 12 finds a secret door: %s", (roll, found) => {
    const s = scene();
    const exit = s.door({ secret: true });
    expect(s.open).not.toContain(`exit:${exit.id}`);
    s.choose("search", { d20: [20, 20, 20, roll] });
    expect(s.open.includes(`exit:${exit.id}`)).toBe(found);
  });

  test("rolls in secret for each hero, once, even with nothing to find", () => {
    const s = scene();
    expect(checks(s.choose("search")).map(({ secret }) => secret)).toEqual([true, true, true, true]);
    expect(s.open).not.toContain("search");
  });
});
