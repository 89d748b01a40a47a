import { describe, expect, test } from "vitest";
import { armourOf, saveOf, thac0Of } from "../../src/rules/creature/stats.ts";
import { square } from "../../src/rules/geometry.ts";
import { createHero } from "../../src/rules/party/heroes.ts";
import { all, attacksBy, blankWorld, conditionsOf, content, duel, scene, variants } from "../support/scene.ts";

// THAC0, save and hit points.
test.each([
  ["fighter", [19, 17, 10], [14, 14, 40], [8, 11, 76]],
  ["paladin", [20, 17, 10], [16, 14, 40], [11, 11, 76]],
  ["priest", [20, 17, 8], [16, 14, 33], [12, 11, 63]],
  ["thief", [20, 17, 6], [16, 14, 26], [12, 11, 50]],
  ["wizard", [20, 17, 4], [17, 14, 19], [14, 11, 37]],
])("a %s has %j at level 1, %j at 6 and %j at 12", (calling, ...figures) => {
  const world = blankWorld();
  const heroes = [1, 6, 12].map((level) => createHero(world, { ...content.heroes.fighter, class: calling }, level));
  expect(heroes.map((hero) => [thac0Of(world, hero), saveOf(world, hero), hero.maxHp])).toEqual(figures);
});

describe("backstab", () => {
  const paralyse = (foe) => foe.conditions.push({ id: "paralysed", rounds: null, source: null });
  const stab = (s) => all(s.round({ d20: [19], d6: [3] }), "damage", "amount");

  test.each([
    [1, 6],
    [2, 6],
    [3, 9],
    [4, 9],
    [5, 12],
  ])("at level %i a roll of 3 does %i to the helpless", (level, damage) => {
    const [s, , orc] = duel("orc", { hero: "thief", level });
    paralyse(orc);
    expect(stab(s)).toEqual([damage]);
  });

  test("a foe that sees it coming takes the plain roll, and cannot be hidden from", () => {
    const [s] = duel("orc", { hero: "thief" });
    expect(s.open).not.toContain("order:thief:hide");
    expect(stab(s)).toEqual([3]);
  });

  test("only a thief can", () => {
    const [s, , orc] = duel("orc", { hero: "priest" });
    orc.at = square(0, 0);
    expect(s.open).not.toContain("order:priest:hide");
    paralyse(orc);
    expect(stab(s)).toEqual([3]);
  });

  test.each([
    [9, "hides", 6],
    [10, "spotted", 3],
  ])("a thief of Dexterity 12 who rolls %i %s, and the next blow does %i", (roll, variant, damage) => {
    const [s, , orc] = duel("orc", { hero: "thief" });
    orc.at = square(2, 0);
    s.choose("order:thief:hide");
    const events = s.round({ d20: [roll] });
    expect([variants(events, "action")[0], attacksBy(events, orc.id).length]).toEqual([variant, roll - 9]);
    expect([stab(s), stab(s)]).toEqual([[damage], [3]]);
  });

  test.each([
    ["fighter", 6],
    ["thief", 3],
  ])("against a foe who is fighting the %s, a roll of 3 does %i", (facing, damage) => {
    const s = scene({ party: ["thief", "fighter"] });
    const [orc] = s.fight({ orc: 1 });
    orc.facing = facing;
    expect(stab(s)).toEqual([damage]);
  });

  test("an arrow counts as a blade does", () => {
    const [s, thief, orc] = duel("orc", { hero: "thief" });
    thief.items.push({ kind: "bow", count: 1, equipped: true }, { kind: "arrow", count: 5 });
    orc.at = square(0, 0);
    paralyse(orc);
    const events = s.round({ d20: [19], d6: [3] });
    expect([variants(events, "action"), all(events, "damage", "amount")]).toEqual([["snipes"], [6]]);
  });

  test.each([
    ["oed/wight", 4],
    ["house/restad", 7],
  ])("of the undead only Restad has a heart to find: a +1 blade does %s %i", (kind, damage) => {
    const [s, thief, foe] = duel(kind, { hero: "thief" });
    thief.items.find(({ equipped }) => equipped).plus = 1;
    paralyse(foe);
    expect(stab(s)).toEqual([damage]);
  });

  test("an ambush gives one in the first round only", () => {
    const s = scene({ party: ["thief"] });
    const [orc] = s.fight({ orc: 1 });
    s.choose("talk");
    s.choose("attack:0");
    [s.heroes.thief.at, orc.at] = [square(2, 2), square(2, 1)];
    expect([stab(s), stab(s)]).toEqual([[6], [3]]);
  });
});

