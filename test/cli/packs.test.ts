import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { effectsSchema } from "../../src/content/schema/effects.ts";
import { GAME, underhaven } from "../support/command.ts";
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

test("every example in the manual runs", () => {
  const cwd = scratchFolder();
  const blocks = (language) =>
    [...PAGE.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, "gs"))].map(([, text]) => text);
  for (const text of blocks("yaml")) writeFileSync(join(cwd, /^# (\S+)/.exec(text)[1]), text);
  const commands = blocks("sh").flatMap((text) => text.split("\n"));
  expect(commands.length).toBeGreaterThan(0);
  for (const command of commands) {
    const env = { ...process.env, UNDERHAVEN_SAVES: join(cwd, "saves") };
    const options = { cwd, env, input: "auto\n", encoding: "utf8" };
    const { status, stderr } = spawnSync(
      "sh",
      ["-c", command.replace("underhaven", `"${process.execPath}" "${GAME}"`)],
      options,
    );
    expect(status, `${command}: ${stderr}`).toBe(0);
  }
});

test("the manual names every verb", () => {
  const verbs = effectsSchema.unwrap().element.options.map(({ shape }) => shape.do.value);
  expect(verbs.filter((verb) => !PAGE.includes(`\`${verb}\``))).toEqual([]);
});
