import { describe, expect, it } from "vitest";
import { imported, refusal } from "./importing.ts";

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
const chain = (length: number, last: string) =>
  lines(
    length,
    (index) => `!import-table-item --T${index} --${index + 1 < length ? `[[1t[T${index + 1}]]]` : last} --1`,
  );

describe("the limits of an import", () => {
  const aliasBomb = `a0: &a0 [x, x]\n${lines(9, (level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`)}`;

  it.each([
    ["an alias bomb", aliasBomb, "aliases"],
    ["deep JSON", "[".repeat(100_000), "100 levels of nesting"],
    ["deep YAML", `results:\n${"- ".repeat(50_000)}range: 1`, "100 levels of nesting"],
    ["deep HTML", `<table>${"<div>".repeat(50_000)}`, "100 levels of nesting"],
    ["wide JSON", `[${"{},".repeat(300_000)}{}]`, "values in a JSON file"],
    ["too many rows", lines(10_001, (index) => `${index + 1},Ash`), "10,000 rows"],
    ["too many tables", lines(2_001, (index) => `!import-table --T${index}`), "2,000 tables"],
    ["an endless line", `1 ${"*[".repeat(500_000)}`, "20,000 characters"],
    ["a row that wraps without end", `1. Ash\n2. Elm\n${lines(19_000, () => "9 more gems")}`, "20,000 characters"],
    ["a vast range", "1-999999999 Ash\n1000 Elm", "100,000 totals"],
    ["vast dice", "999d999,Result\n999,Ash", "too many dice"],
    ["a vast count of rolls", "!import-table-item --A --[[999999999t[A]]] --1", "50 inline rolls"],
    ["a circle with no way out", chain(2, "[[1t[T0]]]"), "in a circle"],
    ["a chain too deep to roll", chain(40, "End"), "32 deep"],
  ])("refuses %s", (_, text, message) => {
    expect(refusal(text)).toContain(message);
  });

  it("leave room for large real tables and long chains", () => {
    expect(imported(lines(1_000, (index) => `${index + 1}. Name`)).dice).toBe("1d1000");
    expect(imported(chain(20, "End")).tables).toHaveLength(20);
  });

  it("survives an alias that holds itself", () => {
    expect(refusal("a: &a [*a]\n")).toContain("no complete value");
  });
});
