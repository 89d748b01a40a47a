import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { STEPS } from "../../src/export/level/floor-plan.ts";
import { keysOf, placesOf } from "../../src/export/level/keyed-level.ts";
import { LEVEL_WRITERS } from "../../src/export/level/writers.ts";
import { prepareLevel } from "../../src/lab/prepare/prepare-level.ts";
import { content, setupOf } from "../support/content.ts";

const anyLevel = fc.record({
  seed: fc.nat().map(String),
  style: fc.constantFrom(...Object.keys(content.styles)),
  theme: fc.constantFrom(undefined, ...Object.keys(content.themes)),
  rules: fc.constantFrom("classic", "oed"),
  asPrinted: fc.boolean(),
  rooms: fc.integer({ min: 1, max: 40 }),
  depth: fc.integer({ min: 1, max: 12 }),
});

/** Every property is tried on the same levels, so each is built once. */
const prepared = new Map();

function levelFor(asked) {
  const key = JSON.stringify(asked);
  if (!prepared.has(key)) prepared.set(key, prepareLevel(content, setupOf(asked), asked));
  return prepared.get(key);
}

const forAnyLevel = (check, numRuns = 60) =>
  fc.assert(
    fc.property(anyLevel, (asked) => void check(levelFor(asked), asked)),
    { seed: 1, numRuns },
  );

/** The squares that can be walked to from the entrance, through the doorways that `opens` allows. */
function walk(level, opens) {
  const open = new Set([...placesOf(level).flatMap(({ squares }) => squares)].map(String));
  const doorways = new Map(level.doorways.map((doorway) => [String(doorway.at), doorway]));
  const reached = new Map([[String(level.rooms[0].squares[0]), level.rooms[0].squares[0]]]);
  for (const [x, y] of reached.values()) {
    for (const [heading, [dx, dy]] of Object.entries(STEPS)) {
      const next = [x + dx, y + dy];
      const doorway = doorways.get(String(next));
      if (doorway ? opens(doorway, heading) : open.has(String(next))) reached.set(String(next), next);
    }
  }
  return reached;
}

/** A level whose rooms all come from one row. */
function levelOf(effects, { tables = {}, rooms = 3, depth = 1 } = {}) {
  const room = [{ do: "shape", size: [3, 3] }];
  const slots = { ...content.styles.mixed.slots, start: room, room: [...room, ...effects] };
  const styles = { mixed: { ...content.styles.mixed, slots } };
  return prepareLevel({ ...content, styles, tables: { ...content.tables, ...tables } }, setupOf(), { rooms, depth });
}

