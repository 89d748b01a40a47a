import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { openStream } from "../../src/dice/stream.ts";
import { saveOdds } from "../../src/rules/creature/checks.ts";
import { buildBehind } from "../../src/rules/dungeon/build.ts";
import { planPlace } from "../../src/rules/dungeon/planner.ts";
import { Roller } from "../../src/rules/roller.ts";
import { bySize } from "../support/dice.ts";
import { all, blankWorld, conditionsOf, content, ROOM, rollsOn, scene, variants } from "../support/scene.ts";

const roll = (table, extra = {}) => ({ do: "roll", table, ...extra });
const dieOf = (table) => content.tables[table].dice.slice(1);
const faceOn = (table, face, script = {}) => ({ ...script, [dieOf(table)]: [face, ...(script[dieOf(table)] ?? [])] });
const hitIds = (events) => all(events, "damage").map(({ who }) => who.id);

/** Builds a row behind a new door and walks in. */
function enter(s, table, face, script, wall = "north") {
  const door = s.door({ beyond: [ROOM, roll(table)] }, s.area, wall, faceOn(table, face));
  return s.choose(`exit:${door.id}`, script);
}

/** Runners notice nothing, so the trap goes off. Unless scripted, checks pass and saves fail. */
function spring(s, table, face, script, extra) {
  s.group.running = true;
  const events = s.run([roll(table, extra)], faceOn(table, face, script));
  s.group.running = false;
  return events;
}

function planned(world, effects, script) {
  const roller = new Roller(bySize(script));
  return { ...planPlace(world, roller, [ROOM, ...effects]), rolls: roller.rolls };
}

describe("keys and boons", () => {
  test("the key in the clutter opens the next lock, and no other", () => {
    const s = scene();
    enter(s, "swords/basic", 36);
    s.choose("feature:0:search");
    const first = s.door({ state: "locked" }, s.area);
    s.choose(`exit:${first.id}`);
    s.choose("key");
    expect(s.area.id).toBe(first.to);
    s.choose(`exit:${s.door({ state: "locked" }, s.area).id}`);
    expect(s.open).toContain("pick");
    expect(s.open).not.toContain("key");
  });

  test("graffiti adds 2 to one search", () => {
    const s = scene({ party: ["fighter"] });
    enter(s, "swords/basic", 46);
    const first = s.door({ secret: true }, s.area, "west");
    s.choose("search", { d20: [14] });
    s.choose(`exit:${s.door({}, s.area).id}`);
    const second = s.door({ secret: true }, s.area);
    s.choose("search", { d20: [13] });
    expect([first.secret, second.secret]).toEqual([false, true]);
  });

  test("the mouth adds 2 to noticing one trap", () => {
    const s = scene({ party: ["fighter", "priest"] });
    enter(s, "swords/basic", 93);
    expect(all(s.rollOn("classic/l", { d20: [13, 11] }), "trap-found")).toHaveLength(1);
    s.choose("trip");
    expect(all(s.rollOn("classic/l", { d20: [13, 10] }), "trap-sprung")).toHaveLength(1);
  });

  test("luck adds 1 to everyone's saves for a day", () => {
    const s = scene();
    const odds = () => Object.values(s.heroes).map((hero) => Math.round(saveOdds(s, hero) * 20));
    const before = odds();
    s.give("fighter", "ration", 20);
    enter(s, "swords/castle", 34);
    s.run([{ do: "time", minutes: 1439 }]);
    expect(odds()).toEqual(before.map((faces) => faces + 1));
    s.run([{ do: "time", minutes: 1 }]);
    expect(odds()).toEqual(before);
  });
});

