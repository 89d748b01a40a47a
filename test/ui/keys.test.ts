import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { KeyMap } from "../../src/ui/key-map.ts";
import { KeyReader } from "../../src/ui/terminal/key-reader.ts";

/** All that is heard from some reads, once any wait is over. */
function heard(...chunks) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const all = [];
  const reader = new KeyReader({
    key: (name) => all.push(name),
    paste: (text) => all.push({ paste: text }),
    report: (text) => all.push({ report: text }),
  });
  for (const chunk of chunks) reader.read(chunk);
  vi.runAllTimers();
  return all;
}

describe("reading keys", () => {
  test.each([
    ["jjj", ["j", "j", "j"]],
    ["洞𠮷", ["洞", "𠮷"]],
    ["\x1b", ["esc"]],
    ["\x1b\x1b[A", ["esc", "up"]],
    ["\x1bqa", ["a"]],
    ["\r\n\x7f\b\t \x03", ["enter", "backspace", "backspace", "tab", "space", "ctrl+c"]],
    ["\x1bOq\x1bOu\x1bOy\x1bOM\x1bOj", ["1", "5", "9", "enter", "*"]],
    ["\x1b[1;2C\x1b[7~\x1bOF\x1b[E", ["right", "home", "end", "5"]],
    ["\x1b[1;5P\x1bOP\x1b[[A\x1b[24~\x1b[3~\x1b[I", []],
    ["\x1b[200~q\r\x1b[201~x", [{ paste: "q\r" }, "x"]],
    ["\x1b[200~never ends", [{ paste: "never ends" }]],
    ["\x1b]11;rgb:0/0/0\x07o", [{ report: "rgb:0/0/0" }, "o"]],
  ])("%j", (input, keys) => {
    expect(heard(input)).toEqual(keys);
  });

  test("it makes no difference where the reads fall", () => {
    const piece = fc.constantFrom(
      "a",
      "\x1b[A",
      "\x1bOx",
      "\x1b[5~",
      "\x1b[1;5P",
      "\x1b[200~q\x1b[201~",
      "\x1b]11;x\x1b\\",
    );
    const property = fc.property(fc.array(piece), (pieces) => {
      expect(heard(...pieces.join(""))).toEqual(pieces.flatMap((each) => heard(each)));
    });
    fc.assert(property, { seed: 7 });
  });
});

describe("the key map", () => {
  test("a key that the player chooses is taken from whatever had it at the same times, and from nothing else", () => {
    const keys = new KeyMap({ north: "s" });
    expect([keys.directionOf("s"), keys.directionOf("k"), keys.directionOf("up")]).toEqual([
      "north",
      undefined,
      "north",
    ]);
    expect([keys.keyFor("search"), keys.keyFor("sell"), keys.problems]).toEqual([undefined, "s", []]);
  });

  test("two commands can swap keys, in any letter case", () => {
    const keys = new KeyMap({ Search: "e", listen: ["s", "Ctrl+E"] });
    expect([keys.keysFor("search"), keys.keysFor("listen"), keys.problems]).toEqual([["e"], ["s", "ctrl+e"], []]);
  });

  test("Enter always opens the menu", () => {
    expect(new KeyMap({ menu: "0" }).keysFor("menu")).toEqual(["0", "enter"]);
  });

  test.each([
    [{ explor: "e" }, /nearest is "explore"/],
    [{ explore: "E" }, /capital letters/],
    [{ explore: "esc" }, /cannot be bound/],
    [{ explore: "ctrl+c" }, /cannot be bound/],
    [{ explore: "" }, /cannot be bound/],
    [{ why: "0", explore: "0" }, /already your key for "why"/],
  ])("%j is left out, with the reason", (wishes, reason) => {
    const keys = new KeyMap(wishes);
    expect([keys.problems, keys.keyFor("explore")]).toEqual([[expect.stringMatching(reason)], "o"]);
  });
});
