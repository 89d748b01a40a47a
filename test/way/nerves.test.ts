import { describe, expect, test } from "vitest";
import { chart, narrate, view, voiceOf } from "../../src/dm/dm.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { bonusOf } from "../../src/rules/creature/influences.ts";
import { queueEffects } from "../../src/rules/game.ts";
import { passTime } from "../../src/rules/party/clock.ts";
import { separate } from "../../src/rules/party/groups.ts";
import { addStrain, frighten, strainOf } from "../../src/rules/pressure/strain.ts";
import { addMarker, breakingPoint } from "../../src/rules/pressure/stress.ts";
import { campaign } from "../campaign/support.ts";
import { content as packs, setupOf } from "../support/content.ts";
import { all, content, rollsOn, scene, variants } from "../support/scene.ts";

const pressed = (wishes) => scene({ style: "pressed", ...wishes });
const strains = (s) => Object.values(s.heroes).map(strainOf);
const load = (hero, amount) => Object.assign(hero, { strain: { amount, from: "hours" } });

describe("strain", () => {
  test("comes from horrors, and more for whoever fears them", () => {
    const s = pressed();
    s.heroes.priest.temperaments = ["fretful"];
    s.meet({ skeleton: 1 });
    expect(strains(s)).toEqual([1, 3, 1, 1]);
  });

  test("comes from the hours to each hero in turn, as the view foretells", () => {
    const s = pressed();
    s.act((game) => passTime(game, 18, true));
    expect(view(content, s.state).tiring).toEqual({ name: "fighter", minutes: 12 });
    s.act((game) => passTime(game, 72, true));
    expect(strains(s)).toEqual([2, 2, 2, 0]);
    expect(view(content, s.state).tiring).toEqual({ name: "wizard", minutes: 30 });
  });

  test("does not come from a fear twice running, and is told with its amount", () => {
    const s = pressed();
    s.heroes.priest.temperaments = ["fretful"];
    const scare = () => s.act((game) => frighten(game, "bones"));
    expect(narrate(voiceOf(s, {}), scare())[0].text).toMatch(/priest.* \(\+2 strain\)\.$/i);
    expect(scare()).toEqual([]);
    load(s.heroes.priest, 1);
    scare();
    expect(strainOf(s.heroes.priest)).toBe(3);
  });

  test("says so when it brings a roll for stress, even if it came from the hours", () => {
    const s = pressed();
    const events = s.act((game) => addStrain(game, "hours", [load(s.heroes.thief, 4)]));
    expect(narrate(voiceOf(s, {}), events)[0].text).toMatch(/\(\+2 strain\)\. Thief is at the limit/);
  });

  test("shakes a hero at four, and at six rolls on the printed table and deepens any marker", () => {
    const s = pressed();
    const { fighter } = s.heroes;
    fighter.temperaments = ["stolid"];
    fighter.markers.fear = 1;
    expect([bonusOf(s, load(fighter, 3), "attack"), bonusOf(s, load(fighter, 4), "attack")]).toEqual([0, -2]);
    const events = s.act((game) => addStrain(game, "hunger", [fighter]), { d8: [1] });
    expect(rollsOn(events, "swords/stress")).toHaveLength(1);
    expect([fighter.markers.fear, fighter.markers.exhaustion, strainOf(fighter)]).toEqual([2, 1, 4]);
  });

  test.each([
    ["breather", 2, 30, 0],
    ["fire", 1, 10, 3],
  ])("a %s leaves %i of five, for %i minutes and %i torches", (id, left, minutes, torches) => {
    const s = pressed();
    const [clock, stock] = [s.state.clock, s.stock("torch")];
    load(s.heroes.thief, 5);
    s.choose(id);
    expect([strainOf(s.heroes.thief), s.state.clock - clock, stock - s.stock("torch")]).toEqual([
      left,
      minutes,
      torches,
    ]);
  });

  test("a stress row spares a hero who has fallen since it was rolled", () => {
    const s = pressed();
    s.heroes.thief.hp = 0;
    const events = s.act((game) =>
      queueEffects(game, [{ do: "say", key: "stress.strayed" }], { targets: ["thief"], stressed: true }),
    );
    expect(all(events, "note")).toEqual([]);
  });

  test("the hours are counted afresh on setting out", () => {
    const s = campaign();
    s.state.watch = 44;
    s.choose("leave");
    s.choose("set-out");
    expect(s.state.watch).toBeLessThan(10);
  });

  test("nobody who is down is told as acting", () => {
    const ACTS = ["light", "note", "door", "door-attempt", "listen", "lead", "stress", "trap-found", "eased", "camp"];
    for (let game = 0; game < 5; game++) {
      let down = [];
      playThrough(packs, setupOf({ seed: `down-${game}`, oneShot: true }), "passive", 400, ({ heroes }, events) => {
        const woken = events.some(({ type }) => type === "heal" || type === "camp" || type === "group-lost");
        if (!woken) expect(events.filter(({ type, who }) => ACTS.includes(type) && down.includes(who?.id))).toEqual([]);
        down = Object.values(heroes)
          .filter(({ hp }) => hp <= 0)
          .map(({ id }) => id);
      });
    }
  });
});

