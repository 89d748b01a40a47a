import { describe, expect, test } from "vitest";
import { recap, view, voiceOf } from "../../src/dm/dm.ts";
import { removeMonster } from "../../src/rules/creature/harm.ts";
import { alarmLevel, alarmOf, raiseAlarm } from "../../src/rules/inhabitants/alarm.ts";
import { foundFactions } from "../../src/rules/inhabitants/factions.ts";
import { extraGuards } from "../../src/rules/inhabitants/guards.ts";
import { rouse } from "../../src/rules/inhabitants/rousing.ts";
import { startTalk } from "../../src/rules/meeting/conversation.ts";
import { makeNoise, passTime } from "../../src/rules/party/clock.ts";
import { all, content, scene, variants } from "../support/scene.ts";

const level = (wishes = {}) => scene({ ...wishes, set: { "alarm.on": true, ...wishes.set } });
const finish = (s, gone) =>
  s.act((game) => s.battle.band.monsters.forEach((monster) => void removeMonster(game, monster, gone)));
const ORCS = { kind: "classic/orc", chief: "Grot", want: "food", quarrel: 0, mood: "wary", known: true, tried: [] };

function wary(wishes) {
  const s = level(wishes);
  s.state.level.factions = [structuredClone(ORCS)];
  return [s, s.act((game) => raiseAlarm(game, "battering"))];
}

describe("the alarm", () => {
  test.each([
    ["dead", 1],
    ["fled", 2],
  ])("orcs who are %s raise it by %i", (gone, points) => {
    const s = level();
    s.fight({ orc: 2 });
    finish(s, gone);
    expect(alarmLevel(s)).toBe(points);
  });

  test("rises with noise, falls with quiet, and is off as printed", () => {
    const s = level();
    s.act(makeNoise);
    expect(view(content, s.state).alarm).toBe(1);
    s.act((game) => passTime(game, 180));
    expect(alarmLevel(s)).toBe(0);
    expect(scene({ asPrinted: true }).state.rules["alarm.on"]).toBe(false);
  });

  test("adds a guard at the goal when wary, and two when alert", () => {
    const [s] = wary();
    expect(extraGuards(s)).toBe(1);
    s.act((game) => raiseAlarm(game, "battering"));
    expect(extraGuards(s)).toBe(2);
  });
});

describe("a patrol", () => {
  test("is heard twenty minutes before it comes, and is of a faction's kind", () => {
    const [s, events] = wary();
    expect(all(events, "patrol")).toMatchObject([{ variant: "heard", minutes: 20 }]);
    s.act((game) => passTime(game, 19));
    expect(s.battle).toBeUndefined();
    s.act((game) => passTime(game, 1));
    expect(s.battle.band).toMatchObject({ sent: "patrol", rolled: [{ kind: "classic/orc" }] });
  });

  test("can be hidden from, ambushed, or turned back by a rearguard", () => {
    const [[hiding], [waylaying], [holding]] = [wary(), wary(), wary()];
    hiding.choose("lie-low");
    expect([hiding.battle, alarmLevel(hiding)]).toEqual([undefined, 1]);
    waylaying.choose("waylay");
    expect(waylaying.battle.firstStrike).toBe("party");
    holding.choose(`rearguard:${holding.door().id}`);
    expect(
      variants(
        holding.act((game) => passTime(game, 20)),
        "patrol",
      ),
    ).toEqual(["held"]);
    expect(holding.state.groups.map(({ heroes }) => heroes.length)).toEqual([3, 1]);
  });

  test("is in the recap, with the alarm", () => {
    const [s] = wary();
    expect(recap(voiceOf(s, {}), view(content, s.state)).text).toMatch(
      /wary, at alarm 3\. A patrol is 20 minutes off\. Any orcs .* four rations/,
    );
  });
});

