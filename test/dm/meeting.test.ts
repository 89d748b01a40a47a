import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { passTime } from "../../src/rules/party/clock.ts";
import { all, duel, FOUR, scene, variants } from "../support/scene.ts";

test.each([
  [[2, 3], true],
  [[3, 3], false],
])("neutral monsters that roll %j attack: %s", (d6, attack) => {
  const s = scene();
  s.meet({ worg: 1 }, { d6 });
  expect(s.battle !== undefined).toBe(attack);
});

test("mindless undead attack without a reaction roll, and cannot be dealt with", () => {
  const s = scene();
  s.give("fighter", "gold", 500);
  expect(
    s
      .meet({ skeleton: 1 })
      .flatMap(({ rolls }) => rolls)
      .map(({ dice }) => dice),
  ).not.toContain("2d6");
  expect(s.open.filter((id) => ["fight", "talk", "bribe"].includes(id))).toEqual(["fight"]);
});

test("talk that succeeds ends the meeting in peace", () => {
  const [s] = duel("orc");
  s.choose("talk", { d20: [12 - DEFAULT_RULES["check.talk"]] });
  expect([s.battle, s.hall.bands[0].mood]).toEqual([undefined, "calm"]);
});

test("talk that fails gives the monsters the first blow, and no second try", () => {
  const [s] = duel("orc");
  expect(variants(s.choose("talk", { d20: [13 - DEFAULT_RULES["check.talk"]] }), "initiative")).toEqual(["monsters"]);
  expect(s.open).not.toContain("talk");
});

test("animals can be baited with a ration", () => {
  const [s] = duel("worg");
  s.choose("bribe");
  expect([s.battle, s.stock("ration")]).toEqual([undefined, 1]);
});

test("a lone hero may hide even from bats, and a party may not", () => {
  const canHide = (party) => {
    const s = scene({ party });
    s.meet({ "giant-bat": 1 }, {}, "wanderers");
    return s.open.includes("sneak");
  };
  expect([canHide(["fighter"]), canHide(FOUR)]).toEqual([true, false]);
});

test.each([
  [4, "quiet", 0],
  [5, "near", 0],
  [6, "met", 1],
])("a wandering check of %i is %s", (face, variant, met) => {
  const events = scene().act((game) => passTime(game, DEFAULT_RULES["wandering.minutes"]), { d6: [face] });
  expect([variants(events, "wandering-check"), all(events, "encounter").length]).toEqual([[variant], met]);
});

describe("coming back to a room", () => {
  test.each([
    [1439, { d10: [1] }, true],
    [1400, { d10: [2] }, false],
    [1440, { d6: [2] }, true],
    [1440, { d6: [3] }, false],
  ])("after %i minutes, on %j, brings an encounter: %s", (away, dice, encounter) => {
    const s = scene({ style: "pressed" });
    s.rooms[0].leftAt = s.state.clock + DEFAULT_RULES["time.known"] - away;
    const events = s.choose(`travel:${s.rooms[0].id}`, dice);
    expect([all(events, "revisit-check", "encounter"), all(events, "encounter").length]).toEqual([
      [encounter],
      Number(encounter),
    ]);
  });

  test.each([
    ["pressed", "revisit-check"],
    ["classic", "wandering-check"],
  ])("in the %s style makes a %s and no other", (style, check) => {
    const s = scene({ style });
    s.state.watch = DEFAULT_RULES["wandering.minutes"] - 1;
    const types = s.choose(`travel:${s.rooms[0].id}`).map(({ type }) => type);
    expect(types.filter((type) => type.endsWith("-check"))).toEqual([check]);
  });
});
