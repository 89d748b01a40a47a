import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SECTIONS } from "../../src/content/schema/pack.ts";
import { openStream } from "../../src/dice/stream.ts";
import { consult, newGame, view } from "../../src/dm/dm.ts";
import { askOracle } from "../../src/dm/oracle.ts";
import { compare } from "../../src/lab/compare.ts";
import { entryAsPack } from "../../src/lab/examples.ts";
import { prepareLevel } from "../../src/lab/prepare/prepare-level.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { Games } from "../../src/play/games.ts";
import { Replay } from "../../src/play/replay.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { checkPacks } from "../../src/rules/load-packs.ts";
import { underhaven } from "../support/command.ts";
import { content } from "../support/content.ts";
import { scratchFolder } from "../support/folders.ts";
import { scene, content as staged } from "../support/scene.ts";

const json = (args, options) => JSON.parse(underhaven([...args, "--json"], options).stdout);

function begin(wishes) {
  const games = new Games(content, scratchFolder());
  return { games, session: games.start("game", { seed: "table", oneShot: true, ...wishes }) };
}

function verifies(games, session) {
  session.close();
  const replay = new Replay(games.recording("game"));
  replay.runTo(Infinity);
  return replay.divergence;
}

describe("own dice", () => {
  function attacking() {
    const s = scene({ party: ["fighter"] });
    const [orc] = s.fight({ orc: 1 });
    s.state.setup.ownDice = true;
    s.choose("fight");
    return [s, orc];
  }

  test("asks for a hero's attack and then its damage, and plays nothing until both are in", () => {
    const [s, orc] = attacking();
    expect(view(staged, s.state).roll).toMatchObject({
      dice: "1d20",
      purpose: expect.stringMatching(/^fighter attacks/),
    });
    s.choose("rolled 19");
    expect([view(staged, s.state).question, orc.hp]).toEqual([
      "fighter attacks AC 7: 19, hit. Roll 1d8: fighter's damage.",
      20,
    ]);
    s.choose("rolled 7");
    expect([orc.hp, s.state.asking]).toEqual([13, undefined]);
  });

  test.each(["rolled 0", "rolled 21"])("refuses %s on a d20, and goes on asking", (line) => {
    const [s] = attacking();
    expect(() => s.choose(line)).toThrow(/1d20 cannot come to/);
    expect(s.open).toEqual(["roll"]);
  });

  test("is saved in the middle of a roll, and replayed", () => {
    const { games, session } = begin({ ownDice: true });
    while (!session.view.roll) session.choose("auto");
    const { roll } = session.view;
    session.close();
    const resumed = games.resume("game");
    expect(resumed.view.roll).toEqual(roll);
    for (let steps = 0; steps < 60 && !resumed.view.outcome; steps++)
      resumed.choose(resumed.view.roll?.dice === "1d20" ? `rolled ${1 + (steps % 20)}` : "auto");
    expect(verifies(games, resumed)).toBeUndefined();
  });
});

describe("the referee", () => {
  test("is refused in an ordinary game, which can be forked into one that is marked", () => {
    const { games, session } = begin();
    expect(() => session.choose("undo")).toThrow(/--referee/);
    session.close();
    games.fork("game", "copy", undefined, true);
    expect(games.check("copy")[0].summary).toMatch(/\(refereed\)$/);
  });

  test("undoes steps one at a time, even after a resume", () => {
    const { games, session } = begin({ referee: true });
    const views = [0, 1, 2].map(() => {
      const before = structuredClone(session.view);
      session.choose("auto");
      return before;
    });
    session.close();
    const resumed = games.resume("game");
    for (const before of views.reverse()) {
      resumed.choose("undo");
      expect(resumed.view).toEqual(before);
    }
    expect(() => resumed.choose("undo")).toThrow(/no step/);
    expect(verifies(games, resumed)).toBeUndefined();
  });

  test("changes what is there, notes each in the journal, and replays", () => {
    const { games, session } = begin({ referee: true });
    const order = (words) => {
      session.choose(`referee ${words}`);
      return session.view;
    };
    expect(order("hp Pip 2").heroes[2].hp).toBe(2);
    expect(order("give Oda 3 rations").rations).toBe(15);
    expect(order("take Oda 1 ration").rations).toBe(14);
    expect(order("add statue").things.map(({ name }) => name)).toContain("statue");
    expect(order("remove statue").things.map(({ name }) => name)).not.toContain("statue");
    expect(order("row stress 3").light).toBe(18 * 60);
    expect(order("add 2 orcs").foes).toHaveLength(2);
    expect(order("add ogre").foes).toHaveLength(3);
    expect(order("remove ogre").foes).toHaveLength(2);
    expect(
      session
        .journal()
        .flatMap(({ lines }) => lines)
        .filter(({ type }) => type === "overruling"),
    ).toHaveLength(9);
    expect(() => order("hp Nobody 3")).toThrow(/Name someone here/);
    expect(verifies(games, session)).toBeUndefined();
  });

  test("rerolls the last step, or picks the row that it rolled", () => {
    const { session } = begin({ referee: true });
    session.choose("referee row swords/room 3");
    const totals = new Set();
    const stress = () =>
      session.latest.flatMap(({ rolls }) => rolls).find(({ table }) => table === "swords/stress").total;
    for (let again = 0; again < 6; again++) {
      session.choose("referee reroll");
      totals.add(stress());
    }
    expect(totals.size).toBeGreaterThan(1);
    session.choose("referee row stress 2");
    expect([stress(), session.view.rations, session.view.light]).toEqual([2, 0, 24 * 60]);
  });
});

