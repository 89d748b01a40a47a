import { describe, expect, test } from "vitest";
import { findRow, findTable } from "../../src/content/table-names.ts";
import { openStream } from "../../src/dice/stream.ts";
import { ChainRoller, chainLines } from "../../src/lab/chain.ts";
import { tableOddsLines } from "../../src/lab/odds.ts";
import { rowOdds, tableMeant } from "../../src/lab/tables.ts";
import { content, setupOf } from "../support/content.ts";
import { inOrder } from "../support/dice.ts";

const tables = Object.values(content.tables);
const rolled = (id, dice) => new ChainRoller(content, setupOf(), dice).roll(content.tables[id]);

describe("a table's chain", () => {
  test("has each roll under the one that called for it", () => {
    const dice = inOrder(4, 4, 16, 4);
    expect(chainLines(content.tables["classic/k"], rolled("classic/k", dice))).toEqual([
      "1d20 = 4: Trick or trap",
      "  1d20 = 4  Tricks and traps: Secret door",
      "    1d20 = 16  Secret doors: No secret door (rolled again)",
      "    1d20 = 4  Secret doors: Secret door on the right",
    ]);
    expect(dice.left).toEqual([]);
  });

  test("rolls a gap again, and goes on to count the monsters", () => {
    const { total, label, rolls } = rolled("classic/n", inOrder(8, 12, 1, 1, 3, 1, 1));
    expect({ total, label }).toEqual({ total: 2, label: "1d4 carrion crawlers" });
    expect(rolls.slice(0, 3)).toMatchObject([
      { total: 20, label: "No row (rolled again)", nesting: 0 },
      { total: 2, table: "classic/n", nesting: 0 },
      { dice: "1d4", total: 3, nesting: 1 },
    ]);
  });

  test("ends on every table, with the row for its total and nothing kept secret", () => {
    const roller = new ChainRoller(content, setupOf(), openStream("chains", "roller"));
    for (const table of tables) {
      for (let time = 0; time < 30; time++) {
        const { total, label, rolls } = roller.roll(table);
        expect(label).toBe(table.rows.find(({ from, to }) => from <= total && total <= to).label);
        expect(rolls.filter((roll) => "secret" in roll)).toEqual([]);
      }
    }
  });
});

describe("a table's odds", () => {
  test("share a gap's chance among the rows", () => {
    // Of the 96 ways that 1d8+1d12 falls, 6 come to 18 or more.
    const ways = rowOdds(content.tables["classic/n"]).map(({ probability }) => probability * 90);
    expect(ways).toEqual([1, 5, 4, 11, 7, 16, 16, 8, 7, 6, 5, 4].map((count) => expect.closeTo(count, 9)));
  });

  test("read d66 as digits", () => {
    for (const { probability } of rowOdds(content.tables["d66/rooms"])) expect(probability).toBeCloseTo(1 / 36, 12);
  });

  test("have one outcome a row and come to one, on every table", () => {
    for (const table of tables) {
      const odds = rowOdds(table);
      expect(odds).toHaveLength(table.rows.length);
      expect(odds.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
    }
  });

  test("are charted with each range apart from a label that begins with a number", () => {
    expect(tableOddsLines(content.tables["classic/n"], 79, true)).toContainEqual(
      expect.stringMatching(/^16: 1 ogre +5\.56% +#+$/),
    );
  });
});

describe("naming", () => {
  test("every table goes by its id, and none is taken for dice", () => {
    for (const table of tables) expect(tableMeant(content, table.id)).toBe(table);
    for (const dice of ["d66", "D20+D6", "d%", "d66/2"]) expect(tableMeant(content, dice)).toBeUndefined();
    expect(findTable(content, "basic DUNGEON").id).toBe("swords/basic");
  });

  test("a row is a table and a roll on it", () => {
    expect(findRow(content, "Basic Dungeon 69").row.label).toBe("Teleporter");
    expect(findRow(content, "Basic Dungeon 00").row.to).toBe(100);
    expect(() => findRow(content, "Basic Dungeon")).toThrow(/a table and a roll/);
    expect(() => findRow(content, "classic/n 19")).toThrow(/no row for 19.*2 to 17/);
  });
});