describe("factions", () => {
  const talking = () => {
    const [s] = wary();
    s.act((game) => startTalk(game, { monster: "classic/orc", count: 2 }, "truce"));
    return s;
  };

  test("are the first two thinking kinds that the level rolls", () => {
    const s = level();
    for (const kind of ["giant-rat", "orc", "goblin", "kobold"]) {
      s.meet({ [kind]: 1 });
      if (s.battle) finish(s, "dead");
    }
    expect(s.state.level.factions.map(({ kind }) => kind)).toEqual(["classic/orc", "classic/goblin"]);
  });

  test("one that is given what it wants stops fighting", () => {
    const s = talking();
    s.choose("help");
    s.choose("back");
    expect([s.stock("ration"), alarmLevel(s)]).toEqual([4, 0]);
    s.meet({ orc: 2 });
    expect(s.battle).toBeUndefined();
  });

  test("a feud calls off the patrol and a guard", () => {
    const s = talking();
    s.choose("incite");
    s.choose("back");
    expect(
      variants(
        s.act((game) => passTime(game, 20)),
        "patrol",
      ),
    ).toEqual(["gone"]);
    expect(extraGuards(s)).toBe(0);
  });

  test("killing a chief rouses the level", () => {
    const s = level();
    s.state.level.factions = [structuredClone(ORCS)];
    s.fight({ orc: 1 })[0].title = "Grot";
    expect(variants(finish(s, "dead"), "alarm")).toContain("roused");
  });
});

test("a roused level bars the way home and lays an ambush on it", () => {
  const s = level({ rooms: 5, set: { "alarm.warning": 120 } });
  s.choose(`travel:${s.rooms[4].id}`);
  s.act(rouse);
  expect(alarmOf(s).level).toBe(6);
  expect(variants(s.choose("home"), "alarm")).toEqual(["barred"]);
  expect(s.open).toEqual(["delay", "batter", "back"]);
  s.choose("batter");
  expect(variants(s.choose("home"), "encounter")).toEqual(["ambush"]);
});

describe("a revisit that brings an encounter", () => {
  function returning(leave) {
    const s = scene({ style: "pressed" });
    const [room] = s.rooms;
    s.choose(`travel:${room.id}`, { d10: [2] });
    leave(s, room);
    s.choose("home");
    return [s, all(s.choose(`travel:${room.id}`, { d10: [1] }), "revisit-check", "cause")[0], room];
  }

  test.each([
    ["orc", "kin"],
    ["giant-rat", "scavengers"],
  ])("where a %s was killed at home, brings %s", (kind, expected) => {
    const [s, cause, room] = returning((s) => {
      s.fight({ [kind]: 1 });
      finish(s, "dead");
    });
    expect([cause, (s.battle?.band ?? room.bands[0]).sent]).toEqual([expected, expected]);
  });

  test("finds a sprung trap set again", () => {
    const trap = {
      id: "pit",
      name: "pit",
      at: 0,
      exit: null,
      state: "spent",
      trigger: "floor",
      lasting: false,
      deadly: false,
      effects: [],
      rolls: [],
    };
    const [, cause] = returning((_, room) => room.traps.push(trap));
    expect([cause, trap.state]).toEqual(["trap", "found"]);
  });

  test("is kept out once by a room that was made safe", () => {
    const [s, cause, room] = returning((s) => {
      s.give("fighter", "house/spike");
      s.choose("secure");
    });
    expect([cause, s.battle, room.safe, s.stock("house/spike")]).toEqual(["safe", undefined, undefined, 0]);
  });
});

test("each depth has another quarrel, and the two sides of one want different things", () => {
  const levels = [1, 2, 3, 4, 5, 6].map((depth) => {
    const s = level();
    s.state.level.depth = depth;
    foundFactions(s, [{ kind: "classic/orc" }, { kind: "classic/goblin" }]);
    return s.state.level.factions;
  });
  expect(new Set(levels.map(([{ quarrel }]) => quarrel)).size).toBe(6);
  for (const [first, second] of levels) {
    expect(second.quarrel).toBe(first.quarrel);
    expect(second.want).not.toBe(first.want);
  }
});

test("robbing a beaten friend ends the friendship", () => {
  const s = level();
  s.state.level.factions = [{ ...ORCS, mood: "friend" }];
  s.group.frames.push({ kind: "talk", monster: "classic/orc", count: 1, stance: "beaten", raised: [] });
  expect(variants(s.choose("rob"), "faction")).toEqual(["foe"]);
  expect(s.state.level.factions[0].mood).toBe("foe");
});

test.each([
  [5, 1],
  [6, 0],
])("at an alarm of %i, a thief's scouting surprises %i lairs", (points, surprised) => {
  const s = level();
  alarmOf(s).level = points;
  const events = s.meet({ skeleton: 1 }, { d20: Array(surprised).fill(1) });
  expect(variants(events, "action").filter((variant) => variant === "scouts")).toHaveLength(surprised);
});
