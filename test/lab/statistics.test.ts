import { expect, test } from "vitest";
import { interval, median } from "../../src/lab/statistics.ts";

test("Wilson's interval for 8 in 10 is 0.49 to 0.94", () => {
  const [low, high] = interval(8, 10);
  expect(low).toBeCloseTo(0.49, 2);
  expect(high).toBeCloseTo(0.943, 2);
});

test("an interval never leaves 0 to 1", () => {
  expect(interval(0, 5)[0]).toBe(0);
  expect(interval(5, 5)[1]).toBe(1);
});

test("the median is the middle value, or halfway between the middle two", () => {
  expect(median([9, 1, 5])).toBe(5);
  expect(median([10, 1, 2, 4])).toBe(3);
});
