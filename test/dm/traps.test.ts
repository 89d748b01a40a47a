import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { isArmed } from "../../src/rules/exploring/traps.ts";
import { all, conditionsOf, ROOM, scene, variants } from "../support/scene.ts";

const UNNOTICED = 20;

// The dice are those after the roll on table L and the leader's failure to notice.
test.each([
  ["pit", 6, { d20: [13, 12], d6: [4] }, [16, 20, 20, 20]],
  ["spiked pit", 8, { d20: [12, 13], d6: [4, 5] }, [20, 11, 20, 20]],
  ["oil", 10, { d20: [16], d6: [4, 5] }, [11, 20, 20, 20]],
  ["oil, saved", 10, { d20: [17], d6: [4, 5] }, [16, 20, 20, 20]],
  ["arrow", 13, { d20: [13], d8: [8] }, [12, 20, 20, 20]],
  ["arrow, dodged", 13, { d20: [12] }, [20, 20, 20, 20]],
  ["spear", 15, { d20: [13], d6: [6] }, [14, 20, 20, 20]],
  ["poison gas", 18, { d20: [16, 17, 17, 16], d6: [1, 6] }, [17, 20, 20, 12]],
  ["cave-in", 19, { d20: [12, 13, 12, 13], d8: [1, 8] }, [20, 17, 20, 10]],
])("%s does its printed harm", (_name, row, dice, hp) => {
  const s = scene();
  s.rollOn("classic/l", { ...dice, d20: [row, UNNOTICED, ...dice.d20] });
  expect(s.hp).toEqual(hp);
});

test("sleeping gas leaves those who fail asleep for 1d6+1 rounds, as wanderers find them", () => {
  const s = scene();
  s.rollOn("classic/l", { d20: [17, UNNOTICED, 16, 17, 17, 17], d6: [3, 6] });
  expect(Object.values(s.heroes).map(conditionsOf)).toEqual([{ asleep: 4 }, {}, {}, {}]);
});

test("a cave-in takes an hour to dig through", () => {
  const s = scene();
  s.rollOn("classic/l", { d20: [19, UNNOTICED] });
  expect(s.state.clock - DEFAULT_RULES["day.start"]).toBe(60);
});

test.each([
  [9, "trap-found"],
  [10, "trap-sprung"],
])("a leader of Wisdom 12 rolling %i means %s", (roll, type) => {
  expect(scene({ party: ["fighter", "priest"] }).rollOn("classic/l", { d20: [13, roll] })[0].type).toBe(type);
});

test.each([
  [12, "trap-found", "thief"],
  [13, "trap-sprung", "fighter"],
])("a thief of Wisdom 12, further back, rolling %i means %s by the %s", (roll, type, id) => {
  expect(scene().rollOn("classic/l", { d20: [13, roll] })[0]).toMatchObject({ type, who: { id } });
});

test("a running party notices no trap", () => {
  const s = scene();
  s.choose("run");
  expect(s.rollOn("classic/l", { d20: [13] })[0].type).toBe("trap-sprung");
});

test.each([
  ["disarm", [12 - DEFAULT_RULES["check.disarm"]], "disarmed", [], Math.floor(DEFAULT_RULES["xp.disarming"] / 4)],
  ["disarm", [13 - DEFAULT_RULES["check.disarm"]], "fumbled", ["thief"], 0],
  ["avoid", [12 - DEFAULT_RULES["check.edge-past"]], "avoided", [], 0],
  ["avoid", [13 - DEFAULT_RULES["check.edge-past"]], "slipped", ["fighter"], 0],
  ["trip", [], "tripped", [], 0],
])("choosing to %s a found trap on %j: %s", (id, d20, variant, victims, xp) => {
  const s = scene();
  s.rollOn("classic/l", { d20: [13] });
  const events = s.choose(id, { d20 });
  expect([variants(events, "trap-handled"), all(events, "trap-sprung", "who").map((who) => who.id)]).toEqual([
    [variant],
    victims,
  ]);
  expect([s.heroes.thief.xp, isArmed(s.hall.traps[0])]).toEqual([xp, false]);
});

test("the party can turn back from a trap found on entering", () => {
  const s = scene();
  const exit = s.door({ beyond: [ROOM, { do: "roll", table: "classic/l" }] }, s.hall, "north", { d20: [13] });
  s.choose(`exit:${exit.id}`);
  s.choose("back");
  expect([s.area.id, s.state.level.areas[exit.to].traps[0].state]).toEqual([s.hall.id, "found"]);
});

test.each([
  ["water", { d6: [2] }, [10, 10, 10, 10], 0],
  ["treasure", { d6: [3], d20: [7, 8] }, [10, 10, 10, 10], 100],
  ["acid", { d6: [4], d4: [3] }, [7, 10, 10, 10], 0],
  ["healing", { d6: [5], d8: [8, 2] }, [18, 12, 10, 10], 0],
  ["spikes", { d6: [6, 2, 3], d20: [13] }, [5, 10, 10, 10], 0],
])("a pool of %s works once", (_name, dice, hp, gold) => {
  const s = scene();
  for (const hero of Object.values(s.heroes)) hero.hp = 10;
  s.choose(`exit:${s.door({ beyond: [ROOM, { do: "roll", table: "classic/l" }] }, s.hall, "north", { d20: [20] }).id}`);
  s.choose("feature:0:wade", dice);
  expect([s.hp, s.stock("gold"), s.open.includes("feature:0:wade")]).toEqual([hp, gold, false]);
});
