import { expect, test } from "vitest";
import { underhaven } from "../support/command.ts";

const simulate = (...args) => underhaven(["simulate", "--one-shot", "--games", "2", "--seed", "s", ...args]);

test("the JSON names the setup, accounts for every game and death, and does not depend on threads", () => {
  const run = (threads) => simulate("--party", "pip", "--player", "reckless", "--threads", threads, "--json").json();
  const result = run("1");
  expect(result.setup).toMatchObject({ party: ["pip"], player: "reckless", oneShot: true });
  for (const { histogram } of Object.values(result.perGame)) {
    expect(histogram.reduce((total, { games }) => total + games, 0)).toBe(2);
  }
  expect(result.causesOfDeath.reduce((total, { deaths }) => total + deaths, 0)).toBe(result.perGame.deaths.mean * 2);
  expect(run("2")).toEqual(result);
});

test("the report has every section, in ASCII if asked, and no progress bar in a pipe", () => {
  const { status, stdout, stderr } = simulate("--ascii", "--style", "classic");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/style classic.*Outcomes.*Causes of death.*Rooms.*Stress.*Delays.*Separations/s);
  expect(stdout).toMatch(/^[ -~\n]+$/);
});
