import fc from "fast-check";
import { expect, test } from "vitest";
import { DICE_LIMITS, parseDice } from "../../src/dice/notation.ts";
import { rollShowing } from "../../src/dice/showing.ts";
import { openStream, rollFormula } from "../../src/dice/stream.ts";
import { inOrder } from "../support/dice.ts";
import { smallNotation } from "./notations.ts";

test.each([
  ["4d6kh3", [6, 5, 3, 1], 14, "[6, 5, 3, (1)]"],
  ["3d6dl", [2, 2, 2], 4, "[2, 2, (2)]"],
  ["2d6!", [6, 6, 2, 4], 18, "[6!+6!+2, 4]"],
  ["2d6!kl", [6, 1, 4], 4, "[(6!+1), 4]"],
  ["(2d4+1)x10", [1, 3], 50, "([1, 3] + 1) × 10"],
  ["d66", [4, 2], 42, "[4, 2]"],
])("%s on %j is %i, shown as %s", (notation, faces, total, shown) => {
  expect(rollShowing(inOrder(...faces), parseDice(notation))).toEqual({ total, shown });
});

test("a heap of dice is counted in full but not listed in full", () => {
  const { total, shown } = rollShowing(openStream("heap"), parseDice(`${DICE_LIMITS.shown + 7}d1`));
  expect(total).toBe(DICE_LIMITS.shown + 7);
  expect(shown).toMatch(/1, and 7 more\]$/);
});

test("showing the dice changes neither the total nor the stream", () => {
  fc.assert(
    fc.property(smallNotation, (notation) => {
      const [shown, plain] = [openStream(notation), openStream(notation)];
      expect(rollShowing(shown, parseDice(notation)).total).toBe(rollFormula(plain, parseDice(notation)));
      expect(shown.save()).toEqual(plain.save());
    }),
    { seed: 1 },
  );
});