describe("traps", () => {
  test("a rotating room turns the party out through an exit, disoriented", () => {
    const s = scene();
    spring(s, "swords/trap", 22);
    expect(s.area).toBe(s.rooms[0]);
    expect(s.heroes.fighter.markers.disorientation).toBe(1);
  });

  test.each([
    [1, 0],
    [20, 4],
  ])("in the flood, a %i at the sluice leaves %i drowning", (face, drowning) => {
    const s = scene({ asPrinted: true });
    spring(s, "swords/basic", 96);
    expect(all(s.choose("sluice", { d20: [face] }), "struck-down")).toHaveLength(drowning);
  });

  test.each([
    ["pick", 1, 0, 0],
    ["pick", 20, 1, 0],
    ["shout", undefined, 0, 1],
  ])("the cage: %s with a %s brings %i delays and %i meetings", (choice, face, delays, meetings) => {
    const s = scene();
    spring(s, "swords/trap", 10);
    const events = s.choose(choice, face && { d20: [face] });
    expect([all(events, "delay").length, all(events, "encounter").length]).toEqual([delays, meetings]);
  });

  test("one teleport moves the whole party, and another splits it in half", () => {
    const [moved, split] = [scene(), scene()];
    spring(moved, "swords/magical-trap", 6);
    spring(split, "swords/basic", 69, { d4: [4] });
    expect(moved.state.groups.map(({ area, heroes }) => [area, heroes.length])).toEqual([[moved.rooms[0].id, 4]]);
    expect(split.state.groups.map(({ heroes }) => heroes.length)).toEqual([2, 2]);
    expect(new Set(split.state.groups.map(({ area }) => area)).size).toBe(2);
  });

  test("a chamber of darkness cannot be searched, even with a torch burning", () => {
    const s = scene();
    expect(s.open).toContain("search");
    spring(s, "swords/trap", 24);
    expect(s.group.light).toBeGreaterThan(0);
    expect(s.open).not.toContain("search");
  });

  test.each([
    [95, "shrunk"],
    [58, "swords/ape-shaped"],
  ])("row %i leaves one hero %s and 2 worse at checks, even a day later", (face, condition) => {
    const s = scene({ party: ["fighter"] });
    s.give("fighter", "ration", 20);
    spring(s, "swords/basic", face);
    s.run([{ do: "time", minutes: 1500 }]);
    expect(conditionsOf(s.heroes.fighter)).toHaveProperty(condition);
    const check = (die) => variants(s.run([{ do: "test", ability: "wis" }], { d20: [die] }), "check");
    expect([...check(10), ...check(11)]).toEqual(["passed", "failed"]);
  });

  test.each([
    [3, 2, 2 * DEFAULT_RULES["xp.level-two"] + 100, DEFAULT_RULES["xp.level-two"]],
    [1, 1, 100, 0],
  ])("the altar takes a hero of level %i to the start of level %i", (from, to, had, left) => {
    const s = scene();
    Object.assign(s.heroes.fighter, { level: from, xp: had });
    spring(s, "swords/basic", 97);
    expect(s.heroes.fighter).toMatchObject({ level: to, xp: left });
  });

  test.each([
    [1, false, { hp: 0, dead: false }],
    [4, false, { hp: 0, dead: false }],
    [5, false, { dead: true }],
    [1, true, { dead: true }],
  ])("lethal rows at depth %i, as printed %s, leave a hero %o", (depth, asPrinted, fate) => {
    for (const [table, face] of [
      ["swords/magical-trap", 2],
      ["swords/magical-trap", 5],
      ["swords/magical-trap", 9],
      ["swords/basic", 19],
      ["swords/tower", 2],
    ]) {
      const s = scene({ asPrinted });
      s.state.level.depth = depth;
      spring(s, table, face);
      expect(s.heroes.fighter, `${table} ${face}`).toMatchObject(fate);
    }
  });

  test.each([
    [false, 4],
    [true, 8],
  ])("with deadly %s, a 4 on the damage die does %i", (deadly, amount) => {
    expect(all(spring(scene(), "swords/trap", 2, { d6: [4] }, { deadly }), "damage", "amount")).toEqual([amount]);
  });

  test.each([
    ["swords/trap", 16],
    ["swords/magical-trap", 3],
  ])("%s %i strikes the front rank, not the worst hurt", (table, face) => {
    const s = scene();
    s.heroes.wizard.hp = 5;
    expect(hitIds(spring(s, table, face))).toEqual(["fighter", "priest"]);
  });

  test("a trigger that needs a door, a chest or treasure is rolled again in a bare room", () => {
    const plan = planned(blankWorld(), [{ do: "run", id: "swords-trap" }], { d29: [2], d6: [1, 4, 5, 3] });
    expect(rollsOn([plan], "swords/trigger").map(({ total }) => total)).toEqual([1, 4, 5, 3]);
    expect(plan.traps.map(({ trigger }) => trigger)).toEqual(["tripwire"]);
  });
});

