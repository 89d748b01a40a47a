import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { underhaven } from "../support/command.ts";
import { scratchFolder } from "../support/folders.ts";

const generate = (...args) => underhaven(["generate", "--seed", "lantern", ...args]);

describe("generate", { timeout: 60_000 }, () => {
  it("prints a map and a key of twenty rooms", () => {
    const { status, stdout } = generate();
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /seed lantern[\s\S]*##[\s\S]*\n1\. Entrance[\s\S]*\n20\. [\s\S]*Wandering monsters[\s\S]*THAC0/,
    );
  });

  it("takes its size, depth and style from the flags", () => {
    const level = generate("--json", "--rooms", "7", "--depth", "3", "--style", "d66").json();
    expect([level.rooms.length, level.depth, level.summary]).toEqual([7, 3, expect.arrayContaining(["d66 style"])]);
  });

  it("writes the format that the file's name asks for, unless told another", () => {
    const out = join(scratchFolder(), "level.svg");
    expect(generate("--out", out).stdout).toBe("");
    expect(readFileSync(out, "utf8")).toMatch(/^<\?xml/);
    generate("--out", out, "--format", "md");
    expect(readFileSync(out, "utf8")).toMatch(/^# /);
  });

  it("keeps the seed off the players' map, and tells it to the GM", () => {
    const { stdout, stderr } = underhaven(["generate", "--players"]);
    const [, seed] = /--seed (\w+)/.exec(stderr);
    expect(stdout).not.toContain(seed);
    expect(underhaven(["generate", "--players", "--seed", seed]).stdout).toBe(stdout);
  });

  it("stocks rooms from a player's table, in ASCII if asked", () => {
    const pack = join(scratchFolder(), "mine.yaml");
    const row = "{on: 1-2, label: A café sign creaks}";
    writeFileSync(pack, `tables:\n  - {id: mine/signs, name: Signs, dice: 1d2, stocks: [1, 1], rows: [${row}]}\n`);
    expect(generate("--pack", pack).stdout).toContain("A café sign creaks");
    expect(generate("--pack", pack, "--ascii").stdout).toContain("A cafe sign creaks");
  });

  it.each([
    [["--rooms", "10001"], /10,?000/],
    [["--json", "--format", "svg"], /Give one of them/],
  ])("refuses %j", (args, message) => {
    expect(generate(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  it("refuses a file that it has no format for, or cannot write", () => {
    const folder = scratchFolder();
    expect(generate("--out", join(folder, "map.png"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--format"),
    });
    expect(existsSync(join(folder, "map.png"))).toBe(false);
    expect(generate("--out", join(folder, "missing", "map.svg")).stderr).toMatch(/^Cannot write/);
  });
});
