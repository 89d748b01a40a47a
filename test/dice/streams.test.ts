import { expect, test } from "vitest";
import { InputError } from "../../src/base/input-error.ts";
import { seedFrom } from "../../src/dice/seed.ts";
import { openStream, resumeStream, shuffled } from "../../src/dice/stream.ts";

const rolls = (stream, count = 20, sides = 20) => Array.from({ length: count }, () => stream.die(sides));

test("a seed and a place always give the same rolls", () => {
  expect(rolls(openStream("a", 1, "door"))).toEqual(rolls(openStream("a", 1, "door")));
});

test("other seeds and places give other rolls, even when their letters run together alike", () => {
  const keys = [["a", "bc"], ["ab", "c"], ["a", "bd"], ["abc"]];
  expect(new Set(keys.map((key) => rolls(openStream(...key)).join())).size).toBe(keys.length);
});

test("a stream saved as JSON carries on where it stopped", () => {
  const stream = openStream("a");
  rolls(stream);
  const resumed = resumeStream(JSON.parse(JSON.stringify(stream.save())));
  expect(rolls(resumed)).toEqual(rolls(stream));
});

test("the first rolls of neighbouring seeds cover a die evenly", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed++) counts[openStream(String(seed)).die(6) - 1] += 1;
  expect(counts.filter((count) => Math.abs(count - 1000) < 150)).toHaveLength(6);
});

test("shuffling keeps every item", () => {
  expect(shuffled(openStream("a"), [1, 2, 3, 4, 5]).toSorted()).toEqual([1, 2, 3, 4, 5]);
});

test.each(["", "two\nlines", "x".repeat(1000)])("unusable seed %# is refused", (seed) => {
  expect(() => seedFrom(seed)).toThrow(InputError);
});
