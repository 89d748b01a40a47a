import { expect, test } from "vitest";
import { newGame } from "../../src/dm/dm.ts";
import { narrate } from "../../src/dm/narration/narrate.ts";
import { fill, Voice } from "../../src/dm/narration/voice.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { content, setupOf } from "../support/content.ts";

test.each([
  [1, "The orc runs."],
  [2, "The orc run."],
])("a line is filled for a count of %i", (count, text) => {
  expect(fill("the {foe} [runs|run].", { foe: "orc" }, count)).toBe(text);
});

test.each(Object.keys(content.styles).flatMap((style) => ["auto", "random"].map((player) => [style, player])))(
  "no line of %s games by the %s player is left unfilled",
  (style, player) => {
    const lines = [];
    for (const seed of ["a", "b", "c"]) {
      const setup = setupOf({ seed, style });
      const voice = new Voice(content, seed, {});
      const tell = (events) => lines.push(...narrate(voice, events).flatMap(({ text, hint = "" }) => [text, hint]));
      tell(newGame(content, setup).events);
      playThrough(content, setup, player, 300, (_state, events) => tell(events));
    }
    expect(lines.join("")).not.toBe("");
    expect(lines.filter((line) => /[{}|]|undefined|NaN/.test(line))).toEqual([]);
  },
);
