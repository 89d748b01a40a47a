import { createRequire } from "node:module";
import { expect, test } from "vitest";
import dictionary from "wink-lexicon/src/wn-words.js";
import { isEnglish, lemmasOf } from "../../src/base/word-forms.ts";

const built = createRequire(import.meta.url)("../../dist/word-forms.js");

test.each([
  ["threw", ["threw", "throw"], true],
  ["torches", ["torches", "torch"], true],
  ["constructor", ["constructor"], true],
  ["xyzzy", ["xyzzy"], false],
])("the built game reads %s as %j", (word, lemmas, english) => {
  expect([built.lemmasOf(word), built.isEnglish(word)]).toEqual([lemmas, english]);
});

test("the built game's packed dictionary answers as the library does", () => {
  const sample = Object.keys(dictionary).filter((_, index) => index % 97 === 0);
  const words = [...sample, "", "__proto__", "a=", ";aah"].flatMap((word) =>
    ["", "s", "ed", "ing"].map((ending) => word + ending),
  );
  expect(words.map((word) => [built.lemmasOf(word), built.isEnglish(word)])).toEqual(
    words.map((word) => [lemmasOf(word), isEnglish(word)]),
  );
});
