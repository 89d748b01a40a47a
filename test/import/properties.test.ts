import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { InputError } from "../../src/base/input-error.ts";
import { decodeText } from "../../src/base/text-file.ts";
import { tableSchema } from "../../src/content/schema/tables.ts";
import { spanText } from "../../src/import/cells/ranges.ts";
import type { ImportedRow } from "../../src/import/draft.ts";
import { importTables } from "../../src/import/import-tables.ts";
import { packFile } from "../../src/import/write/pack-file.ts";
import { expectSound, imported } from "./importing.ts";

const RUNS = { seed: 66, numRuns: 400 };

function importsSoundlyOrRefuses(text: string, weights = false): void {
  let tables: ReturnType<typeof importTables>["tables"];
  try {
    ({ tables } = importTables(text, { stem: "any", weights }));
  } catch (error) {
    if (error instanceof InputError) return;
    throw error;
  }
  expectSound(tables);
  const written: unknown[] = parse(packFile(tables, true)).tables;
  expect(
    written.map((table) => tableSchema.parse(table).rows.map(({ from, to, label }) => ({ from, to, label }))),
  ).toEqual(tables.map(({ rows }) => rows));
}

/** Random characters seldom look like a table, so most of the text is built from the formats' own pieces. */
const PIECES = [
  ...'\n\n\n\n,,;|\t"-– {}[]*`<>&#^:.+%012369',
  ...[
    "\n1 ",
    "\n2 ",
    "\n3-4,",
    "00",
    "d6",
    "d66",
    "2d6",
    "Ash",
    "Weight",
    "\n|-|-|\n",
    "\n- ",
    "\n^a\n",
    "{{",
    "}}",
    "[[1d4]]",
    "[[1t[A]]]",
  ],
  ...[
    "`dice: [[^a]]`",
    "<table>",
    "<tr>",
    "<td>",
    "<td rowspan=2>",
    "\n!import-table-item --A --",
    " --",
    "results:\n",
    "range: ",
    "sep=",
    "&#xFDD0;",
  ],
];

describe("any input gives sound tables or an InputError", () => {
  it("as text", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => importsSoundlyOrRefuses(text)),
      RUNS,
    );
  });

  it("as bytes", () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) =>
        importsSoundlyOrRefuses(decodeText(Buffer.from(bytes))),
      ),
      RUNS,
    );
  });

  it("as scraps of tables", () => {
    const scraps = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: "max" });
    fc.assert(fc.property(scraps, fc.boolean(), importsSoundlyOrRefuses), { ...RUNS, numRuns: RUNS.numRuns * 5 });
  });

  it("as JSON with the right keys and any values", () => {
    const bound = fc.integer({ min: -3, max: 12 });
    const anyOr = (likely: fc.Arbitrary<unknown>) =>
      fc.oneof({ arbitrary: likely, weight: 9 }, { arbitrary: fc.jsonValue({ maxDepth: 1 }), weight: 1 });
    const row = fc.record({
      range: anyOr(fc.tuple(bound, bound)),
      min: anyOr(bound),
      max: bound,
      text: anyOr(fc.string({ unit: "binary" })),
    });
    const dice = anyOr(fc.constantFrom("1d6", "2d6", "d66", "1d4*2", "1d6!", "4d6kh3", "0", "1d0", ""));
    const table = fc.tuple(fc.array(anyOr(row), { maxLength: 4 }), dice, fc.boolean());
    fc.assert(
      fc.property(table, ([rows, dice, foundry]) =>
        importsSoundlyOrRefuses(
          JSON.stringify(foundry ? { formula: dice, results: rows } : { type: "oracle_rollable", dice, rows }),
        ),
      ),
      RUNS,
    );
  });
});

describe("a generated table comes back whole", () => {
  const word = fc.constantFrom("rope,", "café", "3", "it's", '"odd"', "and;", "x", "(old)", "龍", "1d6");
  const label = fc
    .tuple(fc.constantFrom("A", "Éel", "Two"), fc.array(word, { maxLength: 4 }))
    .map((words) => words.flat().join(" "));
  const table = fc
    .array(fc.tuple(fc.integer({ min: 1, max: 9 }), label), { minLength: 2, maxLength: 12 })
    .map((entries) => {
      let last = 0;
      return entries.map(([width, label]) => {
        last += width;
        return { from: last - width + 1, to: last, label };
      });
    });
  const each = (rows: ImportedRow[], line: (range: string, label: string, row: ImportedRow) => string) =>
    rows.map((row) => line(spanText(row), row.label, row)).join("\n");
  const foundry = (rows: ImportedRow[], formula: string) => ({
    name: "T",
    formula,
    results: rows.map(({ from, to, label }) => ({ range: [from, to], text: label })),
  });
  const writers: Record<string, (rows: ImportedRow[], dice: string) => string> = {
    text: (rows, dice) => `${dice} Things\n${each(rows, (range, label) => `${range} ${label}`)}`,
    CSV: (rows, dice) => `${dice},Result\n${each(rows, (range, label) => `${range},"${label.replaceAll('"', '""')}"`)}`,
    TSV: (rows) => each(rows, (range, label) => `${range}\t${label}`),
    Markdown: (rows, dice) => `|${dice}|Result|\n|-|-|\n${each(rows, (range, label) => `| ${range} | ${label} |`)}`,
    HTML: (rows) => `<table>${each(rows, (range, label) => `<tr><td>${range}</td><td>${label}</td></tr>`)}</table>`,
    Roll20: (rows) => each(rows, (_, label, { from, to }) => `!import-table-item --T --${label} --${to - from + 1} --`),
    "Foundry JSON": (rows, dice) => JSON.stringify(foundry(rows, dice)),
    "Foundry YAML": (rows, dice) => stringify(foundry(rows, dice)),
    Datasworn: (rows, dice) =>
      JSON.stringify({
        type: "oracle_rollable",
        dice,
        rows: rows.map(({ from, to, label }) => ({ roll: { min: from, max: to }, text: label })),
      }),
  };

  it.each(Object.entries(writers))("through %s", (_, write) => {
    fc.assert(
      fc.property(table, (rows) => {
        const dice = `1d${rows.at(-1)?.to}`;
        expect(imported(write(rows, dice)).tables).toMatchObject([{ dice, rows }]);
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 5 },
    );
  });
});
