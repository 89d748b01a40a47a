import { expect, test } from "vitest";
import { InputError } from "../../src/dice/input-error.ts";
import { DICE_LIMITS, parseDice } from "../../src/dice/notation.ts";
import { rollFormula } from "../../src/dice/stream.ts";
import { inOrder } from "../support/dice.ts";

test.each([
  ["2d4+3", [2, 4], 9],
  ["d20", [17], 17],
  ["d%", [100], 100],
  ["d66", [4, 6], 46],
  ["1d66", [66], 66],
  ["(1d4+1) x 3", [2], 9],
  ["1+2*1D6", [5], 11],
  ["1d8 + 1d12", [8, 12], 20],
  ["1d4−2", [1], -1],
  ["10-2-3", [], 5],
  ["-1d4", [3], -3],
])("%s on %j comes to %i", (notation, faces, total) => {
  const dice = inOrder(...faces);
  expect(rollFormula(dice, parseDice(notation))).toBe(total);
  expect(dice.left).toEqual([]);
});

test.each([
  "",
  "d",
  "2d",
  "0d6",
  "1d0",
  "1d6+",
  "(1d6",
  "1d6)",
  "1.5d6",
  "goblin",
  `${DICE_LIMITS.dice + 1}d6`,
  `1d${DICE_LIMITS.number + 1}`,
])("%j is refused", (notation) => {
  expect(() => parseDice(notation)).toThrow(InputError);
});

test("overlong notation is refused", () => {
  expect(() => parseDice(`${"1+".repeat(DICE_LIMITS.length)}1`)).toThrow(InputError);
});

test("an error points at the part that could not be read", () => {
  expect(() => parseDice("2d6+fish")).toThrow('"fish"');
});
