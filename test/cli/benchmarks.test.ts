import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/folders.ts";
import { pty } from "../support/pty.ts";

const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
const benchOf = (script) => /bench\.mjs (\w+)/.exec(scripts[script])?.[1];

/** Each script's arguments for its smallest run, and something that it must print. */
const RUNS = {
  "bench:fights": ["", /4 fighters against 4 orcs: \d+ fights a second/],
  "bench:generate": ["text", /\| text \| 1 \| \d+/],
  "bench:growth": ["1 auto builds=split", /won \d+%/],
  "bench:limits": ["", /\| A million dice \| \d+/],
  "bench:pressures": ["1 passive", /passive: won [\d.]+%/],
  "bench:tactics": ["1 passive", /passive: won/],
  "bench:things": ["1", /\d+%/],
  campaigns: ["1", /1 verified, 0 failed/],
  record: ["", /^$/],
  soak: ["1 random", /1 mixed games .* 0 failed/],
  survey: ["1", /won/],
};
const IN_A_TERMINAL = {
  bench: ["1", /Key at 80x24/],
  kills: ["1", /screen: 1 kills in \d+ steps; 0 lost/],
  picture: ["FOLDER/fight.svg", /Their plan/],
};

test("every benchmark is run here", () => {
  expect(Object.keys({ ...RUNS, ...IN_A_TERMINAL }).sort()).toEqual(Object.keys(scripts).filter(benchOf).sort());
});

test.each(Object.entries({ ...RUNS, ...(pty && IN_A_TERMINAL) }))("npm run %s works", (script, [words, prints]) => {
  const args = words
    .split(" ")
    .flatMap((word) => word.replace(/^FOLDER(.*)/, (_, rest) => join(scratchFolder(), rest)) || []);
  // So short a run is over before optimising it would pay.
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--no-opt", ".tools/bench.mjs", benchOf(script), ...args],
    {
      encoding: "utf8",
      env: { ...process.env, UNDERHAVEN_SMALL_BENCH: "1" },
    },
  );
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(prints);
});
