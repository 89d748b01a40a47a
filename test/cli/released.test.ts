import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { RULES_VERSION } from "../../src/content/ruleset.ts";
import { underhaven } from "../support/command.ts";
import { scratchFolder } from "../support/folders.ts";

const released = (file) => fileURLToPath(new URL(`../fixtures/released-2/${file}`, import.meta.url));
const EXPORT = released("campaign.underhaven.json");
const { journal, document } = JSON.parse(readFileSync(EXPORT, "utf8"));

function imported() {
  const saves = scratchFolder();
  expect(underhaven(["saves", "import", EXPORT, "old"], { saves }).status).toBe(0);
  return (command, input) => underhaven(command.split(" "), { saves, input });
}

test("an export of format 2, with a pack and a second level, opens whole and plays on", () => {
  const run = imported();
  expect(run("saves check --json").json()).toMatchObject([{ damaged: false, step: document.state.step }]);
  expect(run("resume old --json", "auto\n".repeat(30)).objects().at(-1).step).toBe(document.state.step + 30);
});

test("the replay of a game from other rules says so, tells its stored story to the end, and exits 1", () => {
  const run = imported();
  const replay = run("replay old --json");
  expect(replay.stderr).toContain(`under version 1 of the rules, and this is version ${RULES_VERSION}`);
  expect(replay.status).toBe(1);
  expect(replay.objects().map(({ step }) => step)).toEqual(journal.map(({ step }) => step));
  expect(run("replay old").stdout).toContain(journal.at(-1).lines.findLast(({ text }) => text).text);

  const verify = run("replay old --verify --json");
  expect(verify.status).toBe(1);
  expect(verify.json()).toEqual({ verified: false, steps: document.state.step, firstDifference: expect.any(Number) });
});

test("the settings and the example pack that came with format 2 are read without a word", () => {
  const saves = scratchFolder();
  copyFileSync(released("settings.json"), join(saves, "settings.json"));
  const keys = underhaven(["keys", "--json"], { saves });
  expect(keys.stderr).toBe("");
  expect(keys.json().find(({ command }) => command === "explore").keys).toEqual(["0"]);
  expect(underhaven(["pack", "check", released("pack.yaml"), "--json"]).json()).toMatchObject({ ok: true });
});
