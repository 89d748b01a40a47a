// Times the whole `generate` command, in a fresh process each run. Usage: npm run bench:generate [-- FORMAT...]

import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SMALL } from "./size.ts";
import { medianOf, timedCommand } from "./timed-command.ts";

const SIZES = SMALL ? [1] : [1, 50, 500, 5000];
const SEEDS = SMALL ? ["bench-1"] : ["bench-1", "bench-2", "bench-3"];
const formats = process.argv.length > 2 ? process.argv.slice(2) : ["text", "md", "svg", "html", "uvtt", "json"];
const folder = mkdtempSync(join(tmpdir(), "underhaven-"));

function measure(format, rooms, seed) {
  const out = join(folder, "level");
  const args = ["generate", "--rooms", String(rooms), "--format", format, "--seed", seed, "--out", out];
  const run = timedCommand(args);
  if (run.status !== 0) throw new Error(run.stderr);
  return { ...run, size: statSync(out).size / 1024 };
}

try {
  console.log("| Format | Rooms | Wall ms | CPU ms | Peak RSS MB | File kB |\n|---|--:|--:|--:|--:|--:|");
  for (const format of formats) {
    for (const rooms of SIZES) {
      const runs = SEEDS.map((seed) => measure(format, rooms, seed));
      const median = (figure) => medianOf(runs, figure);
      console.log(`| ${format} | ${rooms} | ${["wall", "cpu", "rss", "size"].map(median).join(" | ")} |`);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
