import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { underhaven } from "../support/command.ts";
import { scratchFolder } from "../support/folders.ts";

const run = (command, options) => underhaven(command.split(" "), options);
const checksIn = (steps) =>
  steps.flatMap(({ events }) => events).filter(({ type }) => type === "wandering-check").length;

test("house-rules lists at least a hundred, or shows one with its value in force", () => {
  expect(run("house-rules --json").json().length).toBeGreaterThanOrEqual(100);
  expect(run("house-rules death.at --set death.at=0 --json").json()).toEqual([
    { name: "death.at", value: 0, default: -10, min: -100, max: 0, source: "printed", about: expect.any(String) },
  ]);
  expect(run("house-rules oed --rules oed").stdout).toContain("oed.grappling = true");
});

test.each([
  ["house-rules wandring.minutes", 'Did you mean "wandering.minutes"'],
  ["new --set wandering.minutes=0", "from 5 to 1440"],
  ["fight orc --set deth.at=0", 'Did you mean "death.at"'],
  ["new --set hero.most-in-party=2", "at most 2 heroes"],
])("%s is refused with what would do", (command, advice) => {
  expect(run(command, { saves: scratchFolder() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(advice),
  });
});

test("a game keeps its own rules through a resume, an export and a replay, and its rulings quote them", () => {
  const saves = scratchFolder();
  run("new usual --seed rules --json", { saves });
  run("new brisk --seed rules --set wandering.minutes=10 --json", { saves });
  run("saves import - moved", { saves, input: run("saves export brisk", { saves }).stdout });
  const played = (name) => run(`resume ${name} --json`, { saves, input: "auto\n".repeat(40) }).objects();
  expect(checksIn(played("moved"))).toBeGreaterThan(1.5 * checksIn(played("usual")));
  expect(run("resume moved --plain", { saves, input: "rules wandering\n" }).stdout).toContain("every 10 minutes");
  expect(run("replay moved --verify", { saves }).status).toBe(0);
  const { command } = run("saves list --json", { saves })
    .json()
    .find(({ name }) => name === "moved");
  expect(command).toBe("underhaven new --seed rules --set wandering.minutes=10");
});

test("a pack's rules are played by, and stay with the save", () => {
  const saves = scratchFolder();
  const pack = join(scratchFolder(), "short.yaml");
  writeFileSync(pack, "rules:\n  light.torch: 10\n  light.starting: 4\n");
  underhaven(["new", "dim", "--pack", pack, "--json"], { saves });
  expect(run("resume dim --json", { saves }).json().view.light).toBe(40);
});
