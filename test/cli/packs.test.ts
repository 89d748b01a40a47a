import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { effectsSchema } from "../../src/content/schema/effects.ts";
import { underhaven } from "../support/command.ts";
import { scratchFolder } from "../support/folders.ts";

const PAGE = readFileSync("docs/homebrew.md", "utf8");

test("the starter pack plays, and the game goes on without it", () => {
  const [pack, saves] = [join(scratchFolder(), "cellar"), scratchFolder()];
  const run = (...args) => underhaven(args, { saves, input: "auto\n".repeat(8) });
  expect(run("pack", "init", pack).status).toBe(0);
  expect(run("pack", "init", pack).status).toBe(2);
  expect(run("new", "g", "--pack", pack, "--party", "marl", "--seed", "1", "--plain").stdout).toContain("Marl");
  rmSync(pack, { recursive: true });
  expect(run("resume", "g", "--plain").status).toBe(0);
  expect(run("replay", "g", "--verify").status).toBe(0);
  expect(run("journal", "g").stdout).toContain("Marl");
});

test("faults are listed with file and line, and start no game", () => {
  const saves = scratchFolder();
  const pack = join(scratchFolder(), "bad.yaml");
  writeFileSync(pack, 'table: []\nprose:\n  mine/p: ["{what}"]\n');
  const { status, stderr } = underhaven(["pack", "check", pack]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/bad\.yaml:1: .*\n.*bad\.yaml:3: .*\n2 faults/);
  expect(underhaven(["new", "--pack", pack], { saves }).status).toBe(2);
});

test("the manual names every verb", () => {
  const verbs = effectsSchema.unwrap().element.options.map(({ shape }) => shape.do.value);
  expect(verbs.filter((verb) => !PAGE.includes(`\`${verb}\``))).toEqual([]);
});
