import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { view } from "../../src/dm/dm.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { questLines } from "../../src/play/sheets.ts";
import { goalOf } from "../../src/rules/dungeon/build.ts";
import { digCrawlway } from "../../src/rules/dungeon/crawlways.ts";
import { reachExits } from "../../src/rules/dungeon/way-on.ts";
import { nextToExplore } from "../../src/rules/exploring/exits.ts";
import { readMap, trailOf } from "../../src/rules/trail/leads.ts";
import { keepPromise, temptAside } from "../../src/rules/trail/pulls.ts";
import { pickUpTrail } from "../../src/rules/trail/trail.ts";
import { content as packs, setupOf } from "../support/content.ts";
import { all, content, ROOM, scene, variants } from "../support/scene.ts";

const OPEN = { kind: "opening", state: "open" };

/** A hall with an arch north and an iron door south, and the trail through one of them. */
function fork(set = {}) {
  const s = scene({ set: { "trail.faint": 0, ...set } });
  const ways = [s.door(OPEN, s.hall, "north"), s.door({ material: "metal" }, s.hall, "south")];
  reachExits(s, s.hall);
  s.act(pickUpTrail);
  const trail = trailOf(s.state.level);
  return { s, trail, way: ways.find(({ id }) => id === trail.exit), other: ways.find(({ id }) => id !== trail.exit) };
}

describe("leads", () => {
  test("always fit the way that the trail goes, and the goal is always found", () => {
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom("mixed", "classic", "swords", "d66"), (seed, style) => {
        const { state } = playThrough(
          packs,
          setupOf({ seed: String(seed), style, oneShot: true }),
          "auto",
          1500,
          ({ level: { trail } }) => {
            if (trail.lead) expect(trail.lead.exits).toContain(trail.exit);
          },
        );
        expect(state.outcome).not.toBeNull();
      }),
      { numRuns: 4, seed: 1 },
    );
  });

  test("are not read by exploring at the fork, which guesses there, but are followed from anywhere else", () => {
    const { s, trail, way, other } = fork();
    const annex = { ...s.hall, id: "annex" };
    const near = { exit: { ...other, from: annex.id }, route: { length: 1 }, clue: "treasure" };
    const atTheFork = (exit, clue) => ({ exit, route: { length: 0 }, clue, lead: exit === way ? "fits" : undefined });
    const ways = [near, atTheFork(way, "stale"), atTheFork(other, "passage")];
    Object.assign(trail.lead, { by: "door", exits: [way.id] });
    expect(nextToExplore(s, ways).exit).toBe(other);
    trail.lead.area = annex.id;
    expect(nextToExplore(s, ways).exit).toBe(way);
  });

  test("rule out some exit, and are listed for the player", () => {
    const { s, trail } = fork();
    expect(trail.lead.exits.length).toBeLessThan(3);
    expect(questLines(view(content, s.state))[1]).toMatch(/^- The trail: /);
  });

  test.each([
    [12, "sure"],
    [13, "faint"],
  ])("a faint one is studied once, and a Wisdom roll of %i leaves it %s", (d20, by) => {
    const { s, trail } = fork({ "trail.faint": 6 });
    s.choose("track", { d20: [d20] });
    expect([trail.lead.by, s.open.includes("track")]).toEqual([by, false]);
  });

  test("a map names the exit, and exploring then takes it", () => {
    const { s, way } = fork();
    s.act((game) => readMap(game, "map"));
    expect(s.choices.filter(({ lead }) => lead).map(({ id, lead }) => [id, lead])).toEqual([
      [`exit:${way.id}`, "sure"],
    ]);
    s.choose("explore");
    expect(s.area.id).toBe(way.to);
  });
});

describe("the goal", () => {
  test("comes nearer only along the trail", () => {
    const [on, off] = [fork(), fork()];
    for (const { s, trail } of [on, off]) s.state.level.quota = trail.walked + 2;
    on.s.choose(`exit:${on.way.id}`);
    expect(variants(off.s.choose(`exit:${off.other.id}`), "lead")).toEqual(["lost"]);
    expect([goalOf(on.s) !== undefined, goalOf(off.s) !== undefined]).toEqual([true, false]);
  });

  test("a lost party works out the way, and in the end crosses the trail again", () => {
    const { s, trail, other } = fork({ "trail.faint": 6, "trail.crosses": 3 });
    const { walked } = trail;
    s.choose(`exit:${other.id}`);
    const onward = () => s.choose(`exit:${s.door(OPEN, s.area, other.direction).id}`);
    expect(all(onward(), "lead", "source")).toEqual(["hunch"]);
    expect(variants(onward(), "lead")).toContain("crossed");
    expect(trail.walked).toBe(walked + 1);
  });

  test("giving up on its door finds a longer way round", () => {
    const { s, trail, way } = fork();
    Object.assign(way, { kind: "door", state: "stuck" });
    s.choose(`exit:${way.id}`);
    s.choose("force", { d20: [20] });
    s.choose("backtrack");
    expect([s.state.level.quota, trail.lead.by, trail.exit === way.id]).toEqual([100, "sure", false]);
  });
});

