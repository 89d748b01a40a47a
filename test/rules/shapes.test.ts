import fc from "fast-check";
import { expect, test } from "vitest";
import { openStream } from "../../src/dice/stream.ts";
import { maskOf, mazeMask } from "../../src/rules/dungeon/shapes.ts";
import { flood, square } from "../../src/rules/geometry.ts";

const OUTLINES =
  "rectangle t cross l notched u z h circle oval trapezoid curved triangle hexagon pentagon octagon angular columned".split(
    " ",
  );

function drawn(mask) {
  const rows = [];
  for (const [x, y] of mask) rows[y] = `${(rows[y] ?? "").padEnd(x)}#`;
  return rows.join("/");
}

function isConnected(mask) {
  const squares = new Set(mask.map(([x, y]) => square(x, y)));
  return flood([...squares][0], (at) => squares.has(at)).size === squares.size;
}

test.each([
  ["t", "######/######/  ##/  ##/  ##"],
  ["cross", "  ##/  ##/######/######/  ##/  ##"],
  ["l", "#####/#####/##/##/##"],
  ["u", "#####/#####/## ##/## ##/## ##"],
  ["z", "####/####/  ##/  ##/  ####/  ####"],
  ["h", "##  ##/##  ##/######/######/##  ##/##  ##"],
  ["circle", " ###/#####/#####/#####/ ###"],
  ["triangle", "   #/  ###/ #####/#######"],
])("a small %s room grows until it can be recognised", (form, picture) => {
  expect(drawn(maskOf(form, 3, 3))).toBe(picture);
});

test("a rectangle is half as long again, and a third narrower", () => {
  expect(drawn(maskOf("rectangle", 6, 6))).toBe("#########/#########/#########/#########");
});

test.each([3, 5, 8])("at size %i, every outline is connected and unlike the others", (size) => {
  const masks = OUTLINES.map((form) => maskOf(form, size, size));
  expect(OUTLINES.filter((_, index) => !isConnected(masks[index]))).toEqual([]);
  expect(new Set(masks.map(drawn)).size).toBe(OUTLINES.length);
});

test("a maze joins all sixteen of its corners with no loop", () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const maze = mazeMask(openStream(seed), 7);
      expect([maze.length, isConnected(maze)]).toEqual([16 + 15, true]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