describe("a prepared level", { timeout: 120_000 }, () => {
  it("has the rooms asked for, numbered from its entrance", () => {
    forAnyLevel((level, { rooms }) => {
      expect(level.rooms.map(({ key }) => key.label)).toEqual(Array.from({ length: rooms }, (_, n) => `${n + 1}`));
      expect(level.rooms[0].marks.map(({ kind }) => kind)).toContain("up");
    });
  });

  it("uses no square twice, and keeps inside its border", () => {
    forAnyLevel((level) => {
      const squares = [...placesOf(level).flatMap((place) => place.squares), ...level.doorways.map(({ at }) => at)];
      expect(new Set(squares.map(String)).size).toBe(squares.length);
      expect(squares.filter(([x, y]) => x < 1 || y < 1 || x > level.width - 2 || y > level.height - 2)).toEqual([]);
    });
  });

  it("can all be reached, and has a way down that needs no search or magic", () => {
    forAnyLevel((level) => {
      const reached = walk(level, ({ state, direction }, heading) => state !== "barred" || heading !== direction);
      expect(placesOf(level).flatMap(({ squares }) => squares.filter((at) => !reached.has(String(at))))).toEqual([]);
      const plain = walk(level, ({ secret, state }) => !secret && state !== "sealed" && state !== "barred");
      const stairs = level.rooms.flatMap(({ marks }) => marks.filter(({ kind }) => kind === "down"));
      expect(stairs.some(({ at }) => plain.has(String(at)))).toBe(true);
    });
  });

  it("has floor behind every exit but the false doors in its key", () => {
    forAnyLevel((level) => {
      const floor = new Set(placesOf(level).flatMap(({ squares }) => squares.map(String)));
      const blind = level.doorways.filter(
        ({ at: [x, y], direction }) => !floor.has(String([x + STEPS[direction][0], y + STEPS[direction][1]])),
      );
      const exits = keysOf(level).flatMap((key) => key.exits);
      expect(blind.filter(({ kind, secret }) => kind !== "door" || secret)).toEqual([]);
      expect(exits.filter(({ into }) => into === "nothing")).toHaveLength(blind.length);
      expect(keysOf(level).map(({ label }) => label)).toEqual(expect.arrayContaining(exits.flatMap(({ to }) => to)));
    });
  });

  it("has a stat block for every monster, and no gaps in its words", () => {
    forAnyLevel((level) => {
      const met = keysOf(level).flatMap(({ monsters }) => monsters.map(({ id }) => id));
      expect(level.statBlocks.map(({ id }) => id)).toEqual(expect.arrayContaining(met));
      expect(JSON.stringify(level)).not.toMatch(/undefined|NaN|\[object|\{\w+\}/);
    });
  });

  it("is the same for the same seed, and differs for another", () => {
    forAnyLevel((level, asked) => expect(prepareLevel(content, setupOf(asked), asked)).toEqual(level), 10);
    expect(prepareLevel(content, setupOf({ seed: "a" })).rooms).not.toEqual(
      prepareLevel(content, setupOf({ seed: "b" })).rooms,
    );
  });

  it.each([{ rooms: 0 }, { rooms: 10_001 }, { rooms: 2.5 }, { depth: 0 }])("refuses %o", (size) => {
    expect(() => prepareLevel(content, setupOf(), size)).toThrow(/whole number from 1 to/);
  });

  it("refuses a style that has no rooms", () => {
    const slots = { ...content.styles.mixed.slots, start: [{ do: "shape" }], room: [{ do: "corridor", length: 2 }] };
    const styles = { mixed: { ...content.styles.mixed, slots } };
    expect(() => prepareLevel({ ...content, styles }, setupOf())).toThrow(/never lead to a room/);
  });
});

describe("the key", () => {
  const hurt = { do: "damage", dice: "1d6" };
  const stocked = (level) => level.rooms[1].key;

  it.each([
    [{ ...hurt, tags: ["fire"], resist: "save", bonus: -2, half: true }, "1d6 fire damage (save at -2 halves)"],
    [
      { do: "condition", id: "asleep", rounds: "2d4", resist: "con" },
      "asleep for 2d4 rounds (Constitution check avoids)",
    ],
    [
      { do: "test", ability: "dex", modifier: 3, each: true, fail: [hurt] },
      "Dexterity check at +3\n- fail: 1d6 damage",
    ],
    [
      { do: "target", who: "all", effects: [{ do: "chance", odds: [2, 6], effects: [hurt] }] },
      "for everyone: a chance of 2 in 6\n- if so: 1d6 damage",
    ],
    [{ do: "tell", text: "A {bell} rings." }, "A {bell} rings."],
    [{ do: "slay" }, "dropped to 0 hit points"],
  ])("words %j", (effect, words) => {
    expect(stocked(levelOf([effect])).onEntry).toBe(words);
  });

  it("lists each outcome under its roll, and later steps on lines of their own", () => {
    const fail = [{ do: "chance", odds: [1, 6], effects: [hurt] }];
    const level = levelOf([
      {
        do: "test",
        ability: "dex",
        each: true,
        pass: [
          { do: "target", who: "all", effects: [hurt] },
          { do: "xp", amount: 5 },
        ],
        fail,
      },
      { do: "time", minutes: 10 },
    ]);
    const list = [
      "- Pass: for everyone: 1d6 damage.",
      "  - Then: 5 XP.",
      "- Fail: a chance of 1 in 6.",
      "  - If so: 1d6 damage.",
      "- Then: takes 10 min.",
    ];
    expect(LEVEL_WRITERS.md(level)).toContain(["**On entry.** Dexterity check.", "", ...list].join("\n"));
    expect(LEVEL_WRITERS.text(level)).toContain(["On entry: Dexterity check.", ...list].join("\n    "));
    expect(LEVEL_WRITERS.html(level)).toContain(
      "<li>Fail: a chance of 1 in 6.<ul><li>If so: 1d6 damage.</li></ul></li>",
    );
  });

  it("never has brackets within brackets", () => {
    forAnyLevel((level) => expect(LEVEL_WRITERS.md({ ...level, statBlocks: [] })).not.toMatch(/\([^()\n]*\(/));
  });

  it("gives a trap's trigger, and its damage at this depth", () => {
    const trap = { do: "trap", id: "darts", name: "darts", deadly: true, effects: [{ ...hurt, byDepth: true }] };
    const level = levelOf([trap, { do: "trigger", by: "tripwire" }], { depth: 5, rooms: 9 });
    expect(keysOf(level).flatMap(({ traps }) => traps)).toContainEqual({
      name: "darts",
      trigger: "set off by a tripwire",
      effect: "3d6 damage, doubled",
    });
  });

  it("gives a puzzle its answer", () => {
    const [puzzle] = stocked(levelOf([{ do: "puzzle", kind: "riddle", pass: [], fail: [hurt] }])).puzzles;
    const riddle = Object.values(content.riddles).find(({ question }) => question === puzzle.question);
    expect(puzzle).toMatchObject({ answer: riddle.answer, wrong: "1d6 damage" });
  });

  it("has a stat block for a monster that only an option brings", () => {
    const options = [
      { id: "ring", label: "Ring it", effects: [{ do: "encounter", monster: "oed/troll", count: "1" }] },
    ];
    const level = levelOf([{ do: "feature", id: "gong", name: "Gong", glyph: "o", options }]);
    expect(stocked(level).features[0].options[0].effect).toMatch(/^one troll \(hp \d+\)$/);
    expect(level.statBlocks.map(({ id }) => id)).toContain("oed/troll");
  });

  it("comes to an end on a table whose every branch leads back to it", () => {
    const again = [hurt, { do: "roll", table: "loop" }];
    const effects = [{ do: "test", ability: "wis", pass: again, fail: again }];
    const tables = {
      loop: { id: "loop", name: "Loop", dice: "1", rows: [{ from: 1, to: 1, label: "Again", effects }] },
    };
    expect(stocked(levelOf(effects, { tables })).onEntry.length).toBeLessThan(10_000);
  });
});
