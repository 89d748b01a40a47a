import { describe, expect, test } from "vitest";
import { view } from "../../src/dm/dm.ts";
import { newBand } from "../../src/rules/creature/monsters.ts";
import { stepsBetween } from "../../src/rules/geometry.ts";
import { meet } from "../../src/rules/meeting/encounters.ts";
import { all, content, duel, scene, variants } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

const offerOf = (s, id) => s.choices.find((choice) => choice.id === id);

function engaged(block, door = "opening") {
  const [s, , foe] = duel(trial(block));
  s.state.level.exits[s.rooms[0].exits[0]].kind = door;
  s.give("fighter", "gold", 50);
  s.round();
  return Object.assign(s, { foe });
}

describe("pursuit", () => {
  test.each([
    [{ move: 9 }, "opening", 0],
    [{ move: 12 }, "opening", 2],
    [{ move: 15 }, "opening", 4],
    [{ move: 15 }, "door", 3],
    [{ move: 15, mind: "animal" }, "door", 2],
    [{ move: 6, traits: [{ trait: "tracks" }] }, "opening", 4],
  ])("by %j through a %s is %i in 6", (block, door, chance) => {
    expect(offerOf(engaged(block, door), "retreat").odds).toBeCloseTo(1 - chance / 6);
  });

  test("that keeps up starts the fight again in the next room, with no time for talk", () => {
    const s = engaged({ move: 15 });
    expect(variants(s.choose("retreat", { d6: [4] }), "pursuit")).toEqual(["caught"]);
    expect([s.area, s.battle.band.monsters, s.hall.bands, s.open.includes("talk")]).toEqual([
      s.rooms[0],
      [s.foe],
      [],
      false,
    ]);
  });

  test.each([
    ["low", "coin", "gold", 5],
    ["animal", "food", "ration", 1],
  ])("by a mind that is %s is stopped by %s", (mind, sop, item, price) => {
    const s = engaged({ move: 15, mind });
    const before = s.stock(item);
    expect(s.open.filter((id) => id.startsWith("retreat:"))).toEqual([`retreat:${sop}`]);
    expect(variants(s.choose(`retreat:${sop}`, { d6: [2] }), "pursuit")).toEqual([sop]);
    expect([before - s.stock(item), s.battle]).toEqual([price, undefined]);
  });

  test("never follows an orderly retreat, which does not call itself free", () => {
    const [s] = duel(trial({ move: 15 }));
    expect(offerOf(s, "retreat").note).toBe("no parting blows");
    expect([variants(s.choose("retreat"), "pursuit"), s.battle]).toEqual([[], undefined]);
  });
});

test("a lure draws monsters to the last place, where the party strikes first", () => {
  const [s, , foe] = duel(trial());
  s.choose("lure");
  expect([s.area, s.battle.firstStrike, s.battle.band.monsters]).toEqual([s.rooms[0], "party", [foe]]);
});

test("a party that has lured its foes faces them, front rank first", () => {
  const s = scene();
  s.fight({ orc: 1 });
  s.choose("lure");
  const [{ at }] = s.battle.band.monsters;
  const away = (id) => stepsBetween(s.heroes[id].at, at);
  expect(away("fighter")).toBeLessThanOrEqual(away("wizard"));
});

test("four rounds without a wound are a stand-off, which the party can leave unharmed", () => {
  const [s] = duel(trial({ move: 15 }));
  for (let round = 0; round < 4; round++) {
    expect(s.open).not.toContain("break-off");
    s.round();
  }
  expect([all(s.choose("break-off"), "attack"), s.battle, s.area]).toEqual([[], undefined, s.rooms[0]]);
});

describe("monsters next door", () => {
  const lodge = (s, role = "lair", mood = "unmet") =>
    s.rooms[0].bands.push({ ...newBand([{ kind: trial({}, "lodger"), count: 1 }], role), mood });

  test.each([
    [1, ["heard", "arrive"], 2],
    [2, [], 1],
  ])("hear a fight after its second round, on %i", (roll, told, foes) => {
    const [s] = duel(trial());
    lodge(s);
    const events = [s.round(), s.round({ d6: [roll] }), s.round({ d20: [20] }), s.round()].flat();
    expect([variants(events, "neighbours"), view(content, s.state).foes.length]).toEqual([told, foes]);
  });

  test("who come too late for one fight start another", () => {
    const [s, , foe] = duel(trial(), { hp: 1 });
    lodge(s);
    s.round();
    s.round();
    s.round({ d20: [20] });
    expect([foe.gone, view(content, s.state).foes.map(({ name }) => name)]).toEqual(["dead", ["lodger"]]);
  });

  test.each([
    ["lair", "camp", true],
    ["guards", "sleepless", false],
  ])("in a %s spoil a camp, after a warning", (role, told, fighting) => {
    const s = scene();
    lodge(s, role, "hostile");
    s.state.clock += 300;
    expect(offerOf(s, "camp").note).toContain("5 in 6 the foes next door spoil it");
    const events = s.choose("camp", { d6: [5] });
    expect([
      variants(events, "neighbours"),
      variants(events, "camp").includes("rested"),
      s.battle !== undefined,
    ]).toEqual([[told], false, fighting]);
  });
});

test("a party that is held fast does not scout", () => {
  const s = scene();
  s.heroes.fighter.conditions.push({ id: "webbed", rounds: null, source: null });
  expect(variants(s.meet({ [trial()]: 1 }), "action")).toEqual([]);
});

test("a foe that will be up in a moment is rated as if it were", () => {
  const [s, , foe] = duel("ogre");
  const dangerIf = (rounds) =>
    Object.assign(foe, { conditions: rounds ? [{ id: "paralysed", rounds, source: null }] : [] }) &&
    view(content, s.state).danger;
  expect(dangerIf(2)).toBe(dangerIf(0));
  expect(dangerIf(9)).toBeCloseTo(dangerIf(0) / 5);
});

test("a party that flees leaves behind the trap that it was deciding about", () => {
  const s = scene({ party: ["fighter"] });
  s.group.frames.push({ kind: "trap", index: 0 });
  s.act((game) => meet(game, { ...newBand([{ kind: trial({ move: 6 }), count: 1 }], "wanderers") }));
  s.round();
  s.choose("retreat");
  expect(view(content, s.state).phase).toBe("explore");
});