test("a thief's armour class is 1 better for each two levels, and nobody else's is", () => {
  const world = blankWorld();
  const armour = (id) => [1, 2, 3, 6].map((level) => armourOf(world, createHero(world, content.heroes[id], level)));
  expect([armour("thief"), armour("wizard")]).toEqual([
    [10, 9, 9, 7],
    [10, 10, 10, 10],
  ]);
});

describe("scouting", () => {
  const scouted = (events) => variants(events, "action").includes("scouts");
  const MONSTERS_WIN_THE_ROLL = { d10: [9, 2] };

  test("a thief who passes wins a round in which the monsters, still armoured, do nothing", () => {
    const s = scene();
    expect(scouted(s.meet({ orc: 2 }, { d20: [9] }))).toBe(true);
    const attacks = all(s.round(), "attack");
    expect(new Set(attacks.map(({ who, ac }) => `${who.side} ${ac}`))).toEqual(
      new Set([`party ${content.monsters["classic/orc"].ac}`]),
    );
    expect(all(s.round(), "attack").some(({ who }) => who.side === "monsters")).toBe(true);
  });

  test("a failed approach throws that away", () => {
    const s = scene();
    s.meet({ orc: 2 });
    expect(variants(s.choose("sneak", { d20: [20] }), "initiative")).toEqual(["monsters"]);
  });

  test("one who fails leaves it to the dice", () => {
    const s = scene();
    expect(scouted(s.meet({ orc: 2 }, { d20: [10] }))).toBe(false);
    expect(variants(s.round(MONSTERS_WIN_THE_ROLL), "initiative")).toEqual(["monsters"]);
  });

  test("it takes a thief, a group at a walk, and monsters that are not lying in wait", () => {
    const running = scene();
    running.choose("run");
    const meetings = [
      scene({ party: ["fighter", "priest"] }).meet({ orc: 1 }),
      running.meet({ orc: 1 }),
      scene().meet({ bugbear: 1 }),
    ];
    expect(meetings.map(scouted)).toEqual([false, false, false]);
  });
});

test.each([
  [["fighter", "priest", "thief"], 0.5],
  [["fighter", "priest", "wizard"], 0.25],
])("%j sneak past a lair with odds of %f", (party, odds) => {
  const s = scene({ party });
  s.meet({ orc: 1 });
  expect(s.choices.find(({ id }) => id === "sneak").odds).toBe(odds);
});

describe("a paladin", () => {
  function facing(kind, calling = "paladin") {
    const s = scene({ party: ["fighter"] });
    // The bare heroes include no paladin.
    s.heroes.fighter = createHero(blankWorld(), { ...content.heroes.fighter, class: calling }, 1);
    return [s, s.heroes.fighter, ...s.fight({ [kind]: 1 })];
  }

  test.each([
    ["orc", 8],
    ["skeleton", 8],
    ["giant-spider", 10],
  ])("faces the %s with armour class %i", (kind, ac) => {
    const [s, , foe] = facing(kind);
    expect(attacksBy(s.round(), foe.id)).toMatchObject([{ ac }]);
  });

  test.each([
    [14, ["paralysed"]],
    [15, []],
  ])("saves at +2 against evil: a %i against a ghoul leaves %j", (save, conditions) => {
    const [s, hero] = facing("ghoul");
    s.round({ d20: [1, 20, save] });
    expect(Object.keys(conditionsOf(hero))).toEqual(conditions);
  });

  test.each([
    ["fighter", ["diseased"]],
    ["paladin", []],
  ])("is proof against disease: a rat's bite leaves a %s %j", (calling, conditions) => {
    const [s, hero] = facing("giant-rat", calling);
    s.round({ d20: [1, 20] });
    expect([hero.hp, Object.keys(conditionsOf(hero))]).toEqual([9, conditions]);
  });
});
