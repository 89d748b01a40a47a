// Times the whole `generate` command, in a fresh process each run. Usage: npm run bench:generate [-- FORMAT...]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import { GAME } from "../support/command.ts";

const SIZES = [1, 50, 500, 5000];
const SEEDS = ["bench-1", "bench-2", "bench-3"];
const formats = process.argv.length > 2 ? process.argv.slice(2) : ["text", "md", "svg", "html", "uvtt", "json"];
// Loaded before the game, so that the child reports on itself as it exits.
const REPORTER = `data:text/javascript,process.on("exit", () => console.log(JSON.stringify({ cpu: process.cpuUsage(), rss: process.resourceUsage().maxRSS })))`;
const folder = mkdtempSync(join(tmpdir(), "underhaven-"));

function measure(format, rooms, seed) {
  const out = join(folder, "level");
  const args = ["generate", "--rooms", String(rooms), "--format", format, "--seed", seed, "--out", out];
  const start = performance.now();
  const run = spawnSync(process.execPath, ["--import", REPORTER, GAME, ...args], { encoding: "utf8" });
  const wall = performance.now() - start;
  if (run.status !== 0) throw new Error(run.stderr);
  const { cpu, rss } = JSON.parse(run.stdout);
  return { wall, cpu: (cpu.user + cpu.system) / 1000, rss: rss / 1024, size: statSync(out).size / 1024 };
}

try {
  console.log("| Format | Rooms | Wall ms | CPU ms | Peak RSS MB | File kB |\n|---|--:|--:|--:|--:|--:|");
  for (const format of formats) {
    for (const rooms of SIZES) {
      const runs = SEEDS.map((seed) => measure(format, rooms, seed));
      const median = (figure) => Math.round(runs.map((run) => run[figure]).sort((a, b) => a - b)[SEEDS.length >> 1]);
      console.log(`| ${format} | ${rooms} | ${["wall", "cpu", "rss", "size"].map(median).join(" | ")} |`);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
