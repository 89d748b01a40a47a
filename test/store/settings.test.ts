import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SettingsFile } from "../../src/store/settings.ts";
import { scratchFolder, snapshotOf } from "../support/folders.ts";

function folderWith(text) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "settings.json"), text);
  return folder;
}

const OFF = '{\n  "hints": false\n}\n';

test("with no file hints are on, and reading writes nothing", () => {
  const folder = scratchFolder();
  expect(new SettingsFile(folder)).toMatchObject({ current: { hints: true, hintsSeen: [] }, problem: undefined });
  expect(snapshotOf(folder)).toEqual({});
});

test("a change lasts, even in a folder that does not exist yet", () => {
  const folder = join(scratchFolder(), "new");
  new SettingsFile(folder).change({ hints: false });
  expect(new SettingsFile(folder).current.hints).toBe(false);
});

test.each([
  ["a byte-order mark", `\ufeff${OFF}`],
  ["CRLF", OFF.replaceAll("\n", "\r\n")],
  ["UTF-16", Buffer.from(`\ufeff${OFF}`, "utf16le")],
])("a file with %s is read", (_, text) => {
  expect(new SettingsFile(folderWith(text))).toMatchObject({ current: { hints: false }, problem: undefined });
});

test("an empty file means the defaults, and can be written", () => {
  const folder = folderWith(" \n");
  new SettingsFile(folder).change({ hints: false });
  expect(new SettingsFile(folder)).toMatchObject({ current: { hints: false }, problem: undefined });
});

test.each([
  ['{"hints": false,}', /is not JSON \(.+\)/],
  [`// mine\n${OFF}`, /is not JSON \(.+\)/],
  ["[]", /it must be an object/],
])("%j is ignored with the cause, and never written over", (text, cause) => {
  const folder = folderWith(text);
  const settings = new SettingsFile(folder);
  expect(settings.problem).toMatch(cause);
  expect(settings.problem).toContain(settings.path);

  settings.change({ hints: false });
  expect(settings.current.hints).toBe(false);
  expect(snapshotOf(folder)).toEqual({ "settings.json": text });
});

test("fields that it does not know are kept", () => {
  const settings = new SettingsFile(folderWith('{"later": [1]}'));
  settings.change({ hints: false });
  expect(JSON.parse(readFileSync(settings.path, "utf8"))).toEqual({ later: [1], hints: false });
});

test("one window does not undo another's change", () => {
  const folder = scratchFolder();
  const [one, other] = [new SettingsFile(folder), new SettingsFile(folder)];
  one.change({ hints: false });
  other.change({ hintsSeen: ["a"] });
  expect(new SettingsFile(folder).current).toEqual({ hints: false, hintsSeen: ["a"] });
});

test("a change that cannot be written says so, and holds for now", () => {
  const settings = new SettingsFile(scratchFolder());
  mkdirSync(`${settings.path}.${process.pid}.tmp`);
  settings.change({ hints: false });
  expect(settings).toMatchObject({ current: { hints: false }, problem: expect.stringContaining("cannot be written") });
});

test("a wrong setting costs only itself, and stays in the file to be mended", () => {
  const settings = new SettingsFile(folderWith('{"Background": "Light", "flash": "no", "keys": {"why": "ctrl+w"}}'));
  expect(settings.current).toEqual({ background: "light", keys: { why: "ctrl+w" }, hints: true, hintsSeen: [] });
  expect(settings.problem).toMatch(/"flash" must be true or false/);
  settings.change({ hints: false });
  expect(JSON.parse(readFileSync(settings.path, "utf8"))).toMatchObject({ flash: "no", hints: false });
});
