import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { loadOf, moveOf } from "../../src/rules/creature/stats.ts";
import { standing } from "../../src/rules/game.ts";
import { minutesToCross, passTime } from "../../src/rules/party/clock.ts";
import { all, scene, variants } from "../support/scene.ts";

const wait = (s, minutes) => s.act((game) => passTime(game, minutes));

test("a torch lasts an hour, and after the last nobody can search", () => {
  const s = scene();
  s.strip("torch");
  s.give("thief", "torch");
  wait(s, 59);
  expect(s.stock("torch")).toBe(1);
  wait(s, 60);
  expect([s.stock("torch"), s.open.includes("search")]).toEqual([0, true]);
  expect(variants(wait(s, 1), "light")).toEqual(["out"]);
  expect(s.open).not.toContain("search");
});

test("a meal takes a ration each, and whoever goes without is exhausted", () => {
  const s = scene();
  s.strip("ration");
  s.give("thief", "ration", 3);
  wait(s, DEFAULT_RULES["meals.minutes"]);
  expect([s.stock("ration"), Object.values(s.heroes).map(({ markers }) => markers.exhaustion)]).toEqual([
    0,
    [0, 0, 0, 1],
  ]);
});

test("a load beyond a hero's Strength halves their move and stops the group running", () => {
  const s = scene();
  const { fighter } = s.heroes;
  s.give("fighter", "ration", Math.floor(12 * DEFAULT_RULES["carrying.pounds"] - loadOf(s, fighter)));
  expect([moveOf(s, fighter), s.open.includes("run")]).toEqual([12, true]);
  s.give("fighter", "ration");
  expect([moveOf(s, fighter), s.open.includes("run")]).toEqual([6, false]);
});

test("carrying the fallen slows the group, and the bearer starts a fight empty-handed", () => {
  const s = scene();
  s.heroes.wizard.hp = 0;
  expect(minutesToCross(s)).toBe(2 * DEFAULT_RULES["time.known"]);
  s.fight({ ogre: 1 });
  expect(variants(s.round(), "action")).toEqual(["draws"]);
});

describe("camp", () => {
  function tired() {
    const s = scene({ party: ["fighter"] });
    s.heroes.fighter.hp = 5;
    s.heroes.fighter.markers.fear = 1;
    s.state.lastRest -= DEFAULT_RULES["rest.awake"];
    return s;
  }

  test("takes eight hours, one wandering check and a meal, and clears stress", () => {
    const s = tired();
    expect(all(s.choose("camp", { d8: [3] }), "wandering-check")).toHaveLength(1);
    expect([s.state.clock - DEFAULT_RULES["day.start"], s.stock("ration"), s.heroes.fighter.markers.fear]).toEqual([
      480, 1, 0,
    ]);
  });

  test("gives nothing back after a fight, which starts with drawing weapons", () => {
    const s = tired();
    s.choose("camp", { d6: [6], d8: [3, 7], d12: [7] });
    expect(variants(s.round(), "action")).toEqual(["draws"]);
    expect(variants(s.round({ d20: [19], d8: [8] }), "camp")).toEqual(["spoiled"]);
    expect(s.heroes.fighter).toMatchObject({ hp: 5, markers: { fear: 1 } });
  });
});

test("a dead hero's place can be filled once, at the entrance", () => {
  const s = scene();
  const recruits = () => s.open.filter((id) => id.startsWith("recruit:"));
  s.choose(`travel:${s.rooms[0].id}`);
  s.run([{ do: "damage", dice: "30" }]);
  expect([s.heroes.fighter.dead, recruits()]).toEqual([true, []]);
  s.choose("home");
  s.choose(recruits()[0]);
  expect([standing(s).length, recruits()]).toEqual([4, []]);
});