describe("a fight's price", () => {
  const price = (monsters, ...flags) =>
    json(["fight", monsters, "--level", "3", "--seed", "1", "--times", "200", ...flags]);

  test("tells a kobold from two ogres, though both are won", () => {
    const [kobold, ogres] = [price("1 kobold"), price("2 ogres")];
    expect([kobold.verdict, kobold.fallRate, kobold.deathRate]).toEqual(["trivial", 0, 0]);
    expect(ogres.hpLost).toBeGreaterThan(5 * kobold.hpLost);
    expect([ogres.spellsSpent > 0, price("2 ogres", "--player", "passive").spellsSpent]).toEqual([true, 0]);
  });

  test("takes dice, mixed levels and a save's party as it stands, and finds a fair number", () => {
    const saves = scratchFolder();
    underhaven(["new", "hurt", "--referee", "--json"], { saves, input: "referee hp Brann 1\n" });
    const { heroes } = json(["fight", "2d4 goblins", "--from", "hurt", "--seed", "1", "--times", "200"], { saves });
    expect(heroes[0].name).toBe("Brann");
    const [weak, strong] = ["brann,pip", "brann@3,pip"].map(
      (party) => json(["fight", "gnolls", "--fair", "--party", party, "--seed", "1", "--times", "8"]).fair,
    );
    expect(strong).toBeGreaterThan(weak);
  });
});

describe("compare", () => {
  test("finds no difference where there is no change", () => {
    const { games, measures } = json(["compare", "--one-shot", "--games", "2", "--seed", "1", "--threads", "1"]);
    expect([games, measures[0].name]).toEqual([2, "won"]);
    for (const { before, after, interval } of measures) expect([after, interval]).toEqual([before, [0, 0]]);
  });

  test("finds that dying at 0 kills more", () => {
    const { measures } = json(["compare", "--fight", "6 orcs", "--games", "150", "--seed", "1", "--set", "death.at=0"]);
    expect(measures.find(({ name }) => name === "died").interval[0]).toBeGreaterThan(0);
  });

  test.each([
    [
      "won",
      0.05,
      (dice) =>
        [
          [1, 0],
          [0, 1],
          [0, 1],
        ][dice.pick(20)] ?? [1, 1],
    ],
    ["rooms", 1, (dice) => [dice.die(6), dice.die(6) + 1]],
  ])("its intervals for %s cover a known effect of %d about 95 times in 100", (name, effect, draw) => {
    const dice = openStream("coverage");
    const covered = Array.from({ length: 1000 }, () => {
      const [low, high] = compare(Array.from({ length: 100 }, () => draw(dice).map((value) => ({ [name]: value }))))
        .measures[0].interval;
      return low <= effect && effect <= high;
    });
    expect(covered.filter(Boolean).length / 1000).toBeCloseTo(0.95, 1.3);
  });
});

test.each(["1", "2", "3"])(
  "a prepared game with the seed %s is the level of the key, and can be played to an end",
  (seed) => {
    const setup = setupFrom(content, { seed, oneShot: true, prepared: true, rooms: 10 });
    const key = prepareLevel(content, setupFrom(content, { seed, oneShot: true }), { rooms: 10 });
    const { state } = newGame(content, setup);
    const rooms = ({ areas }) =>
      Object.values(areas)
        .filter(({ kind }) => kind !== "corridor")
        .map(({ name, squares }) => `${name} ${squares.length}`)
        .sort();
    expect(rooms(state.level)).toEqual(
      key.rooms.map(({ key: { name }, squares }) => `${name} ${squares.length}`).sort(),
    );
    expect([key.overview[0], view(content, state).quest.stage]).toEqual([
      expect.stringContaining(view(content, state).quest.title),
      "seeking",
    ]);
    const played = playThrough(content, setup, "auto").state;
    expect([played.outcome !== null, rooms(played.level)]).toEqual([true, rooms(state.level)]);
  },
);

