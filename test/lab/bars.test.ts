import stringWidth from "string-width";
import { expect, test } from "vitest";
import { oddsLines } from "../../src/lab/bars.ts";
import { barChart } from "../../src/lab/chart.ts";

const cellsOf = (line) => line.trim().split(/ {2,}/);

test("bars are in proportion, and the longest fills the width", () => {
  const rows = [
    { label: "orc", share: 0.5 },
    { label: "goblin", share: 0.25 },
    { label: "none", share: 0 },
  ];
  expect(barChart(rows, 28, true)).toEqual([
    "orc     50.00%  ############",
    "goblin  25.00%  ######",
    "none     0.00%",
  ]);
});

test.each([5, 20, 40, 80])("wide and long labels line up within %i columns", (width) => {
  const rows = ["竜の巣", "e\u0301pe\u0301e", "a very long label ".repeat(9)].map((label) => ({ label, share: 1 / 3 }));
  const widths = new Set(barChart(rows, width, false).map((line) => stringWidth(line)));
  expect(Math.max(...widths)).toBeLessThanOrEqual(width);
  if (width >= 20) expect(widths.size).toBe(1);
});

test("odds give the reading, the mean, the range, and each total's chance and at-least", () => {
  const [title, , ...rows] = oddsLines("2D6*10", 80, true);
  expect(title).toBe("2d6 x 10: mean 70, range 20 to 120");
  expect(rows).toHaveLength(11);
  expect(cellsOf(rows[5])).toEqual(["70", "16.67%", "58.33%", expect.stringMatching(/^#+$/)]);
});

test.each(["d%", "1000d6", "3d6!", "d100*10", "d100000", "d100*d100-5000"])(
  "%s is grouped into at most 60 rows that hold all the chance",
  (notation) => {
    const rows = oddsLines(notation, 80, false).slice(2).map(cellsOf);
    expect(rows.length).toBeLessThanOrEqual(60);
    expect(rows.reduce((sum, [, chance]) => sum + (Number.parseFloat(chance) || 0), 0)).toBeCloseTo(100, 0);
  },
);

test("what is possible is never shown as 0%, nor what is uncertain as 100%", () => {
  const rows = oddsLines("10000d6kh3", 80, true).slice(2).map(cellsOf);
  expect(rows[0]).toEqual(["3", "<0.01%", "100.00%"]);
  expect(rows[1]).toEqual(["4", "<0.01%", ">99.99%"]);
});
