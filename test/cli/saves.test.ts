import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { GAME, underhaven } from "../support/command.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder, snapshotOf } from "../support/folders.ts";
import { killAtRandom } from "../support/kills.ts";

function fixtures(format = 3) {
  const saves = scratchFolder();
  cpSync(fileURLToPath(new URL(`../fixtures/format-${format}`, import.meta.url)), saves, { recursive: true });
  return saves;
}

test("check exits 0 only for a save that loads whole, and changes nothing", () => {
  const saves = fixtures();
  writeFileSync(join(saves, "split.save.json"), "null");
  const before = snapshotOf(saves);
  expect(underhaven(["saves", "check", "below"], { saves })).toMatchObject({ status: 0, stderr: "" });
  const all = underhaven(["saves", "check"], { saves });
  expect(all).toMatchObject({ status: 2, stderr: expect.stringMatching(/^"split" does not load whole/) });
  expect(all.stdout).toContain('"below" loads whole');
  expect(snapshotOf(saves)).toEqual(before);
});

test.each(["below", "homebrew"])("an export of %s imports elsewhere as the same game", (name) => {
  const [saves, elsewhere] = [fixtures(), scratchFolder()];
  const file = join(scratchFolder(), "game.json");
  expect(underhaven(["saves", "export", name, file], { saves }).status).toBe(0);
  expect(underhaven(["saves", "import", file, "--json"], { saves: elsewhere }).json()).toEqual({ name });
  const playedOn = (folder) =>
    underhaven(["resume", name, "--json"], { saves: folder, input: "auto\n".repeat(5) }).stdout;
  expect(playedOn(elsewhere)).toBe(playedOn(saves));
  expect(underhaven(["saves", "check", name], { saves: elsewhere }).status).toBe(0);
});

test("an import waits for a slow pipe", async () => {
  const [saves, env] = [fixtures(), { ...process.env, npm_lifecycle_event: "start" }];
  const text = underhaven(["saves", "export", "split"], { saves }).stdout;
  const child = spawn(process.execPath, [GAME, "saves", "import", "--saves", saves, "--", "-", "-late"], { env });
  child.stdin.write(text.slice(0, 100));
  setTimeout(() => child.stdin.end(text.slice(100)), 1000);
  const [said] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  expect(String(said)).toBe('Imported as "-late". Play it with: npm start -- resume -- -late\n');
});

test("an export goes through a pipe, and an import never replaces a save", () => {
  const saves = fixtures();
  const input = underhaven(["saves", "export", "split"], { saves }).stdout;
  const before = snapshotOf(saves);
  const refused = underhaven(["saves", "import", "-"], { saves, input });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('already a save called "split"') });
  expect(snapshotOf(saves)).toEqual(before);
  underhaven(["saves", "import", "-", "again"], { saves, input: `\ufeff${input.replace("\n", "\r\n")}` });
  expect(savedDocument(saves, "again").state).toMatchObject(savedDocument(saves, "split").state);
});

test("a save's own document imports with the files beside it, from an older format too", () => {
  const saves = scratchFolder();
  expect(underhaven(["saves", "import", join(fixtures(1), "below.save.json")], { saves }).status).toBe(0);
  expect(underhaven(["saves", "check", "below"], { saves }).status).toBe(0);
});

test.each([
  ["cut short", (text) => text.slice(0, 900), /cut short/],
  ["not an export", () => "{}", /not written by/],
  ["from a newer version", (text) => text.replace(/"format":\d+/, '"format":99'), /newer/],
  ["short of a level", (text) => JSON.stringify({ ...JSON.parse(text), levels: {} }), /levels/],
])("a file that is %s is not imported", (_, spoil, cause) => {
  const input = spoil(underhaven(["saves", "export", "below"], { saves: fixtures() }).stdout);
  const saves = scratchFolder();
  expect(underhaven(["saves", "import", "-"], { saves, input })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
  expect(readdirSync(saves)).toEqual([]);
});

test("delete removes every file of one save, and no other's", () => {
  const saves = fixtures();
  underhaven(["saves", "fork", "below", "below-too"], { saves });
  const others = readdirSync(saves).filter((file) => !file.startsWith("below."));
  underhaven(["resume", "below", "--json"], { saves, input: "auto\n" });
  expect(underhaven(["saves", "delete", "below"], { saves }).status).toBe(0);
  expect(readdirSync(saves)).toEqual(others);
  expect(underhaven(["saves", "delete", "below"], { saves }).status).toBe(2);
});

test("of several windows that open one game together, only one gets it", async () => {
  const saves = fixtures();
  const windows = [1, 2, 3, 4].map(() =>
    spawn(process.execPath, [GAME, "resume", "split", "--json", "--saves", saves]),
  );
  const answers = await Promise.all(
    windows.map(({ stdout, stderr }) =>
      Promise.race([once(stdout, "data").then(() => "in"), once(stderr, "data").then(String)]),
    ),
  );
  for (const window of windows) window.stdin.destroy();
  expect(answers.filter((answer) => answer === "in")).toHaveLength(1);
  expect(answers.filter((answer) => /"split" is being played/.test(answer))).toHaveLength(3);
});

test.each([
  ["a closed pipe", (child) => child.stdout.destroy().on("close", () => child.stdin.write("auto\nauto\n"))],
  ["SIGHUP", (child) => child.kill("SIGHUP")],
])("%s ends a game in text quietly, and lets go of its save", async (_, end) => {
  const saves = fixtures();
  const child = spawn(process.execPath, [GAME, "resume", "exploring", "--json", "--saves", saves]);
  const errors = child.stderr.toArray();
  await once(child.stdout, "data");
  end(child);
  await once(child, "exit");
  expect([await errors, readdirSync(saves).filter((file) => file.endsWith(".lock"))]).toEqual([[], []]);
});

test("kill -9 at random moments loses no shown step and damages no save", async () => {
  expect(await killAtRandom(content, scratchFolder(), 8, "json")).toMatchObject({ kills: 8, lost: 0, damaged: 0 });
});

test("plain play that ends unsaved says how many steps are lost", () => {
  const saves = fixtures();
  const { step } = savedDocument(saves, "exploring").state;
  mkdirSync(join(saves, "exploring.save.json.tmp"));
  const { status, stderr } = underhaven(["resume", "exploring", "--plain"], { saves, input: "auto\n" });
  expect(status).toBe(1);
  expect(stderr).toContain(`The game was not saved in ${saves}: `);
  expect(stderr).toContain(`The last step is lost, and it will resume at step ${step}.`);
});
