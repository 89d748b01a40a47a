import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAME, underhaven } from "../support/command.ts";
import { scratchFolder, snapshotOf } from "../support/folders.ts";

function fixtures() {
  const saves = scratchFolder();
  cpSync(new URL("../fixtures/format-2", import.meta.url), saves, { recursive: true });
  return saves;
}

const TABLE = Array.from({ length: 200 }, (_, index) => `${index + 1} Ash`).join("\n");
const JOURNAL = ["journal", "below", "--out"];
const EXPORT = ["saves", "export", "below", "--out"];
const WRITERS = [
  JOURNAL,
  EXPORT,
  ["generate", "--rooms", "3", "--format", "json", "--out"],
  ["pack", "import", "-", "--out"],
];

test.each(WRITERS)("%s %s refuses a save's file", (...command) => {
  const saves = fixtures();
  const before = snapshotOf(saves);
  for (const name of ["split.save.json", "unborn.save.json"]) {
    const { status, stderr } = underhaven([...command, join(saves, name)], { saves, input: TABLE });
    expect([status, stderr]).toEqual([2, expect.stringContaining("belongs to the saves")]);
  }
  expect(snapshotOf(saves)).toEqual(before);
});

test("every kind of save file is refused: in another folder, and through a link too", () => {
  const [saves, others, link] = [fixtures(), fixtures(), join(scratchFolder(), "story.md")];
  symlinkSync(join(saves, "split.journal.jsonl"), link);
  const before = [saves, others].map(snapshotOf);
  const own = ["below.level-1-18.json", "Split.Save.json.bak", "settings.json"].map((name) => join(saves, name));
  for (const file of [...own, join(others, "homebrew.packs.json"), link])
    expect(underhaven([...JOURNAL, file], { saves }).status, file).toBe(2);
  expect([saves, others].map(snapshotOf)).toEqual(before);
});

test("an export replaces only an export, and a journal anything else", () => {
  const [saves, folder] = [fixtures(), scratchFolder()];
  const [backup, story] = [join(folder, "backup.save.json"), join(folder, "story.md")];
  writeFileSync(story, "old", { mode: 0o600 });
  const statusOf = (command, file) => underhaven([...command, file], { saves }).status;
  expect([statusOf(EXPORT, backup), statusOf(EXPORT, backup), statusOf(JOURNAL, backup)]).toEqual([0, 0, 2]);
  expect([statusOf(EXPORT, story), statusOf(JOURNAL, story)]).toEqual([2, 0]);
  expect(readFileSync(story, "utf8")).toMatch(/^# /);
  if (process.platform !== "win32") expect(statSync(story).mode & 0o777).toBe(0o600);
});

describe.skipIf(process.platform === "win32")("a write that is cut short", () => {
  /** The shell's limit on a file's size stops a write part of the way, as a full disk does. */
  const cutShort = (args) =>
    spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, GAME, ...args, "--saves", fixtures()], {
      input: TABLE,
      encoding: "utf8",
    });

  test.each([...WRITERS, ["pack", "init"]])("leaves nothing of %s %s", (...command) => {
    const folder = scratchFolder();
    const { status, stderr } = cutShort([...command, join(folder, "out")]);
    expect([status > 0, stderr]).toEqual([
      true,
      expect.stringMatching(/^Cannot write .*out: the file would be too large/),
    ]);
    expect(snapshotOf(folder)).toEqual({});
  });

  test("keeps the file that was there", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "story.md"), "old");
    expect(cutShort([...JOURNAL, join(folder, "story.md")]).status).toBe(2);
    expect(snapshotOf(folder)).toEqual({ "story.md": "old" });
  });
});
