import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Games } from "../../src/play/games.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder, snapshotOf } from "../support/folders.ts";

function folderWith(...names) {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  for (const name of names) {
    const session = games.start(name, { seed: "saves" });
    session.choose("auto");
    session.close();
  }
  return { folder, games, file: join(folder, `${names[0]}.save.json`) };
}

const edited = (change) => (text) => {
  const document = JSON.parse(text);
  change(document);
  return JSON.stringify(document);
};

describe.each([
  ["empty", () => "", /empty/],
  ["cut short", (text) => text.slice(0, 500), /cut short/],
  ["filled with NULs", (text) => "\0".repeat(text.length), /not JSON/],
  ["null", () => "null", /not an Underhaven save/],
  ["from a newer version", edited((save) => Object.assign(save, { format: 999 })), /newer/],
  ["given a wrong value", edited((save) => Object.assign(save.state.heroes.pip, { hp: "lots" })), /heroes\.pip\.hp/],
  ["given an unknown item", edited((save) => save.state.heroes.pip.items.push({ kind: "laser", count: 1 })), /laser/],
])("a save that is %s", (_, spoil, cause) => {
  test("is refused with the cause, left untouched, and does not hide the others", () => {
    const { folder, games, file } = folderWith("bad", "good");
    writeFileSync(file, spoil(readFileSync(file, "utf8")));
    const before = snapshotOf(folder);

    expect(() => games.resume("bad")).toThrow(cause);
    expect(snapshotOf(folder)).toEqual(before);
    expect(Object.fromEntries(games.list().map(({ name, damaged }) => [name, damaged]))).toEqual({
      bad: true,
      good: false,
    });
    expect(games.resume("good").step).toBe(1);
  });
});

test.each([
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["indents and CRLF", (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")],
  [
    "its keys reversed",
    (text) =>
      JSON.stringify(
        JSON.parse(text, (_, value) =>
          value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
        ),
      ),
  ],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a save with %s opens as the same game", (_, resave) => {
  const { games, file } = folderWith("game", "control");
  writeFileSync(file, resave(readFileSync(file, "utf8")));
  const [{ view, choices }, control] = [games.resume("game"), games.resume("control")];
  expect([view, choices]).toEqual([control.view, control.choices]);
});

test.each(["../../escape", "a/b\\c", "CON", "<b>x</b>", "洞窟 1", "."])(
  "the name %s is kept, in safe files",
  (name) => {
    const { folder, games } = folderWith(name);
    expect(games.list()).toMatchObject([{ name }]);
    for (const file of readdirSync(folder))
      expect(file).toMatch(/^[a-z0-9-]*~[0-9a-f]{10}\.(save\.json|journal\.jsonl)$/);
    expect(games.resume(name).name).toBe(name);
  },
);

test.each([
  ["Taken", /already a save/],
  ["", /empty/],
  ["\x1b[31m", /control/],
  ["x".repeat(61), /at most 60/],
])("the name %j is refused, and nothing is written", (name, cause) => {
  const { folder, games } = folderWith("taken");
  const before = snapshotOf(folder);
  expect(() => games.start(name, {})).toThrow(cause);
  expect(snapshotOf(folder)).toEqual(before);
});

test("a seed too big for a number keeps every digit", () => {
  const { games } = folderWith();
  games.start("big", { seed: "18446744073709551615" }).close();
  expect(games.resume("big").view.seed).toBe("18446744073709551615");
});

test("a game that is open cannot be opened again, but a dead owner's lock is taken", () => {
  const { folder, games } = folderWith("game");
  games.resume("game");
  expect(() => games.resume("game")).toThrow(/another window/);

  writeFileSync(join(folder, "game.lock"), `${spawnSync(process.execPath, ["-e", ""]).pid} 1`);
  expect(games.resume("game").step).toBe(1);
});

test("journal lines that a crash left past the save are dropped", () => {
  const { folder, games } = folderWith("game");
  appendFileSync(join(folder, "game.journal.jsonl"), '{"step":2,"choice":"never shown","lines":[]}\n{"step":3,"cho');
  const session = games.resume("game");
  session.choose("auto");
  expect(session.journal().map(({ step }) => step)).toEqual([0, 1, 2]);
  expect(readFileSync(join(folder, "game.journal.jsonl"), "utf8")).not.toContain("never shown");
});

test("a game opens without its journal", () => {
  const { folder, games } = folderWith("game");
  rmSync(join(folder, "game.journal.jsonl"));
  const session = games.resume("game");
  session.choose("auto");
  expect(session.journal().map(({ step }) => step)).toEqual([2]);
});

test("a failed write is reported, keeps the last save, and is made good by the next step", () => {
  const { folder, games, file } = folderWith("game");
  const session = games.resume("game");
  mkdirSync(`${file}.tmp`);
  session.choose("auto");
  expect(session.saveError).toBeDefined();
  expect(savedDocument(folder, "game").state.step).toBe(1);

  rmSync(`${file}.tmp`, { recursive: true });
  session.choose("auto");
  expect(session.saveError).toBeUndefined();
  expect(savedDocument(folder, "game").state.step).toBe(3);
  expect(session.journal().map(({ step }) => step)).toEqual([0, 1, 2, 3]);
});
