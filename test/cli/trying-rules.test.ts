import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { underhaven } from "../support/command.ts";

test("roll covers the dice's range, and repeats for a seed", () => {
  const roll = () => underhaven(["roll", "2d4+3", "--times", "300", "--seed", "s", "--json"]).json();
  const totals = new Set(roll().results.map(({ total }) => total));
  expect([...totals].sort((a, b) => a - b)).toEqual([5, 6, 7, 8, 9, 10, 11]);
  expect(roll()).toEqual(roll());
});

test("rolling a table gives the row for each total, and rolls its gaps again", () => {
  const [{ rows }] = underhaven(["tables", "classic/n", "--json"]).json();
  for (const { total, label } of underhaven(["roll", "classic/n", "--times", "200", "--seed", "s", "--json"]).json()
    .results) {
    expect(rows.find(({ from, to }) => total >= from && total <= to).label).toBe(label);
  }
});

test("tables lists each with its source, dice and rows", () => {
  const corridors = underhaven(["tables", "--json"])
    .json()
    .find(({ id }) => id === "classic/b");
  expect(corridors).toMatchObject({ source: "classic", dice: "1d20" });
  expect(corridors.rows[0]).toEqual({ from: 1, to: 4, label: expect.any(String) });
});

test("fight reports a win rate inside its interval, lower for worse foes and higher for better heroes", () => {
  const fight = (...args) => underhaven(["fight", ...args, "--times", "40", "--seed", "s", "--json"]).json();
  const [kobold, trolls, veterans] = [fight("Kobold"), fight("2 trolls"), fight("2 trolls", "--level", "9")];
  expect(kobold).toMatchObject({ fights: 40, winRate: 1 });
  expect(trolls.winRate).toBeLessThan(0.2);
  expect(veterans.winRate).toBeGreaterThan(trolls.winRate + 0.4);
  expect(veterans.interval[0]).toBeLessThanOrEqual(veterans.winRate);
  expect(veterans.interval[1]).toBeGreaterThanOrEqual(veterans.winRate);
  expect(veterans.meanRounds).toBeGreaterThan(1);
});

test("one fight is narrated", () => {
  expect(underhaven(["fight", "3 orcs, ogre", "--times", "1", "--seed", "s"]).stdout).toMatch(
    /^Round 1\.[\s\S]*The party (wins|loses)\.\n$/,
  );
});

test("simulate accounts for every game", () => {
  const { games, outcomes, stuck } = underhaven([
    "simulate",
    "--games",
    "6",
    "--one-shot",
    "--seed",
    "s",
    "--json",
  ]).json();
  expect({ games, stuck, ended: outcomes.won + outcomes.lost + outcomes.retired }).toEqual({
    games: 6,
    stuck: 0,
    ended: 6,
  });
});

test("help and version succeed", () => {
  expect(underhaven(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(underhaven(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("resume") });
});

test("bestiary gives a block by any form of its name", () => {
  const ogre = {
    id: "classic/ogre",
    source: "classic",
    ac: 5,
    hitDice: "4+1",
    thac0: 17,
    save: 16,
    move: 9,
    xp: 270,
    ehd: 4,
  };
  expect(underhaven(["bestiary", "OGRES", "--json"]).json()).toMatchObject([ogre]);
  expect(underhaven(["bestiary", "oed/ogre", "--json"]).json()).toMatchObject([{ source: "oed", ehd: 4 }]);
  expect(underhaven(["bestiary", "giant", "rats"]).stdout).toContain("classic/giant-rat");
});

test("an unknown monster gets the nearest matches", () => {
  expect(underhaven(["bestiary", "hydra"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/ten-headed hydra.*six-headed hydra/),
  });
});
