import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { rollHero } from "../../src/rules/party/rolling.ts";
import { content, setupOf } from "../support/content.ts";
import { inOrder } from "../support/dice.ts";

test("a rolled hero's best 3d6 goes to the ability that the class needs most", () => {
  const dice = inOrder(1, 1, 1, 6, 6, 6, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5);
  const { scores } = rollHero(content, DEFAULT_RULES, dice, { id: "own-1", name: "Wren", class: "wizard" });
  expect(scores).toEqual({ int: 18, dex: 15, con: 12, cha: 9, wis: 6, str: 3 });
});

test("the seed decides a rolled hero's scores", () => {
  const scores = (seed) => setupOf({ seed, party: ["brann", "Wren:Thief"] }).rolled[0].scores;
  expect(scores("one")).toEqual(scores("one"));
  expect(scores("one")).not.toEqual(scores("two"));
});

test.each([
  [["Wren:bard"], /no class called "bard"/],
  [[":thief"], /1 to 12 characters/],
  [["\x1b[31m:thief"], /printable/],
  [["pip", "PIP:thief"], /twice/],
  [[...Object.keys(content.heroes), "Wren:thief"], /at most 8/],
])("the party %j is refused", (party, cause) => {
  expect(() => setupOf({ party })).toThrow(cause);
});
