import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/base/input-error.ts";
import { boundsOf } from "../../src/dice/formula.ts";
import { DICE_LIMITS, parseDice } from "../../src/dice/notation.ts";
import { distribution, mean } from "../../src/dice/odds.ts";
import { openStream, rollFormula } from "../../src/dice/stream.ts";
import { smallNotation } from "./notations.ts";

const totalChance = (odds) => [...odds.values()].reduce((sum, chance) => sum + chance, 0);

/** Rolls the formula once for every way that its dice can fall. */
function bruteForce(notation) {
  const formula = parseDice(notation);
  const odds = new Map();
  const waiting = [[]];
  for (let faces = waiting.pop(); faces; faces = waiting.pop()) {
    let [rolled, chance] = [0, 1];
    const die = (sides) => {
      if (rolled === faces.length) {
        for (let face = 2; face <= sides; face++) waiting.push([...faces, face]);
        faces.push(1);
      }
      chance /= sides;
      return faces[rolled++];
    };
    const total = rollFormula({ die }, formula);
    odds.set(total, (odds.get(total) ?? 0) + chance);
  }
  return odds;
}

function expectBruteForceToAgree(notation) {
  const [exact, counted] = [distribution(notation), bruteForce(notation)];
  expect([...exact.keys()]).toEqual([...counted.keys()].sort((a, b) => a - b));
  for (const [total, chance] of counted) expect(exact.get(total) / chance).toBeCloseTo(1, 9);
}

test.each(["d666", "d6!", "2d4!", "3d2!kh2", "3d3!dh", "2d6/1d3", "(1d6-4)/2", "1d6/-1d2", "d6*1000000-d4", "3d1kh2"])(
  "the odds of %s are those of rolling it every possible way",
  expectBruteForceToAgree,
);

test("the odds of any small pool are those of rolling it every possible way", () => {
  const pools = fc.tuple(
    fc.integer({ min: 2, max: 5 }),
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom("kh", "kl", "dh", "dl"),
    fc.nat(),
  );
  fc.assert(
    fc.property(pools, ([count, sides, rule, some]) =>
      expectBruteForceToAgree(`${count}d${sides}${rule}${1 + (some % (count - 1))}`),
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("any odds add up to one, agree with the mean and the bounds, and hold every rolled total", () => {
  const dice = openStream("odds");
  fc.assert(
    fc.property(smallNotation, (notation) => {
      const [odds, formula] = [distribution(notation), parseDice(notation)];
      const totals = [...odds.keys()];
      expect(totalChance(odds)).toBeCloseTo(1, 9);
      expect(totals.reduce((sum, total) => sum + total * odds.get(total), 0)).toBeCloseTo(mean(notation), 6);
      expect([totals[0], totals.at(-1)]).toEqual(boundsOf(formula));
      for (let roll = 0; roll < 10; roll++) expect(odds.has(rollFormula(dice, formula))).toBe(true);
    }),
    { seed: 1 },
  );
});

test.each([
  ["4d6kh3", 15869 / 1296],
  ["2d20kh", 13.825],
  ["2d20kl", 7.175],
  ["1d6/2", 1.5],
  ["d6!", 4.2 * (1 - 6 ** -(DICE_LIMITS.explosions + 1))],
])("the mean of %s is %f", (notation, expected) => {
  expect(mean(notation)).toBeCloseTo(expected, 10);
});

test.each([
  ["100d6", 501],
  ["1000d6", 5001],
  ["20d20kh3", 58],
  ["100d6dl1", 496],
  ["10000d6kh3", 16],
  ["500d6+500d8", 6001],
  [`d${DICE_LIMITS.outcomes}`, DICE_LIMITS.outcomes],
])("%s has odds for all of its %i totals, however rare", (notation, totals) => {
  const odds = distribution(notation);
  expect(odds.size).toBe(totals);
  expect(totalChance(odds)).toBeCloseTo(1, 9);
});

test("the rarest totals keep their precision", () => {
  expect(distribution("100d6").get(600) * 6 ** 100).toBeCloseTo(1, 9);
  expect(distribution("20d20kh3").get(3) * 20 ** 20).toBeCloseTo(1, 9);
});

test.each([
  "10000d1000000",
  "d1000000*d1000000",
  "d1000*d1000",
  "d100000+d100000",
  "10000d6",
  "10000d6kh5000",
  "10000d6!",
  "d1000000!",
  `d${DICE_LIMITS.outcomes + 1}`,
])("the odds of %s are refused with the limit, though it can be rolled", (notation) => {
  expect(() => distribution(notation)).toThrow(InputError);
  expect(() => distribution(notation)).toThrow(new RegExp(`${DICE_LIMITS.outcomes}|${DICE_LIMITS.work}`));
  expect(rollFormula(openStream("big"), parseDice(notation))).toSatisfy(Number.isSafeInteger);
});
