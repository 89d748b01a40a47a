import { describe, expect, test } from "vitest";
import { chart, narrate, step, Voice, view } from "../../src/dm/dm.ts";
import { isLit } from "../../src/rules/light.ts";
import { passTime, wanderingCheck } from "../../src/rules/party/clock.ts";
import { holdsOff } from "../../src/rules/things/barriers.ts";
import { all, content, variants } from "../support/scene.ts";
import { room } from "./room.ts";

const told = (events) => variants(events, "attempt");
const wait = (s, minutes) => s.act((game) => passTime(game, minutes, true));
const hiding = (kind, secret) => {
  const s = room([kind]);
  s.things[0].secret = secret;
  return s;
};

describe("an attempt", () => {
  test("to examine is free, and any other takes time and leaves a state", () => {
    const s = room(["barrel"]);
    const start = s.state.clock;
    s.say("examine the barrel");
    expect([s.state.clock - start, s.things[0].states]).toEqual([0, []]);
    s.say("search the barrel");
    expect([s.state.clock - start, view(content, s.state).things[0].states]).toEqual([10, ["searched"]]);
  });

  // The pole makes it 3 easier, so a Strength of 12 passes on 15.
  test.each([
    [15, ["push", "nothing-under"], 0],
    [18, ["push", "price-strain", "nothing-under"], 1],
    [19, ["failed-str"], 0],
  ])("on a roll of %i is told as %j", (roll, variantsTold, exhaustion) => {
    const s = room(["pew"]);
    expect(told(s.say("the fighter shifts the pew", { d20: [roll] }))).toEqual(variantsTold);
    expect(s.heroes.fighter.markers.exhaustion).toBe(exhaustion);
  });

  test("that failed gets no second roll, whoever makes it", () => {
    const s = room(["pew"]);
    s.say("the fighter shifts the pew", { d20: [20] });
    expect(s.propose("the priest heaves the pew").text).toMatch(/^That has been tried/);
  });

  test("shows on the map, and is told on coming back", () => {
    const s = room(["barrel"]);
    s.say("break the barrel", { d6: [1] });
    expect(chart(content, s.state).tiles.get(s.things[0].at)).toMatchObject({ text: ", ", about: "Barrel, broken" });
    s.choose(`travel:${s.rooms[0].id}`);
    const back = narrate(new Voice(content, "s", {}), s.choose("home"));
    expect(all(back, "as-left")[0].text).toMatch(/the barrel broken/);
  });

  test("that is noisy draws wanderers", () => {
    const s = room(["barrel"]);
    expect(all(s.say("smash the barrel", { d6: [6] }), "wandering-check", "encounter")).toEqual([true]);
  });
});

describe("what a thing hides", () => {
  test.each([
    ["inside", "barrel", "search the barrel", "shift the barrel"],
    ["under", "stool", "move the stool", "search the stool"],
    ["above", "statue", "prod the statue", "search the statue"],
    ["water", "basin", "search the basin", "knock on the basin"],
    ["behind", "altar", "knock on the altar", "listen to the altar"],
  ])("%s a %s is found by the verb that its hint points to", (where, kind, right, wrong) => {
    const s = hiding(kind, { find: "cache", where });
    s.heroes.fighter.scores.str = 25;
    expect(told(s.say(wrong))).not.toContain(`found-${where}`);
    const events = s.say(right);
    expect(told(events)).toEqual(expect.arrayContaining([`found-${where}`, "idea"]));
    expect(variants(events, "loot")).toEqual(["taken"]);
  });

  test("is the same however it is come at", () => {
    const found = ["search the barrel", "smash the barrel"].map((sentence) => {
      const s = hiding("barrel", { find: "cache", where: "inside" });
      s.state.dice.s0 = sentence.length / 100;
      const { choice } = s.propose(sentence);
      return all(step(content, s.state, choice), "loot", "items")[0];
    });
    expect(found[0]).toEqual(found[1]);
  });

  test("vermin bite a bare hand, unless a pole has driven them out", () => {
    const [rash, wary] = [1, 2].map(() => hiding("barrel", { find: "cache", where: "inside", hazard: "vermin" }));
    rash.say("the thief searches the barrel", { d20: [20], d4: [3] });
    wary.say("prod the barrel");
    wary.say("the thief searches the barrel");
    expect([rash.heroes.thief.hp, wary.heroes.thief.hp]).toEqual([17, 20]);
  });

  test("a clue shows the room's secret door", () => {
    const s = hiding("barrel", { find: "clue", where: "inside" });
    const door = s.door({ secret: true });
    s.say("search the barrel");
    expect(door.secret).toBe(false);
  });

  test("a search of the whole room can find it too", () => {
    const s = hiding("stool", { find: "cache", where: "under" });
    expect(told(s.choose("search", { d20: [1, 1, 1, 1], d6: [1] }))).toContain("found-under");
  });

  test("an idea pays its hero once at each depth", () => {
    const s = room(["barrel", "crate"]);
    for (const thing of s.things) thing.secret = { find: "lore", where: "inside" };
    s.say("the priest searches the barrel");
    s.say("the priest searches the crate");
    expect([s.heroes.priest.xp, s.heroes.fighter.xp]).toEqual([25, 0]);
  });
});

