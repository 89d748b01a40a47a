import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { expect, test } from "vitest";
import { distribution, mean } from "../../src/dice/odds.ts";
import { importFolder } from "../../src/import/import-folder.ts";
import { answerOdds } from "../../src/lab/odds-questions.ts";
import { imported, refusal, rowsOf } from "./importing.ts";

const sample = (file) => readFileSync(new URL(`samples/${file}`, import.meta.url), "utf8");
const optionsFor = (file) => ({ stem: parse(file).name, extension: parse(file).ext.slice(1) });
const oddsOf = (dice) => [...distribution(dice)].map(([total, chance]) => `${total} ${chance.toFixed(9)}`).join();

const REFUSED = {
  "d-counts.txt": /a weight or a count.*--weights/,
  "i-generator.ipt": /Inspiration Pad/,
  "i-other-format.xml": /XML/,
};

const matches = (table, { name = "", dice, rows }) =>
  table.name.includes(name) &&
  oddsOf(table.dice) === oddsOf(dice) &&
  rows.every(([from, to, text]) =>
    table.rows.some((row) => row.from === from && row.to === to && row.label.includes(text)),
  );

test.each(JSON.parse(sample("expected.json")).filter(({ file }) => !(file in REFUSED)))(
  "$file reads as its author meant",
  ({ file, tables: wanted, absent, absentFromNames = [] }) => {
    const { tables } = imported(sample(file), optionsFor(file));
    const shown = JSON.stringify(tables.map((table) => [table.name, table.dice, rowsOf(table)]));
    expect(
      wanted.filter((one) => !tables.some((table) => matches(table, one))),
      shown,
    ).toEqual([]);
    expect(
      absent.filter((text) => tables.flatMap(rowsOf).some((row) => row.replace(/^\S+/, "").includes(text))),
      shown,
    ).toEqual([]);
    expect(absentFromNames.filter((text) => tables.some(({ name }) => name.includes(text)))).toEqual([]);
  },
);

test.each(Object.entries(REFUSED))("%s is refused by name", (file, reason) => {
  expect(refusal(sample(file), optionsFor(file))).toMatch(reason);
});

test("a list under a row is a table that the row rolls on", () => {
  const { tables, rows } = imported(sample("g-nested-list.md"));
  expect(rows[1]).toBe("2 Food: {{mine/food}}");
  expect(rowsOf(tables[1])).toEqual(["1 A wheel of cheese", "2 Pickled onions", "3 A smoked eel"]);
});

test("a table that cannot be read is named, and the rest of its page is kept", () => {
  const { tables, said } = imported("|d4|A|\n|-|-|\n|4-1|Ash|\n\n|d2|B|\n|-|-|\n|1|Elm|\n|2|Oak|\n");
  expect(tables.map(rowsOf)).toEqual([["1 Elm", "2 Oak"]]);
  expect(said).toMatch(/line 3: .*backwards.* left out/);
});

test.each(["Some trees.\n\nAsh\nElm\nOak\n^trees\n", "Ash\nElm\nOak ^trees\n"])(
  "%j is a table of its lines",
  (text) => {
    expect(imported(text)).toMatchObject({ name: "trees", rows: ["1 Ash", "2 Elm", "3 Oak"] });
  },
);

test("YAML may have any number of small aliases", () => {
  const oracles = Array.from({ length: 300 }, (_, n) => `  o${n}: { <<: *table, name: T${n} }`);
  const text = `base: &table { type: oracle_rollable, dice: 1d2, rows: [{ min: 1, max: 2, text: Ash }] }\noracles:\n${oracles.join("\n")}`;
  expect(imported(text, { extension: "yaml" }).tables).toHaveLength(301);
});

test.each(JSON.parse(sample("dice.json")))("$expr has exact odds", ({ expr, min, max, mean: average }) => {
  const totals = [...distribution(expr).keys()];
  expect([totals[0], totals.at(-1)]).toEqual([min, max]);
  expect(mean(expr)).toBeCloseTo(average, 9);
});

test("odds answers questions", () => {
  expect(answerOdds("2d6 at least 8", true).probability).toBeCloseTo(15 / 36);
  expect(answerOdds("1d4 vs 1d2", true)).toMatchObject({ probability: 5 / 8, tie: 2 / 8, loss: 1 / 8 });
  expect(answerOdds("2d6 # orcs vs elves", true)).toBeUndefined();
});

test("a folder's notes refer to each other, and one bad file costs only itself", () => {
  const file = (stem, text) => ({ path: `${stem}.md`, stem, extension: "md", read: () => text });
  const { tables, warnings } = importFolder(
    [
      file("a", "- Ash\n- `dice: [[b#^list]]`\n^list"),
      file("b", "- Elm\n- Oak\n^list"),
      file("c", "<?xml version='1.0'?><a/>"),
    ],
    { stem: "vault" },
  );
  expect(tables.map(rowsOf)).toEqual([
    ["1 Ash", "2 {{vault/b-list}}"],
    ["1 Elm", "2 Oak"],
  ]);
  expect(warnings.join()).toMatch(/c\.md: This is XML/);
});
