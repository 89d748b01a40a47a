import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/base/input-error.ts";
import { DICE_LIMITS, parseDice, readingOf } from "../../src/dice/notation.ts";
import { openStream, rollFormula } from "../../src/dice/stream.ts";
import { inOrder } from "../support/dice.ts";
import { smallNotation } from "./notations.ts";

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
  ["d00", [100], 100],
  ["d100", [1], 1],
  ["d666", [1, 2, 6], 126],
  ["2d66", [66, 7], 73],
  ["D20+D6", [20, 6], 26],
  ["9+2d6", [1, 2], 12],
  ["1d20+-5", [12], 7],
  ["1d20−2", [12], 10],
  ["1d20–2", [12], 10],
  ["1d20—2", [12], 10],
  ["1d10x10", [7], 70],
  ["d6x6", [2], 12],
  ["2d6 × 10", [3, 4], 70],
  ["4d6kh3", [3, 1, 6, 5], 14],
  ["4d6k3", [3, 1, 6, 5], 14],
  ["4d6kl", [3, 1, 6, 5], 1],
  ["4d6dl", [3, 1, 6, 5], 14],
  ["4d6dl1", [3, 1, 6, 5], 14],
  ["4d6dh2", [3, 1, 6, 5], 4],
  ["3d6!", [6, 6, 1, 2, 3], 18],
  ["1d6/2", [5], 2],
  ["(1d6-4)/2", [1], -2],
  ["0*-1", [], 0],
  ["3dF", [1, 2, 1], -2],
  ["2d6ro1", [1, 1, 4], 5],
  ["1d6r<3", [2, 1], 3],
  ["3d10>=7", [7, 6, 10], 2],
  ["2d6min3max5", [1, 6], 8],
  ["(1d4)d6", [2, 6, 5], 11],
  ["4d6 - H", [3, 1, 6, 5], 9],
  ["4 d 6 kh 3 + 1 000", [3, 1, 6, 5], 1014],
])("%s on %j comes to %i", (notation, faces, total) => {
  const dice = inOrder(...faces);
  expect(rollFormula(dice, parseDice(notation))).toBe(total);
  expect(dice.left).toEqual([]);
});

test.each([
  "",
  "d",
  "2d",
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

test.each([
  ["4d6zz", "zz", /kh, kl/],
  ["4d6kh3kl1", "kl1", /one of/],
  ["4d6kh5", "kh5", /more dice than the 4/],
  ["4d6dl4", "dl4", /leaves no dice/],
  ["4d6k0", "k0", /at least one/],
  ["8d6 d4", "d4", /expected/],
  ["3d6!>4", ">4", /exploding dice/],
  ["2d6>=7", ">=7", /at least N/],
  ["1d20+5>=15", ">=15", /at least N/],
  ["1d6r<7", "r<7", /for ever/],
  ["4dF!", "!", /Fate dice/],
  ["(1d4-2)d6", "(1d4-2)d6", /below zero/],
  ["(1d4)d6kh2", "kh2", /more dice than the 1/],
  ["d66!", "!", /ordinary dice/],
  ["d1!", "!", /for ever/],
  ["1+999999999d6", "999999999d6", /at most 10000 dice/],
  ["6/(1d4-1)", "/(1d4-1)", /zero/],
  ["d1000000*d1000000*d1000000", "*d1000000", /totals go up to/],
  ["2d6)", ")", /never opened/],
])("%s is refused at %s", (notation, bad, reason) => {
  const pointer = [notation, "^".padStart(notation.length - bad.length + 1)];
  expect(() => parseDice(notation)).toThrow(`at "${bad}"`);
  expect(() => parseDice(notation)).toThrow(reason);
  expect(() => parseDice(notation)).toThrow(expect.objectContaining({ pointer }));
});

test("very deep brackets are refused", () => {
  expect(() => parseDice(`${"(".repeat(50_000)}1${")".repeat(50_000)}`)).toThrow(InputError);
});

test("a die stops exploding at the cap", () => {
  expect(rollFormula({ die: () => 6 }, parseDice("d6!"))).toBe(6 * (DICE_LIMITS.explosions + 1));
});

test.each([
  ["2D6x10", "2d6 × 10"],
  ["d%", "1d100"],
  ["d00", "1d100"],
  ["d66", "d66"],
  ["1d66", "1d66"],
  ["2 d6", "2d6"],
  ["4D6 K3", "4d6kh3"],
  ["4d6d1", "4d6dl1"],
  ["3d6!dh", "3d6!dh1"],
  ["d20−2", "1d20 - 2"],
  ["((d4)+1)*(3)÷2", "(1d4 + 1) × 3 / 2"],
  ["9-(d4-1)", "9 - (1d4 - 1)"],
])("%s is read as %s", (notation, reading) => {
  expect(readingOf(parseDice(notation))).toBe(reading);
});

test("a reading means the same as what was typed, in ASCII too", () => {
  fc.assert(
    fc.property(smallNotation, fc.boolean(), (notation, ascii) => {
      expect(parseDice(readingOf(parseDice(notation), ascii))).toEqual(parseDice(notation));
    }),
    { seed: 1 },
  );
});

test("any text is either refused as input or rolls a whole number", () => {
  const token = fc.constantFrom(
    ..."d d6 2d6 4d20 1 0 66 1000000 % ! k kh dl dF r1 ro<3 min2 >=2 -L [a] # + - x / ( ) −".split(" "),
    " ",
  );
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: token, maxLength: 6 }));
  const dice = openStream("any text");
  fc.assert(
    fc.property(text, (notation) => {
      try {
        return Number.isSafeInteger(rollFormula(dice, parseDice(notation)));
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
