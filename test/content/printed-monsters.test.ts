import { expect, test } from "vitest";
import { content } from "../support/scene.ts";

// AC, level, THAC0, save, move, attitude, XP, and the damage of each way of attacking.
test.each([
  ["giant-bat", 8, "1/2", 20, 19, 3, "neutral", 35, "1d4-2"],
  ["bugbear", 5, "3+1", 17, 16, 9, "hostile", 120, "1d8+2"],
  ["carrion-crawler", 7, "3+1", 17, 16, 9, "neutral", 420, "0/0/0/0"],
  ["ettercap", 6, "5", 15, 14, 12, "hostile", 500, "1d4-1/1d4-1/1d8"],
  ["gelatinous-cube", 8, "4", 17, 16, 6, "neutral", 650, "0"],
  ["ghoul", 6, "2", 19, 17, 9, "hostile", 175, "1d4-1/1d4-1/1d6"],
  ["gnoll", 5, "2", 19, 17, 9, "hostile", 35, "1d8 1d8"],
  ["goblin", 7, "1-1", 20, 19, 6, "hostile", 15, "1d6"],
  ["hobgoblin", 5, "1+1", 19, 17, 9, "hostile", 35, "1d8 1d10"],
  ["kobold", 7, "1/2", 20, 19, 6, "hostile", 7, "1d6"],
  ["lizardman", 5, "2+1", 19, 17, 6, "hostile", 65, "1/1/1d6 1d10 1d6+1"],
  ["myconid", 10, "2", 19, 17, 9, "neutral", 120, "2d4"],
  ["ogre", 5, "4+1", 17, 16, 9, "hostile", 270, "1d10 1d8+2"],
  ["orc", 7, "1", 19, 17, 9, "hostile", 15, "1d6 1d8 1d6"],
  ["deadly-pudding", 6, "6", 15, 14, 6, "neutral", 975, "2d8"],
  ["giant-rat", 7, "1+1", 20, 19, 12, "neutral", 65, "1d4"],
  ["skeleton", 7, "1", 19, 17, 12, "neutral", 65, "1d6"],
  ["giant-snake", 6, "3+2", 17, 16, 9, "neutral", 175, "0 1"],
  ["giant-spider", 8, "1+3", 19, 17, 6, "hostile", 175, "1d4"],
  ["stirge", 8, "1+1", 17, 17, 3, "hostile", 175, "1d4-1"],
  ["troll", 4, "6+6", 13, 14, 12, "hostile", 1400, "1d4+4/1d4+4/1d8+4"],
  ["worg", 6, "3+3", 17, 17, 18, "neutral", 120, "2d4"],
  ["xvarg", 7, "1-1", 20, 17, 3, "hostile", 15, "1d4+1"],
  ["red-dragon", 0, "9", 11, 13, 9, "hostile", 5000, "1d8+1/1d8+1/2d8+1"],
  ["cyclops", 3, "5", 15, 14, 12, "hostile", 270, "1d6+4"],
  ["ettin", 3, "10", 10, 12, 12, "hostile", 3000, "2d8/3d6 1d10/2d6"],
  ["minotaur", 6, "6+3", 13, 13, 12, "hostile", 1400, "1d10+2 2d4/1d4"],
  ["owlbear", 5, "5+2", 15, 14, 12, "hostile", 420, "1d6/1d6/2d6"],
  ["piercer", 3, "1", 19, 17, 1, "neutral", 35, "1d6"],
  ["unicorn", 2, "4+4", 15, 14, 24, "friendly", 0, "1d6/1d6/1d12"],
])("the %s has its printed numbers", (id, ac, hitDice, thac0, save, move, attitude, xp, attacks) => {
  const kind = content.monsters[`classic/${id}`];
  expect(kind).toMatchObject({ ac, hitDice, thac0, save, move, attitude, xp });
  expect(kind.routines.map(({ strikes }) => strikes.map(({ damage }) => damage ?? 0).join("/")).join(" ")).toBe(
    attacks,
  );
});

test.each([
  ["giant-bat", { fly: 18 }],
  ["stirge", { fly: 18 }],
  ["red-dragon", { fly: 27 }],
  ["lizardman", { swim: 12 }],
  ["giant-rat", { swim: 6 }],
])("the %s moves at %j", (id, speed) => {
  expect(content.monsters[`classic/${id}`]).toMatchObject(speed);
});