describe("fire", () => {
  test("spreads after ten minutes to what burns beside it, and leaves ash after forty", () => {
    const s = room(["straw", "pew", "crate"]);
    s.say("burn the straw", { d6: [1] });
    wait(s, 9);
    expect(s.things.map(({ states }) => states)).toEqual([["burning"], [], []]);
    wait(s, 1);
    expect(s.things.map(({ states }) => states)).toEqual([["burning"], ["burning"], []]);
    wait(s, 30);
    expect(s.things.map(({ states }) => states)).toEqual([["burnt"], ["burning"], []]);
  });

  test("is put out by water, and does not catch what is wet", () => {
    const s = room(["straw", "pew", "basin"]);
    s.say("wet the pew");
    s.say("burn the straw", { d6: [1] });
    wait(s, 10);
    s.say("put out the fire");
    expect(s.things.map(({ states }) => states)).toEqual([["doused", "wet"], ["wet"], []]);
  });

  test("in a brazier lights the room, and spares the torch", () => {
    const s = room(["brazier"]);
    s.say("light the brazier");
    const { light } = s.group;
    wait(s, 100);
    expect(s.group.light).toBe(light);
    s.strip("torch");
    s.group.light = 0;
    expect(isLit(s)).toBe(true);
  });
});

describe("a barrier", () => {
  function barred() {
    const s = room(["crate"]);
    s.say("block the east archway with the crate");
    return s;
  }

  test("holds off wanderers 5 times in 6", () => {
    const s = barred();
    expect(told(s.act((game) => wanderingCheck(game, "noise"), { d6: [6, 2] }))).toEqual(["holds"]);
    expect(s.battle).toBeUndefined();
  });

  test("that is broken gives the party a free round", () => {
    const s = barred();
    const events = s.act(holdsOff, { d6: [1] });
    expect(told(events)).toEqual(["breaks-in"]);
    s.run([{ do: "encounter", monster: "classic/orc", count: "1" }]);
    expect([s.battle.band.surprised, s.battle.firstStrike]).toEqual([true, "party"]);
  });

  test("never stops the party, who keep their rope", () => {
    const s = room();
    s.say("stretch the rope across the east archway");
    expect(s.stock("house/rope")).toBe(0);
    s.choose(`travel:${s.rooms[0].id}`);
    expect([s.area, s.stock("house/rope")]).toEqual([s.rooms[0], 1]);
  });
});

