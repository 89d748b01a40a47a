import { expect, test } from "vitest";
import { content } from "../support/content.ts";
import { asides, descriptions, unplacedIn } from "./named.ts";
// Words that a description uses as a verb, in a figure of speech, or of something that is gone.
import notThere from "./not-there.json" with { type: "json" };

const things = Object.values(content.things);
const keysUnder = (family) => Object.keys(content.prose).filter((key) => key.startsWith(`${family}.`));

test("every thing that a description names is placed", () => {
  const unplaced = Object.keys(descriptions).flatMap((key) =>
    unplacedIn(key).flatMap((noun) => (notThere[key]?.includes(noun) ? [] : `${key}: ${noun}`)),
  );
  expect(unplaced).toEqual([]);
});

test("every scene, room and feature has fittings, and every fitting a description", () => {
  expect(Object.keys(descriptions).filter((key) => !content.fittings[key]?.length && !asides.includes(key))).toEqual(
    [],
  );
  expect(Object.keys(content.fittings).filter((key) => !descriptions[key] && !content.prose[key])).toEqual([]);
});

test("every kind of trap is a thing that can be answered", () => {
  const answerable = ({ is }) =>
    is.some((property) => ["gap", "vent", "crushing", "rune", "sprung", "hanging"].includes(property));
  expect(
    keysUnder("trap-found").filter((key) => !answerable(content.things[content.fittings[key]?.[0]] ?? { is: [] })),
  ).toEqual([]);
});

test("there are 120 kinds or more, and each has the words that its properties call for", () => {
  expect(things.length).toBeGreaterThanOrEqual(120);
  const lacking = things.filter(
    ({ is, reads, works }) => (is.includes("written") && !reads) || (is.includes("mechanism") && !works),
  );
  expect(lacking.map(({ id }) => id)).toEqual([]);
});
