import { expect, test } from "vitest";
import { content } from "../support/scene.ts";

test.each([
  ["classic/a", "1d4", "1 2 3 4"],
  ["classic/b", "1d20", "1-4 5-6 7-8 9-13 14-17 18-19 20"],
  ["classic/c", "1d20", "1-6 7-12 13-20"],
  ["classic/d", "1d20", "1-6 7-10 11-16 17-18 19-20"],
  ["classic/e", "1d20", "1-8 9-16 17-18 19-20"],
  ["classic/f", "1d20", "1-3 4-6 7-9 10-20"],
  ["classic/g", "1d20", "1-5 6-10 11-15 16-20"],
  ["classic/h", "1d20", "1-2 3-4 5-6 7-8 9-10 11-12 13-14 15-16 17-18 19-20"],
  ["classic/i", "1d20", "1-8 9-13 14-16 17-20"],
  ["classic/j1", "1d20", "1-10 11-15 16-20"],
  ["classic/j2", "1d20", "1-10 11-15 16-20"],
  ["classic/k", "1d20", "1-3 4-6 7-10 11-12 13-14 15-16 17-20"],
  ["classic/l", "1d20", "1-5 6-7 8-9 10-12 13-14 15-16 17 18 19 20"],
  ["classic/pool", "1d6", "1-2 3 4 5 6"],
  ["classic/m", "1d8+1d12", "2-3 4 5 6-7 8-9 10-11 12 13 14-15 16-17 18-19 20"],
  ["classic/n", "1d8+1d12", "2 3-4 5 6-7 8 9-10 11-12 13 14 15 16 17"],
  ["classic/o", "1d20", "1-4 5-6 7-13 14-16 17-19 20"],
  ["classic/p", "1d20", "1-7 8-17 18-20"],
  ["classic/q", "1d20", "1-10 11-14 15-18 19-20"],
  ["classic/r", "1d20", "1-2 3-4 5-6 7-9 10-11 12-13 14-15 16-18 19-20"],
  ["classic/t", "1d20", "1-3 4-7 8-13 14-16 17-19 20"],
  ["swords/door", "1d20", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16-20"],
  ["swords/stress", "1d8", "1 2 3 4 5 6 7 8"],
])("%s rolls %s over its printed ranges", (id, dice, ranges) => {
  const table = content.tables[id];
  expect(table.dice).toBe(dice);
  expect(table.rows.map(({ from, to }) => (from === to ? from : `${from}-${to}`)).join(" ")).toBe(ranges);
});

const gist = ({ value, effects: [first] }) =>
  value ?? first.size?.join("x") ?? first.item ?? `${first.count} ${first.monster.replace("classic/", "")}`;

test.each([
  ["classic/h", "1x1, 2x2, 3x3, 4x4, 1x2, 2x3, 2x4, 3x4, 1x3, 3x5"],
  [
    "classic/m",
    "1d6+1 giant-bat, 1d6+1 xvarg, 1d4 gnoll, 2d4 giant-rat, 1d4+1 goblin, 1d4+1 kobold, 1d4 myconid, 1d6 skeleton, 1d6 orc, 1 gelatinous-cube, 1d4-1 giant-spider, 1d4 worg",
  ],
  [
    "classic/n",
    "1d4 carrion-crawler, 1 deadly-pudding, 1d4 giant-spider, 1d4 giant-snake, 1d4-1 ettercap, 2d4 stirge, 1d6+2 bugbear, 1d4 ghoul, 1d4+2 hobgoblin, 1d4 lizardman, 1 ogre, 1 troll",
  ],
  ["classic/p", "10, 100, 500"],
  ["classic/q", "shield, leather, chain, plate"],
  ["classic/r", "arrow, battle-axe, bow, dagger, mace, staff, spear, short-sword, long-sword"],
  [
    "classic/t",
    "potion-of-fire-resistance, potion-of-strength, potion-of-healing, potion-of-invisibility, potion-of-speed, potion-of-poison",
  ],
])("%s gives its printed results", (id, results) => {
  expect(content.tables[id].rows.map(gist).join(", ")).toBe(results);
});