test.each([
  ["hoard", (_, events) => expect(all(events, "loot")).not.toEqual([])],
  ["refuge", (s) => expect(s.area.safe).toBe(true)],
  ["den", (s) => expect(s.area.bands).toMatchObject([{ den: true, mood: "calm" }])],
])("a side branch that promises a %s leads to one", (pull, check) => {
  const { s, other } = fork({ "alarm.on": true });
  s.state.level.factions = [
    { kind: "classic/orc", chief: "Grot", want: "food", quarrel: 0, mood: "wary", known: false, tried: [] },
  ];
  other.pull = pull;
  check(s, s.choose(`exit:${other.id}`));
});

test("a level that is late with its hoard cuts a door to it, and names the find that is there", () => {
  const s = scene({ set: { "trail.pulls": 0 } });
  const trail = trailOf(s.state.level);
  const tempt = () =>
    all(
      s.act((game) => temptAside(game, s.hall, s.spareDoor)),
      "temptation",
    );
  s.hall.kind = "room";
  trail.walked = 6;
  expect(tempt()).toEqual([]);
  trail.walked = 7;
  const [{ name }] = tempt();
  expect(tempt()).toEqual([]);
  const door = s.choices.find(({ pull }) => pull === "hoard");
  expect([content.items[trail.hoard].name, door.note]).toEqual([name, expect.stringContaining(name)]);
  const hoard = s.state.level.areas[s.state.level.exits[door.id.slice("exit:".length)].to];
  s.act((game) => keepPromise(game, hoard));
  expect(hoard.loot.map(({ kind }) => kind)).toContain(trail.hoard);
});

test("a crawlway is unseen from its far end until it has been crawled, and then it is the short way", () => {
  const s = scene({ rooms: 4, set: { "dungeon.loops": true, "dungeon.crawlway": 0 } });
  s.choose(`travel:${s.rooms[3].id}`);
  const minutesHome = () => s.choices.find(({ id }) => id === "home").minutes;
  const before = minutesHome();
  const hatch = digCrawlway(s, s.area);
  expect(s.choices.filter(({ pull }) => pull === "shortcut")).toHaveLength(1);
  s.choose(`exit:${hatch.id}`);
  expect(s.area).toBe(s.hall);
  s.choose(`travel:${s.rooms[3].id}`);
  expect([before, minutesHome()]).toEqual([8, 4]);
});

describe("what needs no choice", () => {
  test("a plain corridor is walked with the next room, in one step", () => {
    const s = scene();
    const onward = { do: "exit", walls: ["ahead"], door: [{ do: "door", ...OPEN, beyond: [ROOM] }] };
    const events = s.choose(`exit:${s.door({ ...OPEN, beyond: [{ do: "corridor", length: 3 }, onward] }).id}`);
    expect([all(events, "corridor").length, s.area.kind]).toEqual([1, "room"]);
  });

  test("by its policy the party listens, and stops at what it hears", () => {
    const s = scene();
    s.choose("policy:listen");
    const door = s.door({ beyond: [ROOM, { do: "encounter", monster: "classic/orc", count: "1" }] });
    door.clue = "room";
    expect(variants(s.choose(`exit:${door.id}`), "listen")).toEqual(["heard"]);
    expect(s.area).toBe(s.hall);
  });

  test.each([
    ["quiet", "locked", true],
    ["quiet", "stuck", false],
    ["any", "stuck", true],
  ])("with the policy %s, a %s door is tried unasked: %s", (policy, state, tried) => {
    const s = scene({ set: { "check.door-policy": 0.4 } });
    s.choose(`policy:${policy}`);
    const door = s.door({ state });
    s.choose(`exit:${door.id}`);
    expect(s.area.id === door.to).toBe(tried);
  });
});

test("the trail never enters a dead end, and exploring keeps off a way that the lead rules out", () => {
  for (const seed of ["a", "b", "c", "d"]) {
    const s = scene({ seed, rooms: 0 });
    const [blind, open] = ["north", "south"].map((wall) => s.door(OPEN, s.hall, wall));
    reachExits(s, s.hall);
    s.state.level.areas[blind.to].deadEnd = true;
    s.spareDoor.pull = "shortcut";
    s.act(pickUpTrail);
    const trail = trailOf(s.state.level);
    expect(trail.exit).toBe(open.id);
    blind.clue = "treasure";
    Object.assign(trail.lead, { by: "not", word: "north", exits: [open.id] });
    s.choose("explore");
    expect(s.area.id).toBe(open.to);
  }
});

test("a hoard is made good in its corridor, rather than passed on into a crawlway that it joins", () => {
  const { s, other } = fork();
  const corridor = Object.assign(s.state.level.areas[other.to], { kind: "corridor", entered: true });
  const onward = s.door(OPEN, corridor, other.direction);
  s.state.level.areas[onward.to].exits.unshift(s.spareDoor.id);
  other.pull = "hoard";
  expect(
    variants(
      s.act((game) => keepPromise(game, corridor)),
      "pull",
    ),
  ).toEqual(["hoard"]);
  expect(onward.pull).toBeUndefined();
});