describe("a hero who breaks", () => {
  function breaking() {
    const s = pressed({ rooms: 3 });
    s.heroes.thief.markers.fear = 1;
    s.give("priest", "brandy");
    s.act((game) => addMarker(game, s.heroes.thief, "fear"));
    return s;
  }

  test.each([
    ["talk-down", 10, 1, 3],
    ["talk-down", 11, 2, 2],
    ["hold-down", 14, 1, 2],
  ])("after %s on a %i, leaves %i groups and breaks at %i", (id, d20, groups, breaksAt) => {
    const s = breaking();
    expect(s.open).toEqual(["talk-down", "hold-down", "dose", "stand-back"]);
    s.choose(id, { d20: [d20] });
    expect([s.state.groups.length, breakingPoint(s, s.heroes.thief, "fear")]).toEqual([groups, breaksAt]);
  });

  test("is always brought round by brandy", () => {
    const s = breaking();
    s.choose("dose");
    expect([s.heroes.thief.conditions, s.stock("brandy"), s.state.groups.length]).toEqual([[], 0, 1]);
  });
});

test("camp is one step, in which each hero gets what their evening gives", () => {
  const s = pressed();
  const { fighter, priest, thief, wizard } = s.heroes;
  s.state.clock += 240;
  for (const hero of [fighter, priest, thief, wizard]) load(hero, 3);
  priest.markers.fear = 1;
  wizard.markers.anger = 1;
  thief.hp = 10;
  s.choose("evening:wizard:mend");
  expect(variants(s.choose("camp"), "evening")).toEqual(["watch", "talk", "mend"]);
  expect([strains(s), priest.markers.fear, wizard.markers.anger, thief.hp]).toEqual([[3, 0, 0, 0], 0, 1, 13]);
});

describe("a row's delay", () => {
  test.each([
    ["delay", 60, 1, 2, 0],
    ["delay:watch", 90, 1, 2, 0],
    ["batter", 20, 0, 0, 3],
  ])("by %s costs %i minutes, %i ration, %i encounters and %i alarm", (id, minutes, rations, encounters, alarm) => {
    const s = pressed({ set: { "alarm.on": true } });
    s.run([{ do: "delay" }]);
    const { clock } = s.state;
    const events = s.choose(id);
    expect([
      s.state.clock - clock,
      8 - s.stock("ration"),
      rollsOn(events, "classic/k").length,
      s.state.level.alarm?.level ?? 0,
    ]).toEqual([minutes, rations, encounters, alarm]);
  });

  test.each([
    ["watch", "party"],
    ["dark", undefined],
  ])("with the precaution %s, the first strike against what comes is %s", (precaution, first) => {
    const s = pressed();
    s.act((game) =>
      queueEffects(game, [{ do: "encounter", monster: "classic/orc", count: "1" }], { passing: true, precaution }),
    );
    expect(s.battle?.firstStrike).toBe(first);
  });
});

describe("a split party", () => {
  function split() {
    const s = scene({ rooms: 3, set: { "separation.turns": "4" } });
    s.act((game) => separate(game, [s.heroes.thief], "farthest"));
    return s;
  }
  const heroesShown = (s) => [...chart(content, s.state).tiles.values()].flatMap(({ figures }) => figures).length;

  test("does not know where the others are until it calls out", () => {
    const s = split();
    expect([heroesShown(s), s.choices[0].label]).toEqual([1, "Search for the others"]);
    s.choose("call");
    expect([heroesShown(s), s.choices[0].label]).toEqual([4, "Find the others"]);
  });

  test("chalk shows the others the way, and hiding brings no check and no progress", () => {
    const s = split();
    s.give("thief", "house/chalk");
    s.choose("chalk");
    expect(s.choices[0].label).toBe("Find the others");
    s.choose("wait");
    expect(all(s.choose("lie-hidden"), "wandering-check")).toEqual([]);
    expect(s.state.groups[1].apart).toBe(3);
  });

  test("one side arrives in the other's fight, a round for each place between them", () => {
    const s = split();
    s.choose("wait");
    s.fight({ orc: 1 }, 99);
    expect([1, 2, 3].map(() => variants(s.round(), "apart"))).toEqual([[], [], ["charges"]]);
    expect([s.group.heroes.length, s.heroes.thief.at !== null]).toEqual([4, true]);
  });

  test("a scout goes on alone and keeps the turn, until the rest are called", () => {
    const s = scene();
    const door = s.door();
    s.choose(`scout:${door.id}`);
    expect([s.group.heroes, s.area.id]).toEqual([["thief"], door.to]);
    s.choose("call");
    expect([s.group.heroes.length, s.area.id]).toEqual([4, door.to]);
  });
});
