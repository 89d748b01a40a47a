import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Games } from "../../src/play/games.ts";
import { ESCAPE_IN_JSON, editAll, goHome, INNOCENT, playTwoDelves, retire } from "../support/campaigns.ts";
import { underhaven } from "../support/command.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder, snapshotOf } from "../support/folders.ts";

function empty() {
  const saves = scratchFolder();
  return { saves, run: (command, input) => underhaven(command.split(" "), { saves, input }) };
}

/** A folder with a campaign called "game" in it. */
function saved(play = playTwoDelves, wishes = {}) {
  const { saves, run } = empty();
  const session = new Games(content, saves).start("game", { seed: "record", ...wishes });
  play(session);
  session.close();
  return { saves, run, session };
}

test("journal prints Markdown or HTML, and takes the format from the name of --out", () => {
  const { run, saves } = saved();
  const html = run("journal game --format html").stdout;
  const out = join(scratchFolder(), "story.html");

  expect(run("journal game").stdout).toMatch(/^# Underhaven: game\n.*## Haven.*## Map of depth 1/s);
  expect(html).toMatch(/^<!doctype html>.*<svg /s);
  expect(underhaven(["journal", "game", "--out", out], { saves })).toMatchObject({ status: 0, stdout: "" });
  expect(readFileSync(out, "utf8")).toBe(html);
  expect(Object.keys(run("journal game --json").json())).toEqual(["title", "summary", "parts", "maps"]);
});

test("no command prints an escape code that was edited into a save", () => {
  const { run, saves } = saved(retire, { party: [`${INNOCENT}:fighter`] });
  editAll(saves, INNOCENT, ESCAPE_IN_JSON);
  for (const command of ["journal game", "journal game --format html", "hall", "resume game", "resume game --json"]) {
    const { status, stdout } = run(command);
    expect([command, status]).toEqual([command, 0]);
    expect(stdout).toContain("41mEv");
    expect(stdout.replaceAll("\\u001b", "\x1b")).not.toContain("\x1b");
  }
});

test("replay verifies a campaign, or tells it step by step", () => {
  const { run, session } = saved();
  const steps = session.step;
  expect(run("replay game --verify")).toMatchObject({ status: 0, stdout: expect.stringContaining(`${steps} steps`) });
  expect(run("replay game --verify --json").json()).toEqual({ verified: true, steps, firstDifference: null });

  const { stdout } = run("replay game");
  expect(stdout.match(/^> \d+\. /gm)).toHaveLength(steps);
  expect(stdout).toContain("Haven.");
  expect(stdout).not.toContain("Hint:");
  expect(run("replay game --json").objects()).toHaveLength(steps + 1);
});

test("replay --verify names the first step that differs, and the save still opens", () => {
  const { run, saves, session } = saved();
  for (const { digest } of session.journal().slice(3)) editAll(saves, digest, "00000000");
  const verify = run("replay game --verify --json");

  expect(verify).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Step 3 is the first that differs/) });
  expect(verify.json()).toMatchObject({ verified: false, firstDifference: 3 });
  expect(run("resume game --json").json().step).toBe(session.step);
});

test("saves fork copies a game, as it stands or as it stood", () => {
  const { run, saves, session } = saved();
  const before = snapshotOf(saves);
  expect(run("saves fork game").stdout).toContain("underhaven resume fork-1");
  expect(run("saves fork game early --step 1 --json").json()).toEqual({ name: "early" });
  expect(run("resume fork-1 --json").json().step).toBe(session.step);
  expect(run("resume early --json", "auto\n").objects()).toMatchObject([{ step: 1 }, { step: 2 }]);
  expect(snapshotOf(saves)).toMatchObject(before);
});

test("hall lists past runs with their seeds", () => {
  const { run } = saved(retire, { seed: "daily" });
  expect(run("hall").stdout).toMatch(/^game, .*\n {2}underhaven new --seed daily-\d{4}-\d\d-\d\d\n$/);
  expect(run("hall --json").json()).toMatchObject([{ name: "game", seed: expect.stringMatching(/^daily-/) }]);
});

test("a campaign over JSON lines reaches the town phase", () => {
  const { run } = saved(goHome);
  expect(run("resume --json").json()).toMatchObject({
    phase: "town",
    view: { inTown: true, campaign: { delves: [{ depth: 1 }], finished: false } },
  });
});

test("a finished campaign ends with its summary", () => {
  expect(saved(retire).run("resume").stdout).toMatch(/Brann the fighter: .*Day \d+, depth 1\..*--seed record/s);
});

test("plain hints come once, name no keys, and are not used up by a script", () => {
  const { run } = empty();
  run("new --json");
  const first = run("new", "journal\n").stdout;
  expect(first.match(/^Hint: .*/gm)).toEqual([`Hint: ${content.prose["plain.hint.quest"][0]}`]);
  expect(run("new").stdout).not.toContain(content.prose["plain.hint.quest"][0]);
});

test("--no-hints lasts until --hints", () => {
  const { run } = empty();
  run("saves list --json --no-hints");
  expect(run("new").stdout).not.toContain("Hint:");
  expect(run("new --hints").stdout).toContain("Hint:");
});

test("a wrong setting is reported and left alone, and the game goes on", () => {
  const { run, saves } = empty();
  writeFileSync(join(saves, "settings.json"), '{"hints": "no"}');
  expect(run("new")).toMatchObject({ status: 0, stderr: expect.stringMatching(/settings\.json.*true or false/) });
  expect(JSON.parse(snapshotOf(saves)["settings.json"]).hints).toBe("no");
});

test("quest, rules and note take no step in plain mode", () => {
  const { run, saves } = empty();
  const input = "quest\nrules Sleep\nrules the\nrules xyzzy\nrules\nnote\nnote Mind the <b>Gap</b>\nwhy\njournal\n";
  const { stdout, stderr } = run("new game --seed record", input);
  expect(stdout).toMatch(/on depth 1: .*Sleep \(level 1 wizard spell\): .*And \d+ more.*No rule mentions.*Add a word/s);
  expect(stdout).toMatch(/Noted\..*\[classic\/a\].*Note\. Mind the <b>Gap<\/b>\n$/s);
  expect(stderr).toMatch(/^A note is 1 to 500/);
  expect(savedDocument(saves, "game").state.step).toBe(0);
});

test("wrong calls are refused with the cause, and change nothing", () => {
  const { run, saves } = saved((session) => session.choose("auto"));
  writeFileSync(join(saves, "bad.save.json"), "{");
  const before = snapshotOf(saves);
  for (const [command, cause] of [
    ["journal nobody", /no save called "nobody"/],
    ["journal game --format pdf", /md, html/],
    ["replay bad", /bad\.save\.json: the file is cut short/],
    ["saves fork game GAME", /already a save/],
    ["saves fork game --step 2", /has only 1 step\./],
  ]) {
    expect(run(command)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
  }
  expect(snapshotOf(saves)).toEqual(before);
});