test.each([
  ["Is there an orc here?", /^Yes\. You can see the orc/],
  ["Are there any trolls in this room?", /^No\. None is in sight/],
  ["Is thief dead?", /^No\. thief has 20 of 20/],
  ["Is there a trap here?", /behind the DM's screen/],
  ["Why are they here?", /^Think of this: \w+/],
  ["Is it raining in Haven?", /^(Yes|No)/],
])("in a game, the oracle answers %j", (question, expected) => {
  const s = scene();
  s.fight({ orc: 1 });
  expect(consult(content, view(staged, s.state), askOracle(openStream("oracle"), question)).text).toMatch(expected);
});

describe("tables at the table", () => {
  const labels = (...args) => json(["roll", ...args, "--seed", "1"]).results;

  test("a bonus moves the roll, and stops at the last row", () => {
    expect(new Set(labels("swords/stress", "--bonus", "7", "--times", "20").map(({ label }) => label))).toEqual(
      new Set(["Lose an item"]),
    );
  });

  test("with no repeats every row comes once, and one more is refused", () => {
    expect(
      labels("swords/stress", "--unique", "--times", "8")
        .map(({ total }) => total)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(underhaven(["roll", "swords/stress", "--unique", "--times", "9"]).stderr).toMatch(/only 8 rows/);
  });

  test("several are rolled in one call", () => {
    expect(labels("--table", "classic/b", "--table", "swords/stress").map(({ table }) => table)).toEqual([
      "classic/b",
      "swords/stress",
    ]);
  });
});

test("the journal can be searched, shortened and shown with its dice", () => {
  const saves = scratchFolder();
  underhaven(["new", "game", "--seed", "1", "--json"], { saves, input: "auto\n".repeat(25) });
  const told = (...flags) =>
    json(["journal", "game", ...flags], { saves }).parts.flatMap(({ passages }) => passages.map(({ text }) => text));
  expect(told("--short").length).toBeLessThan(told().length / 2);
  expect(told("--rolls").join()).toMatch(/1d20 = \d+/);
  expect(told("--search", "Haven").map((text) => /haven/i.test(text))).toContain(true);
  expect(told("--search", "zebra")).toEqual([]);
});

describe("homebrew by example", () => {
  function check(text) {
    const file = join(scratchFolder(), "pack.yaml");
    writeFileSync(file, text);
    return checkPacks([file], content);
  }

  test.each([
    ["tables", "swords/stress"],
    ["monsters", "classic/ghoul"],
    ["spells", "sleep"],
    ["items", "house/inkhorn"],
    ["talents", "house/cleave"],
    ["things", "statue"],
    ["plans", "the-rent"],
  ])("an entry of %s, %s, prints as a pack that reads back the same", (section, id) => {
    const { faults, content: combined } = check(entryAsPack(section, content[section][id]));
    const bare = ({ id: _id, source: _source, ...entry }) => entry;
    expect(faults).toEqual([]);
    expect(bare(combined[section][`mine/${id.replace(/.*\//, "")}`])).toEqual(bare(content[section][id]));
  });

  test("the manual's example has every section, and no fault", () => {
    const { faults, counts } = check(readFileSync("docs/every-section.yaml", "utf8"));
    expect([faults, Object.keys(counts).sort()]).toEqual([[], SECTIONS.toSorted()]);
  });

  test("a block in the wrong place is told where it belongs", () => {
    expect(check("replace:\n  extend: {}\n").faults[0].message).toMatch(/belongs at the top/);
  });

  test("a counted name that is no monster is warned of, with the nearest", () => {
    const file = join(scratchFolder(), "pack.yaml");
    writeFileSync(
      file,
      'tables:\n  - {id: mine/a, name: A, dice: 1d2, stocks: [1, 2], rows: [{on: 1, label: "1d4 gobblins"}, {on: 2, label: "2 orcs"}]}\n',
    );
    expect(json(["pack", "check", file]).warnings).toEqual([
      expect.stringMatching(/"1d4 gobblins" will only be read out.*"goblins"/),
    ]);
  });

  test("the schema's definitions have names, and OED's printed names find their monsters", () => {
    expect(readFileSync("dist/pack.schema.json", "utf8")).not.toContain("__schema");
    expect(json(["bestiary", "giant worker ant"])[0].id).toBe("oed/giant-worker-ant");
  });
});
