import { expect, test } from "vitest";
import { RULES_VERSION } from "../../src/content/ruleset.ts";
import { content } from "../support/content.ts";
import { GAMES, playAgain, recordOf, shows } from "./games.ts";

const ADVICE = 'A change to play raises "version" in data/ruleset.json, and then "npm run record" records these again';

test.each(Object.entries(GAMES))("the recorded game %s plays step for step as it did", (name, { until }) => {
  const record = recordOf(name);
  let [number, shown] = [0, false];
  expect(record.rulesVersion, ADVICE).toBe(RULES_VERSION);
  for (const played of playAgain(content, name, record)) {
    expect(played.line, `Step ${number}. ${ADVICE}`).toBe(record.steps[number++]);
    shown ||= shows(until, played);
  }
  expect(shown).toBe(true);
});

test("every style has a recorded game", () => {
  const styles = Object.values(GAMES).map(({ style = "mixed" }) => style);
  expect(new Set(styles)).toEqual(new Set(Object.keys(content.styles)));
});