describe("building", () => {
  test.each([
    ["swords/treasure", "loot", { d8: [6, 6, 6, 3, 6, 3, 6, 6, 3, 6, 3] }],
    ["swords/debris", "features", { d20: [20, 20, 20, 1, 20, 2, 20, 20, 3, 20, 4] }],
    ["swords/room", "features", { d20: [12, 12, 12, 12, 20, 14] }],
  ])("%s gives four results at most, however often it says to roll again", (table, results, script) => {
    expect(planned(blankWorld(), [roll(table)], script)[results]).toHaveLength(4);
  });

  test("doors barred from behind cannot be opened from the front by any means", () => {
    const s = scene({ set: { "dungeon.way-on": false } });
    s.give("fighter", "key");
    for (const spell of Object.values(content.spells)) if (spell.power.target === "door") s.teach("wizard", spell.id);
    const beyond = [ROOM, { do: "exit", walls: ["ahead"], door: [roll("d66/doors")] }];
    s.choose(`exit:${s.door({ beyond }, s.hall, "north", { d10: [10], d6: [5] }).id}`);
    const room = s.area;
    s.choose(`exit:${room.exits.at(-1)}`);
    expect([s.state.level.exits[room.exits.at(-1)].state, s.area, s.group.frames]).toEqual(["barred", room, []]);
  });

  test("a door that a row promises is never spent on the wall of a known room", () => {
    const locks = Array.from({ length: 12 }, (_, turn) => {
      const s = scene();
      const door = s.door({ beyond: [] });
      door.beyond = [ROOM, roll("swords/basic")];
      const room = buildBehind(s, door, { ...bySize({ d100: [35] }), pick: openStream("walls", turn).pick });
      return s.state.level.exits[room.exits.at(-1)].state;
    });
    expect(new Set(locks)).toEqual(new Set(["locked"]));
  });

  test.each(["castle", "temple", "tower"])("the %s takes turns with the d100 table", (theme) => {
    const world = blankWorld({ style: "swords" });
    world.state.setup.theme = theme;
    const tables = [1, 2, 3, 4].map(() => planned(world, [roll("@stock")]).rolls[1].table);
    expect(tables).toEqual([`swords/${theme}`, "swords/basic", `swords/${theme}`, "swords/basic"]);
  });
});

describe("creatures", () => {
  test("two encounters in one room are each halved, rounding up", () => {
    const { monsters } = planned(blankWorld({ asPrinted: true }), [roll("swords/basic"), roll("swords/basic")], {
      d100: [11, 16],
      d6: [4, 3, 2, 2],
    });
    expect(monsters).toEqual([
      { kind: "classic/goblin", count: 4 },
      { kind: "classic/skeleton", count: 2 },
    ]);
  });

  test.each([
    [[1, 2], ["skeleton"]],
    [
      [3, 4],
      ["ghoul", "zombie"],
    ],
    [
      [5, 6],
      ["ghoul", "wight"],
    ],
    [
      [7, 12],
      ["wight lesser-vampire", "wight wraith"],
    ],
  ])("a tomb holds, for levels %j, %j", (levels, hosts) => {
    for (const level of levels) {
      const world = blankWorld({ asPrinted: true });
      for (const hero of Object.values(world.state.heroes)) hero.level = level;
      const found = [0, 1].map((turn) => {
        const dice = { ...bySize(), pick: (count) => turn % count };
        const { monsters } = planPlace(world, new Roller(dice), [roll("d66/rooms")]);
        return monsters.map(({ kind }) => kind.split("/")[1]).join(" ");
      });
      expect([...new Set(found)].sort()).toEqual(hosts);
    }
  });

  test("a wyvern on the first depth is a lair that can be left alone", () => {
    const s = scene();
    expect(variants(enter(s, "swords/basic", 53), "encounter")).toEqual(["warning"]);
    const lair = s.area;
    expect(s.open).toContain("attack:0");
    s.choose(s.choices.find(({ kind }) => kind === "home" || kind === "travel").id);
    expect([s.area, s.battle, s.hp]).toEqual([s.hall, undefined, [20, 20, 20, 20]]);
    expect(lair.bands).toHaveLength(1);
  });

  test("the troglodytes' nets hold the leader as the fight begins", () => {
    const s = scene({ asPrinted: true });
    enter(s, "swords/basic", 48, { d20: [20], d4: [3] });
    expect(s.battle).toBeDefined();
    expect(conditionsOf(s.heroes.fighter)).toEqual({ "swords/netted": 3 });
  });

  test("captives join until the party is eight, and the next goes home for experience", () => {
    const s = scene();
    const fates = [1, 2, 3, 4, 1].flatMap((face) => {
      s.rollOn("swords/captive", { d12: [face] });
      return s.choose("feature:0:join");
    });
    expect(variants(fates, "captive")).toEqual(["joins", "joins", "joins", "joins", "goes-home"]);
    expect(s.group.heroes.slice(4).map((id) => s.heroes[id].class)).toEqual(["fighter", "thief", "wizard", "priest"]);
    expect(all(fates, "xp", "amount")).toEqual([50]);
  });
});
