import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { GAME } from "../support/command.ts";
import { scratchFolder } from "../support/folders.ts";

/** A copy of the build as it is installed, with no bytecode. */
function install() {
  const folder = scratchFolder();
  cpSync(dirname(GAME), folder, { recursive: true, filter: (file) => !file.endsWith(".cache") });
  const cache = join(folder, "game.js.cache");
  /** `prelude` runs first, to stand in for another Node or another disk. */
  const run = (args, prelude = "") => {
    const before = join(scratchFolder(), "prelude.cjs");
    writeFileSync(before, prelude);
    const command = ["--require", before, join(folder, "underhaven.js"), ...args];
    const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
    expect([status, stderr]).toEqual([0, ""]);
    return stdout;
  };
  /** Whether V8 was given bytecode, and took it. */
  const usesBytecode = (prelude = "") => run(["--help"], prelude + SPY).startsWith("cached");
  return { folder, cache, run, usesBytecode };
}

const SPY = `
  const vm = require("node:vm");
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      console.log(options.cachedData && !this.cachedDataRejected ? "cached" : "compiled");
    }
  };`;
const claiming = (name, value) => `Object.defineProperty(process, "${name}", { value: ${value} });`;

test("an installed copy saves its own bytecode, and starts from it next time", () => {
  const { usesBytecode } = install();
  expect([usesBytecode(), usesBytecode()]).toEqual([false, true]);
});

test.each([
  ["zeroed after its first 4 KB", (bytes) => bytes.fill(0, 4096)],
  ["cut short", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["empty", () => ""],
  ["V8's own, with no seal", (bytes) => bytes.subarray(8)],
])("bytecode that is %s is ignored, and replaced", (_, damage) => {
  const { cache, run, usesBytecode } = install();
  run(["--help"]);
  writeFileSync(cache, damage(readFileSync(cache)));
  expect([usesBytecode(), usesBytecode()]).toEqual([false, true]);
});

test.each([
  ["version", '"v20.18.0"'],
  ["arch", '"riscv64"'],
])("bytecode from a Node of another %s is ignored", (name, value) => {
  const { usesBytecode } = install();
  const other = claiming(name, value);
  expect([usesBytecode(other), usesBytecode(other), usesBytecode()]).toEqual([false, true, false]);
});

test("an edit of the bundle that keeps its length takes effect", () => {
  const { folder, run } = install();
  expect(run(["--help"])).toContain("Usage:");
  const bundle = join(folder, "game.js");
  writeFileSync(bundle, readFileSync(bundle, "latin1").replaceAll("Usage:", "Howto:"), "latin1");
  expect(run(["--help"])).toContain("Howto:");
});

test("a long run adds to the bytecode of a quick one, and a quick one leaves it alone", () => {
  const { cache, run } = install();
  const fight = ["fight", "kobold", "--seed", "1", "--times", "5"];
  run(["--version"]);
  const { size } = statSync(cache);
  run(fight, claiming("uptime", "() => 0"));
  expect(statSync(cache).size).toBe(size);
  run(fight, claiming("uptime", "() => 60"));
  expect(statSync(cache).size).toBeGreaterThan(size);
});

test("where bytecode cannot be saved, the game runs, says nothing and leaves nothing behind", () => {
  const { folder, cache, run } = install();
  mkdirSync(cache);
  const before = readdirSync(folder);
  expect(run(["roll", "1d1"])).toContain("1");
  expect(readdirSync(folder)).toEqual(before);

  rmSync(cache, { recursive: true });
  const readOnly = 'require("node:fs").accessSync = () => { throw new Error("EROFS"); };';
  expect(run(["roll", "1d1"], readOnly)).toContain("1");
  expect(readdirSync(folder).filter((file) => file.endsWith(".cache"))).toEqual([]);
});
