import { spawnSync } from "node:child_process";
import { GAME } from "../support/command.ts";

// Loaded before the game, so that the child reports on itself as it exits.
const REPORTER = `data:text/javascript,process.on("exit", () => console.log(JSON.stringify({ cpu: process.cpuUsage(), rss: process.resourceUsage().maxRSS })))`;

/** Runs the built game in a fresh process. Times are in milliseconds, and its peak memory is in megabytes. */
export function timedCommand(args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", REPORTER, GAME, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const wall = performance.now() - start;
  const { cpu, rss } = JSON.parse(stdout.trimEnd().split("\n").at(-1));
  return { status, stderr, wall, cpu: (cpu.user + cpu.system) / 1000, rss: rss / 1024 };
}

export const medianOf = (runs, figure) =>
  Math.round(runs.map((run) => run[figure]).sort((a, b) => a - b)[runs.length >> 1]);
