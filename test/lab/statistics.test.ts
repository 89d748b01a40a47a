import { expect, test } from "vitest";
import { interval, meanInterval, median } from "../../src/lab/statistics.ts";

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

test.each([
  [[1, 3], 2, 12.706],
  [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 5.5, 2.166],
])("the mean of %j is %f, give or take %f", (values, mean, margin) => {
  expect(meanInterval(values)).toEqual([expect.closeTo(mean - margin, 2), expect.closeTo(mean + margin, 2)]);
});

test("one value gives no interval for the mean", () => {
  expect(meanInterval([4])).toBeNull();
});
