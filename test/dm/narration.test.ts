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

test.each([
  ["you see a {thing}.", "axe", "You see an axe."],
  ["you see an {thing}.", "sword", "You see a sword."],
  ["you see an {thing}.", "unicorn", "You see a unicorn."],
  ["you see a {thing}.", "Ulmery's casebook", "You see Ulmery's casebook."],
  ["you see a {thing}.", "the sun mirror", "You see the sun mirror."],
  ["you see a {thing}.", "chain mail", "You see chain mail."],
  ["A {thing} falls.", "axe", "An axe falls."],
  ["you see Oda {thing}.", "escape", "You see Oda escape."],
])("the article in %j agrees with %j", (line, thing, text) => {
  expect(fill(line, { thing }, 1)).toBe(text);
});

test.each([
  ["unchanged", { encounter: false, memory: null }],
  ["fought in", { encounter: false, memory: { kind: "fight", of: "orcs" } }],
  ["refilled", { encounter: true, memory: null }],
])("returns to a room that is %s never repeat a sentence, and at last only name it", (_, finding) => {
  const voice = new Voice(content, "a", {});
  const event = { type: "revisit-check", place: "cellar", rolls: [], ...finding };
  const lines = Array.from({ length: 200 }, () => narrate(voice, [event])[0].text);
  const sentences = lines.filter((line) => line !== "Cellar.");
  expect(sentences.length).toBeGreaterThan(1);
  expect([new Set(sentences).size, lines.at(-1)]).toEqual([sentences.length, "Cellar."]);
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

test("an immunity is told with what it is to, and a blow with a torch names it", () => {
  const [oda, ghoul] = [
    { id: "oda", name: "Oda", side: "party" },
    { id: "m1", name: "ghoul", side: "monsters" },
  ];
  const told = (...events) =>
    narrate(
      new Voice(content, "seed", {}),
      events.map((event) => ({ ...event, rolls: [] })),
    )[0].text;
  expect(told({ type: "unharmed", variant: "immune", who: oda, name: "paralysed" })).toMatch(/Oda .* not paralysed/);
  const swing = { type: "attack", who: oda, target: ghoul, weapon: "torch", hit: true };
  expect(told(swing, { type: "damage", who: ghoul, amount: 3 })).toMatch(/torch.* 3/);
});

test("a theme's own wording of a key needs no slot that the plain key lacks", () => {
  const slotsUnder = (key) =>
    new Set(
      content.prose[key]
        .join()
        .replaceAll("{leader}", "{who}")
        .match(/\{\w+\}/g),
    );
  const unfillable = Object.keys(content.prose).filter((key) => {
    const [theme, ...rest] = key.split(".");
    const plain = rest.join(".");
    return (
      theme in content.themes &&
      plain in content.prose &&
      [...slotsUnder(key)].some((slot) => !slotsUnder(plain).has(slot))
    );
  });
  expect(unfillable).toEqual([]);
});