describe("a trap", () => {
  function found(id, kinds = []) {
    const s = room(kinds);
    s.run([{ do: "trap", id, name: "trap", notice: [1, 1], effects: [{ do: "damage", dice: "30" }] }]);
    return [s, s.hall.traps[0]];
  }

  test.each([
    ["pit", "lay the plank across the pit", "known"],
    ["gas", "plug it with a spike", "spent"],
    ["swords-walls", "wedge it", "spent"],
    ["basic-runes", "spoil the rune with chalk", "spent"],
  ])("%s is answered by: %s", (id, sentence, state) => {
    const [s, trap] = found(id, ["plank"]);
    for (const hero of Object.values(s.heroes)) Object.assign(hero.scores, { dex: 20, int: 20 });
    s.say(sentence);
    expect([trap.state, s.group.frames.some(({ kind }) => kind === "trap")]).toEqual([state, false]);
  });

  test("has only its own answers, beside the released ones", () => {
    const verbsAt = (id) => found(id)[0].open.map((choice) => choice.split(":")[1] ?? choice);
    expect(verbsAt("pit")).toEqual(["disarm", "avoid", "climb", "tie", "bridge", "trip"]);
    expect(verbsAt("gas")).toEqual(["disarm", "avoid", "plug", "trip"]);
  });

  test("that is left set catches a wanderer", () => {
    const [s, trap] = found("pit", ["plank"]);
    s.say("bridge the pit with the plank");
    const events = s.run([{ do: "encounter", monster: "classic/orc", count: "1" }], { d6: [3] });
    expect([told(events), variants(events, "death"), trap.state, s.battle]).toEqual([
      ["caught"],
      ["monsters"],
      "spent",
      undefined,
    ]);
  });
});

describe("winging it", () => {
  test("asks what an attempt is for, and offers only what could work", () => {
    const { text, options } = room(["statue"]).propose("the thief interrogates the statue");
    expect([text, options.map(({ verb }) => verb)]).toEqual([
      "As for the statue: what is that for?",
      ["learn", "edge", "safe", "story"],
    ]);
  });

  test("gives the same ruling to the same attempt, and one roll however it is put", () => {
    const s = room(["statue"]);
    const sentence = "compare the statue with old coins to learn who it is";
    expect(s.propose(sentence)).toEqual(s.propose(sentence));
    s.say(sentence, { d20: [20] });
    expect(s.propose("guess who the statue is").text).toMatch(/^That has been tried/);
  });

  test("is 3 easier with something to do it with, and 3 harder in the dark", () => {
    const s = room();
    Object.assign(s.spareDoor, { state: "locked", tested: true });
    const odds = (sentence) => s.propose(sentence).odds;
    const [plain, aided] = [
      odds("wheedle the west door to get through"),
      odds("wheedle the west door with the rope to get through"),
    ];
    s.group.light = 0;
    expect([plain, aided, odds("wheedle the west door to get through")]).toEqual([0.45, 0.6, 0.3]);
  });

  test("needs no roll for the story, and tells the player's words as they were typed", () => {
    const s = room();
    const events = s.say("sing {who} [a|b] <b>\u001b[31m");
    expect(events.flatMap(({ rolls }) => rolls)).toEqual([]);
    expect(narrate(new Voice(content, "s", {}), events)[0].text).toBe('"sing {who} [a|b] <b>?[31m," you tell the DM.');
  });
});

test("the slain are things, with the gear that they fought with", () => {
  const s = room();
  const [orc] = s.fight({ "oed/bandit": 1 }, 1);
  s.round({ d10: [1, 9], d20: [20] });
  expect(orc.gone).toBe("dead");
  s.say("loot the body");
  expect(s.hall.floor).toEqual([{ kind: expect.stringMatching(/sword/), count: 1, worth: 0 }]);
});

describe("running into new ground", () => {
  const runOn = (s, dice) => {
    const exit = s.door({ state: "open" });
    s.choose("run");
    const start = s.state.clock;
    return { keys: all(s.choose(`exit:${exit.id}`, dice), "note", "key"), minutes: s.state.clock - start };
  };

  test("takes half the time, and on 1 in 6 gets the party lost", () => {
    expect(runOn(room(), { d6: [2] })).toEqual({ keys: [], minutes: 5 });
    expect(runOn(room(), { d6: [1] }).keys).toContain("running.lost");
  });

  test("is safe from a room that has been chalked", () => {
    const s = room();
    s.say("chalk the wall");
    expect(runOn(s, {}).keys).toEqual([]);
  });
});
