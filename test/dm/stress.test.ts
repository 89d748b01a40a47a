import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { moveOf } from "../../src/rules/creature/stats.ts";
import { passTime } from "../../src/rules/party/clock.ts";
import { all, attacksBy, content, duel, FOUR, scene, variants } from "../support/scene.ts";

const stress = (s, row, dice = {}) => s.rollOn("swords/stress", { ...dice, d8: [row] });

test.each([
  [1, "exhaustion"],
  [4, "fear"],
  [5, "anger"],
  [6, "disorientation"],
])("row %i gives one hero a marker of %s", (row, marker) => {
  const s = scene();
  stress(s, row);
  expect(Object.values(s.heroes).map(({ markers }) => markers[marker])).toEqual([1, 0, 0, 0]);
});

test("each exhaustion marker takes 1 from move", () => {
  const s = scene();
  expect([1, 2, 3].map(() => stress(s, 1) && moveOf(s, s.heroes.fighter))).toEqual([11, 10, 9]);
});

test.each([
  [2, "ration", 12],
  [3, "torch", 6],
])("row %i uses up a day's %s supply", (row, kind, used) => {
  const s = scene();
  s.give("fighter", "ration", 6);
  const before = s.stock(kind);
  stress(s, row);
  expect(before - s.stock(kind)).toBe(used);
});

test("row 7, as printed, separates the hero", () => {
  const s = scene({ asPrinted: true });
  stress(s, 7);
  expect(s.state.groups.map(({ heroes }) => heroes)).toEqual([FOUR.slice(1), ["fighter"]]);
});

test("row 8 loses an item, never the prize, and a search finds it again", () => {
  const s = scene();
  const { prize } = content.quests[s.state.quest.id];
  s.heroes.fighter.items = [
    { kind: prize, count: 1 },
    { kind: "oil", count: 1 },
  ];
  stress(s, 8);
  expect([s.stock(prize), s.stock("oil")]).toEqual([1, 0]);
  s.choose("search");
  expect(s.stock("oil")).toBe(1);
});

test.each([
  [{ style: "pressed" }, 1],
  [{ style: "pressed", asPrinted: true }, 0],
  [{}, 0],
])("the hours in %j strain %i heroes", (wishes, count) => {
  expect(
    all(
      scene(wishes).act((game) => passTime(game, DEFAULT_RULES["stress.minutes"])),
      "strain",
    ),
  ).toHaveLength(count);
});

describe("a second marker", () => {
  const breakDown = (s, marker, dice) =>
    s.run(
      [
        { do: "adjust", marker },
        { do: "adjust", marker },
      ],
      dice,
    );
  const victims = (events) => attacksBy(events, "fighter").map(({ target }) => target.id);

  test("of anger turns a hero on an ally for 1d4 rounds, then clears", () => {
    const s = scene();
    expect(victims(breakDown(s, "anger", { d4: [3] }))).toEqual(["priest", "priest", "priest"]);
    expect(s.heroes.fighter).toMatchObject({ markers: { anger: 0 }, conditions: [] });
  });

  test("of anger does the same in a fight", () => {
    const s = scene({ party: ["fighter", "priest"] });
    const [foe] = s.fight({ ogre: 1 });
    breakDown(s, "anger", { d4: [2] });
    expect([1, 2, 3].flatMap(() => victims(s.round()))).toEqual(["priest", "priest", foe.id]);
  });

  test("of fear sends a hero running from the group", () => {
    const s = scene();
    breakDown(s, "fear");
    expect(s.state.groups[1].heroes).toEqual(["fighter"]);
  });

  test.each([
    ["flees", false],
    ["freezes", true],
  ])("of fear in a fight: the hero %s", (variant, cornered) => {
    const [s, hero, foe] = duel("ogre");
    if (cornered) s.battle.field = [hero.at, foe.at];
    breakDown(s, "fear");
    const events = s.round();
    expect([variants(events, "outburst"), victims(events)]).toEqual([[variant], []]);
  });

  test("of disorientation makes a hero act at random each round", () => {
    const events = breakDown(scene(), "disorientation", { d4: [4, 1, 2, 3, 4] });
    expect([all(events, "loss").length, victims(events), variants(events, "outburst")]).toEqual([
      1,
      ["priest"],
      ["wanders", "babbles", "calms"],
    ]);
  });
});
