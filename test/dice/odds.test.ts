import fc from "fast-check";
import { expect, test } from "vitest";
import { mean } from "../../src/dice/odds.ts";
import { chanceBetween } from "../support/dice.ts";

test.each([
  ["2d6", 7, 7, 6 / 36],
  ["1d8+1d12", 18, 20, 6 / 96],
  ["1d4-1", 0, 0, 1 / 4],
  ["d66", 11, 16, 1 / 6],
  ["d66", 17, 20, 0],
  ["1d6*2", 3, 4, 1 / 6],
])("the chance that %s shows %i to %i is exact", (notation, from, to, chance) => {
  expect(chanceBetween(notation, from, to)).toBeCloseTo(chance, 12);
});

test("any plain roll has odds that add up to one, and the expected mean", () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(upTo(5), upTo(20), upTo(9), (count, sides, bonus) => {
      const notation = `${count}d${sides}+${bonus}`;
      expect(chanceBetween(notation, count + bonus, count * sides + bonus)).toBeCloseTo(1, 9);
      expect(mean(notation)).toBeCloseTo((count * (sides + 1)) / 2 + bonus, 9);
    }),
    { seed: 1 },
  );
});
