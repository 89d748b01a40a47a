import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../../src/base/input-error.ts";
import { loadPacks } from "../../src/rules/load-packs.ts";
import { scratchFolder } from "../support/folders.ts";

function load(...files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "mine"));
  for (const [index, file] of files.entries())
    writeFileSync(join(folder, "mine", `${index}.yaml`), typeof file === "string" ? file : JSON.stringify(file));
  return loadPacks(folder);
}

const pack = (ranges, extra = {}, effects = []) => ({
  tables: [
    { id: "mine/t", name: "T", dice: "1d6", rows: ranges.map((on) => ({ on, label: "Row", effects })), ...extra },
  ],
});
const doing = (effect) => pack([[1, 6]], {}, [effect]);

test("a sound pack loads, and its tables know their source", () => {
  expect(load(pack([[1, 5], 6])).tables["mine/t"]).toMatchObject({
    source: "mine",
    rows: [
      { from: 1, to: 5 },
      { from: 6, to: 6 },
    ],
  });
});

test("a gap is allowed when it is declared", () => {
  expect(load(pack([[1, 4]], { gaps: [[5, 6]] })).tables["mine/t"].gaps).toEqual([[5, 6]]);
});

test.each([
  [
    "a gap",
    [
      pack([
        [1, 3],
        [5, 6],
      ]),
    ],
    /mine\/t.*\b4\b/,
  ],
  [
    "an overlap",
    [
      pack([
        [1, 3],
        [3, 6],
      ]),
    ],
    /mine\/t.*\b3\b/,
  ],
  ["a row beyond the die", [pack([[1, 7]])], /mine\/t.*1d6/],
  ["an unknown table", [doing({ do: "roll", table: "nowhere" })], /mine\/t.*nowhere/],
  [
    "an unknown monster inside a chance",
    [doing({ do: "chance", odds: [1, 2], effects: [{ do: "encounter", monster: "snark", count: "1" }] })],
    /mine\/t.*snark/,
  ],
  ["an unknown verb", [doing({ do: "juggle" })], /0\.yaml:1.*juggle/],
  ["unreadable dice", [pack([[1, 6]], { dice: "1dd6" })], /0\.yaml.*1dd6/],
  ["an id used twice", [pack([[1, 6]]), pack([[1, 6]])], /1\.yaml.*mine\/t/],
  ["broken YAML", ["tables: [unclosed"], /0\.yaml/],
])("%s is refused, with its place", (_fault, files, message) => {
  expect(() => load(...files)).toThrow(InputError);
  expect(() => load(...files)).toThrow(message);
});
