import { describe, expect, test } from "vitest";
import { content } from "../support/scene.ts";
import { EXPECTED, SCENERY, SHORTHAND } from "./expected.ts";
import { playRow } from "./play-row.ts";

const tables = Object.values(content.tables).filter(({ source }) => source !== "house" && source !== "oed");

function expand(word) {
  const [, foe, count] = word.match(/^(.+)\*(.+)$/) ?? [];
  if (foe) return [`foe:${foe}`, `count=${count}`];
  return SHORTHAND[word]?.split(" ").flatMap(expand) ?? [word];
}

/** A table's entries, as the top of a row's range and the claims about it. */
const entriesOf = (id) =>
  (EXPECTED[id] ?? "")
    .split(/[|\n]/)
    .map((entry) => entry.trim().split(" "))
    .filter(([top]) => top)
    .map(([top, ...words]) => [Number(top), words.flatMap(expand)]);

const valuesOf = (facts, key) =>
  facts.filter((fact) => fact === key || fact.startsWith(`${key}:`)).map((fact) => fact.slice(key.length + 1));

function holds(claim, facts) {
  if (claim.startsWith("!")) return !holds(claim.slice(1), facts);
  const [key, wanted] = claim.split("=");
  const values = valuesOf(facts, key);
  if (wanted === undefined) return values.length > 0;
  if (!wanted.includes("..")) return values.toSorted().join() === wanted.split(",").sort().join();
  const [least, most] = wanted.split("..");
  return (least === "" || Math.min(...values) === Number(least)) && Math.max(...values) === Number(most);
}

const withWhatWasSeen = (claim, facts) =>
  `${claim} (saw ${valuesOf(facts, claim.match(/[\w-]+/)[0]).join() || "none"})`;

test("every row is either scenery or has an expectation, and none is both", () => {
  const listed = (id) => [...(SCENERY[id] ?? []), ...entriesOf(id).flatMap(([top, { length }]) => (length ? top : []))];
  expect(tables.map(({ id }) => [id, listed(id).sort((a, b) => a - b)])).toEqual(
    tables.map(({ id, rows }) => [id, rows.map(({ to }) => to)]),
  );
  expect(tables.flatMap(({ rows }) => rows)).toHaveLength(722);
});

describe.each(tables.map((table) => [table.id, table]))("%s", (id, table) => {
  const expected = new Map(entriesOf(id));
  test.each(table.rows.map((row) => [row.to, row.label, row]))("%i %s", (top, _label, row) => {
    const { facts, faults } = playRow(table, row);
    const claims = ["rolled", ...(expected.get(top) ?? expand("SCENERY"))];
    const unmet = claims.filter((claim) => !holds(claim, facts)).map((claim) => withWhatWasSeen(claim, facts));
    const wrong = [...faults, ...unmet];
    expect(wrong, wrong.join("; ")).toEqual([]);
  });
});
