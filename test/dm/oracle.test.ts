import { describe, expect, test } from "vitest";
import { askOracle } from "../../src/dm/oracle.ts";
import { Games } from "../../src/play/games.ts";
import { Replay } from "../../src/play/replay.ts";
import { content } from "../support/content.ts";
import { inOrder } from "../support/dice.ts";
import { savedDocument, scratchFolder } from "../support/folders.ts";

test.each([
  ["remote", 10],
  ["unlikely", 25],
  ["even", 50],
  [undefined, 50],
  ["likely", 75],
  ["certain", 90],
])("at %s odds, a yes is %i or less", (odds, most) => {
  expect(askOracle(inOrder(most, 3), "Is it?", odds)).toMatchObject({ answer: "yes", twist: null, text: "Yes." });
  expect(askOracle(inOrder(most + 1, 3), "Is it?", odds)).toMatchObject({ answer: "no", twist: null, text: "No." });
});

test.each([
  [1, 1, /^Yes, but/],
  [1, 6, /^Yes, and/],
  [100, 1, /^No, but/],
  [100, 6, /^No, and/],
])("a d100 of %i and a d6 of %i is %s", (chance, twist, text) => {
  expect(askOracle(inOrder(chance, twist), "Is it?")).toMatchObject({
    text: expect.stringMatching(text),
    rolls: [{ total: chance }, { total: twist }],
  });
});

test.each(["  ", "?".repeat(501)])("a blank or endless question is refused", (question) => {
  expect(() => askOracle(inOrder(), question)).toThrow(/1 to 500 characters/);
});

describe("in play", () => {
  const lines = (session) => session.journal().flatMap((entry) => entry.lines);

  test("it goes in the journal, and changes neither the game, its wording nor its replay", () => {
    const folder = scratchFolder();
    const games = new Games(content, folder);
    const [curious, quiet] = ["curious", "quiet"].map((name) => games.start(name, { seed: "oracle", oneShot: true }));
    for (let step = 0; step < 10; step++) {
      curious.ask(`Question ${step}?`, "likely");
      for (const session of [curious, quiet]) session.choose("auto");
    }
    const answers = lines(curious).filter(({ type }) => type === "oracle");
    expect(answers).toHaveLength(10);
    expect(answers[0].text).toMatch(/^Question 0\? \(likely\) (Yes|No)/);
    expect(lines(curious).filter(({ type }) => type !== "oracle")).toEqual(lines(quiet));
    expect(savedDocument(folder, "curious").state).toEqual(savedDocument(folder, "quiet").state);
    for (const session of [curious, quiet]) session.close();

    const replay = new Replay(games.recording("curious"));
    while (!replay.finished) replay.advance();
    expect([replay.divergence, replay.state.step]).toEqual([undefined, 10]);
  });

  test("its dice go on from where they were, after a resume", () => {
    const games = new Games(content, scratchFolder());
    const rolls = (session) => session.ask("Is it?", "even").rolls;
    const [steady, broken] = ["steady", "broken"].map((name) => games.start(name, { seed: "oracle" }));
    const expected = [rolls(steady), rolls(steady)];
    const first = rolls(broken);
    broken.close();
    const resumed = games.resume("broken");
    expect([first, rolls(resumed)]).toEqual(expected);
    expect(expected[0]).not.toEqual(expected[1]);
    for (const session of [steady, resumed]) session.close();
  });
});
