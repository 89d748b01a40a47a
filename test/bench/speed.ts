// Times the built game through a real pseudo-terminal, in turns with Crawl if it is installed.
// Usage: npm run bench -- [rounds] [a folder in which to keep the saves for another run]

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { GAME } from "../support/command.ts";
import { pty } from "../support/pty.ts";
import { SMALL } from "./size.ts";
import { saveLongGame } from "./speed/long-game.ts";
import { CRAWL, crawlRound, memoryAfterPlay, saveCrawl, underhavenRound } from "./speed/players.ts";
import { environment } from "./speed/timed-terminal.ts";

const [SHORT, LONG, MOVES, STARTS, PLAYED] = SMALL ? [1, 2, 2, 1, 1] : [500, 50_000, 100, 5, 500];
const [rounds = "9", kept] = process.argv.slice(2);
const folder = kept ?? mkdtempSync(join(tmpdir(), "underhaven-"));
const crawlHome = join(folder, "crawl");

if (!pty) throw new Error("The benchmark needs node-pty, which needs a compiler.");
if (!existsSync(join(folder, `${LONG}`))) saveLongGame(folder, [SHORT, LONG]);
if (CRAWL && !SMALL && mkdirSync(crawlHome, { recursive: true })) await saveCrawl(crawlHome);

function timeCommand(...args) {
  const start = performance.now();
  spawnSync(process.execPath, args, { env: environment(folder) });
  return performance.now() - start;
}

const runs = { short: [], wide: [], long: [], crawl: [], node: [], roll: [] };
for (let round = 0; round < Number(rounds); round++) {
  runs.short.push(await underhavenRound(join(folder, `${SHORT}`), [80, 24], MOVES));
  if (CRAWL && !SMALL) runs.crawl.push(await crawlRound(crawlHome, MOVES));
  runs.long.push(await underhavenRound(join(folder, `${LONG}`), [80, 24], MOVES));
  runs.wide.push(await underhavenRound(join(folder, `${SHORT}`), [160, 50], MOVES));
  for (let start = 0; start < STARTS; start++) {
    runs.node.push(timeCommand("-e", "0"));
    runs.roll.push(timeCommand(GAME, "roll", "2d6"));
  }
}
const afterPlay = await memoryAfterPlay(join(folder, `${SHORT}`), PLAYED);
if (!kept) rmSync(folder, { recursive: true });

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const median = (values) => quantile(values, 0.5);

function figuresOf(played) {
  const keys = played.flatMap((round) => round.keys);
  const [times, bytes] = [keys.map(({ ms }) => ms), keys.map((key) => key.bytes)];
  return {
    moves: keys.length,
    resume: median(played.map(({ resume }) => resume)),
    key: median(times),
    slowKey: quantile(times, 0.95),
    bytes: median(bytes),
    meanBytes: bytes.reduce((sum, count) => sum + count, 0) / keys.length,
    memory: median(played.map(({ megabytes }) => megabytes)),
  };
}

const [short, wide, long, crawl] = [runs.short, runs.wide, runs.long, runs.crawl].map(figuresOf);
const shown = (value) => (Number.isFinite(value) ? value.toFixed(value < 20 ? 2 : 0) : "-");
const against = (name, ours, theirs, must) => {
  const verdict = must && Number.isFinite(theirs) ? (ours / theirs <= must ? "met" : "MISSED") : "";
  return [name, shown(ours), shown(theirs), shown(ours / theirs), must ?? "", verdict];
};

console.log(`${cpus()[0].model}, Node ${process.version}; ${short.moves} moves, and ${crawl.moves} of Crawl's`);
for (const [name, ...cells] of [
  ["Measure", "Ours", "Against", "Ratio", "Must", ""],
  against("Resume (ms), against Crawl", short.resume, crawl.resume, 1),
  against("Key at 80x24 (ms), against Crawl", short.key, crawl.key, 3),
  against("  95th percentile", short.slowKey, crawl.slowKey),
  against("Key at 160x50 (ms), against the limit", wide.key, 16, 1),
  against("Memory (MB), against the limit", short.memory, 100, 1),
  against("  after 500 steps of play", afterPlay, 100, 1),
  against("Bytes a move, against Crawl", short.bytes, crawl.bytes, 1),
  against("  mean", short.meanBytes, crawl.meanBytes, 1),
  against("roll 2d6 (ms), against node -e 0", median(runs.roll), median(runs.node), 3),
  against("Key (ms) after 50,000 steps, against 500", long.key, short.key, 1.25),
  against("Resume (ms), likewise", long.resume, short.resume, 1.25),
  against("Memory (MB), likewise", long.memory, short.memory, 1.25),
])
  console.log(name.padEnd(42) + cells.map((cell) => String(cell).padStart(9)).join(""));
