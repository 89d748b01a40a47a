import { expect, test } from "vitest";
import { playThrough, summarise } from "../../src/lab/simulate.ts";
import { simulationLines } from "../../src/lab/simulation-report.ts";
import { interval } from "../../src/lab/statistics.ts";
import { fateOf } from "../../src/rules/party/casualties.ts";
import { content, setupOf } from "../support/content.ts";

const game = (changes) => ({
  ...{ seen: {}, deaths: [], outcome: "won", rooms: 10, steps: 90, hours: 5, fights: 2, delves: 0, depth: 1 },
  ...changes,
});

const GAMES = [
  game({ seen: { stress: 3, delay: 1 } }),
  game({ deaths: ["a pit"], rooms: 30 }),
  game({ outcome: "lost", deaths: ["an ogre", "an ogre", "an ogre", "a pit"], rooms: 4 }),
  game({ outcome: null, seen: { stress: 1 } }),
];

test("outcomes and sightings are counted, each with its interval", () => {
  expect(summarise(setupOf(), GAMES)).toMatchObject({
    games: 4,
    outcomes: { won: 2, lost: 1, retired: 0 },
    stuck: 1,
    seen: { stress: 0.5, delay: 0.25, separation: 0 },
    intervals: { outcomes: { won: interval(2, 4) }, stuck: interval(1, 4), seen: { delay: interval(1, 4) } },
  });
});

test("a cause of death counts every hero, but each game once", () => {
  expect(summarise(setupOf(), GAMES).causesOfDeath).toEqual([
    { cause: "a pit", deaths: 2, games: 2, interval: interval(2, 4) },
    { cause: "an ogre", deaths: 3, games: 1, interval: interval(1, 4) },
  ]);
});

test("a histogram includes the games in which nothing happened, and no interval goes below zero", () => {
  expect(summarise(setupOf(), GAMES).perGame.stress).toEqual({
    mean: 1,
    median: 0.5,
    interval: [0, expect.closeTo(3.25, 2)],
    histogram: [
      { value: 0, games: 2 },
      { value: 1, games: 1 },
      { value: 3, games: 1 },
    ],
  });
});

test("a death is put down to what the grave says, even when the hero is buried in the same step", () => {
  // Not every lone thief dies, so seeds are tried until one does.
  let [fate, deaths] = ["", []];
  for (let seed = 1; seed <= 20 && fate === ""; seed++) {
    const setup = setupOf({ seed: `doomed-${seed}`, oneShot: false, party: ["pip"] });
    ({ deaths } = playThrough(content, setup, "reckless", 60, ({ campaign: { graves } }) => {
      if (graves[0]) fate ||= fateOf(graves[0].hero);
    }));
  }
  expect(deaths[0]).toBe(fate);
});

test("the report states its setup and fits its width", () => {
  const setup = setupOf({ style: "swords", theme: "tower", rules: "oed", party: ["pip", "Wren:thief"], level: 3 });
  const lines = simulationLines(summarise(setup, GAMES, "reckless"), 60, true);
  expect(lines.filter((line) => !/^[ -~]{0,60}$/.test(line))).toEqual([]);
  const report = lines.join(" ").replace(/ +/g, " ");
  expect(report).toContain("style swords, theme tower, rules oed, player reckless");
  expect(report).toContain("level 3: pip, Wren:thief");
  expect(report).toContain("won: 2 50.0% (15% to 85%) #");
  expect(report).toContain("an ogre: 3 25.0% (5% to 70%) #");
});

test("one lost campaign is reported without figures that it cannot give", () => {
  const result = summarise(setupOf({ oneShot: false }), [game({ outcome: "retired" })]);
  const report = simulationLines(result, 80, false).join("\n");
  expect(report).toContain("ended at depth 1: 1");
  expect(report).not.toMatch(/NaN|Median win/);
});
