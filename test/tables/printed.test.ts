import { expect, test } from "vitest";
import { content } from "../support/content.ts";

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const D66 = upTo(6).flatMap((tens) => upTo(6).map((units) => tens * 10 + units));
const LOWEST = { "1d8+1d12": 2, d66: 11 };

/** Dice, number of rows, and the top of each row's range. Without the last, every face has its own row. */
const PRINTED = {
  "classic/a": ["1d4", 4],
  "classic/b": ["1d20", 7, "4 6 8 13 17 19 20"],
  "classic/c": ["1d20", 3, "6 12 20"],
  "classic/d": ["1d20", 5, "6 10 16 18 20"],
  "classic/e": ["1d20", 4, "8 16 18 20"],
  "classic/f": ["1d20", 4, "3 6 9 20"],
  "classic/g": ["1d20", 4, "5 10 15 20"],
  "classic/h": ["1d20", 10, "2 4 6 8 10 12 14 16 18 20"],
  "classic/i": ["1d20", 4, "8 13 16 20"],
  "classic/j1": ["1d20", 3, "10 15 20"],
  "classic/j2": ["1d20", 3, "10 15 20"],
  "classic/k": ["1d20", 7, "3 6 10 12 14 16 20"],
  "classic/l": ["1d20", 10, "5 7 9 12 14 16 17 18 19 20"],
  "classic/pool": ["1d6", 5, "2 3 4 5 6"],
  "classic/m": ["1d8+1d12", 12, "3 4 5 7 9 11 12 13 15 17 19 20"],
  "classic/n": ["1d8+1d12", 12, "2 4 5 7 8 10 12 13 14 15 16 17"],
  "classic/o": ["1d20", 6, "4 6 13 16 19 20"],
  "classic/p": ["1d20", 3, "7 17 20"],
  "classic/q": ["1d20", 4, "10 14 18 20"],
  "classic/r": ["1d20", 9, "2 4 6 9 11 13 15 18 20"],
  "classic/s": ["1d20", 8, "5 8 10 11 15 17 19 20"],
  "classic/t": ["1d20", 6, "3 7 13 16 19 20"],
  "classic/u": ["1d20", 6, "6 10 12 16 19 20"],
  "classic/v": ["1d20", 6, "4 8 10 16 19 20"],
  "classic/w": ["1d20", 6, "3 6 10 13 17 20"],
  "classic/x": ["1d20", 12, "1 2 3 5 7 9 11 13 14 16 18 20"],
  "classic/y": ["1d20", 4, "1 11 17 20"],
  "classic/z": ["1d6", 6],
  "swords/room": ["1d20", 20],
  "swords/exits": ["1d6", 6],
  "swords/exit-type": ["1d8", 2, "2 8"],
  "swords/thing": ["1d20", 20],
  "swords/furniture": ["1d12", 12],
  "swords/captive": ["1d12", 12],
  "swords/special": ["1d6", 2, "3 6"],
  "swords/puzzle": ["1d12", 8, "1 2 3 4 5 6 7 12"],
  "swords/chest": ["1d8", 5, "2 3 4 5 8"],
  "swords/creature-type": ["1d20", 20],
  "swords/treasure": ["1d8", 8],
  "swords/door": ["1d20", 16, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 20"],
  "swords/passage": ["1d20", 20],
  "swords/debris": ["1d20", 20],
  "swords/stress": ["1d8", 8],
  "swords/trap": ["1d29", 29],
  "swords/magical-trap": ["1d10", 10],
  "swords/pit": ["1d12", 12],
  "swords/relic": ["1d12", 12],
  "swords/length": ["1d6", 3, "2 4 6"],
  "swords/width": ["1d8", 5, "1 2 6 7 8"],
  "swords/shaft-direction": ["1d6", 3, "2 4 6"],
  "swords/shaft-end": ["1d6", 2, "3 6"],
  "swords/room-size": ["1d6", 3, "2 4 6"],
  "swords/room-shape": ["1d6", 3, "2 4 6"],
  "swords/irregular-shape": ["1d12", 7, "2 4 6 8 9 10 12"],
  "swords/unusual-shape": ["1d12", 10, "1 2 3 4 6 7 8 9 10 12"],
  "swords/basic": ["1d100", 100],
  "swords/trigger": ["1d6", 6],
  "swords/castle": ["1d40", 40],
  "swords/temple": ["1d20", 20],
  "swords/tower": ["1d20", 20],
  "d66/rooms": ["d66", 36, D66.join(" ")],
  "d66/doors": ["1d10", 5, "3 6 8 9 10"],
  "d66/extra": ["1d6", 4, "3 4 5 6"],
  "d66/pit": ["1d6", 6],
  "d66/stairs": ["1d6", 2, "3 6"],
  "d66/study": ["1d6", 6],
  "d66/bodies": ["1d6", 5, "2 3 4 5 6"],
  "d66/mushrooms": ["1d6", 4, "1 2 3 6"],
  "d66/cupboard": ["1d8", 8],
  "d66/cell": ["1d6", 3, "2 4 6"],
  "d66/temple": ["1d6", 6],
};

const tables = Object.values(content.tables).filter(({ source }) => ["classic", "swords", "d66"].includes(source));

test("the three sources hold 71 tables and 722 rows", () => {
  expect(tables.map(({ id }) => id).sort()).toEqual(Object.keys(PRINTED).sort());
  expect(tables).toHaveLength(71);
  expect(tables.flatMap(({ rows }) => rows)).toHaveLength(722);
});

test.each(Object.entries(PRINTED))("%s has its printed dice and ranges", (id, [dice, count, bounds]) => {
  const table = content.tables[id];
  const tops = bounds?.split(" ").map(Number) ?? upTo(count);
  const bottomOf = (index) => (index === 0 ? (LOWEST[dice] ?? 1) : dice === "d66" ? tops[index] : tops[index - 1] + 1);
  expect(table.dice).toBe(dice);
  expect(table.rows).toHaveLength(count);
  expect(table.rows.map(({ from, to }) => [from, to])).toEqual(tops.map((top, index) => [bottomOf(index), top]));
});

test("only Classic's N has a gap, and a ruling covers it", () => {
  expect(tables.filter(({ gaps }) => gaps).map(({ id, gaps }) => [id, gaps])).toEqual([["classic/n", [[18, 20]]]]);
  expect(content.rulings).toHaveProperty([content.tables["classic/n"].ruling]);
});

test("a 1 on Swords' width, printed on two rows, is ruled to be the narrowest", () => {
  const { rows, ruling } = content.tables["swords/width"];
  expect(rows.filter(({ from }) => from === 1).map(({ effects }) => effects[0].width)).toEqual(["1d4"]);
  expect(content.rulings).toHaveProperty([ruling]);
});
