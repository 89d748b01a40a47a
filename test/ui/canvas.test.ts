import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Canvas } from "../../src/ui/terminal/canvas.ts";
import { paint } from "../../src/ui/theme.ts";

const SIZE = { columns: 12, rows: 3 };
const blank = (abilities) => new Canvas({ ascii: false, colour: true, ...abilities });
const bytesFor = (canvas, lines) => canvas.changesTo(lines.join("\n"), SIZE);

/** What a terminal shows after some bytes: each cell's character, and the style of those that can be seen. */
async function shownAfter(bytes) {
  const terminal = new xterm.Terminal({ cols: SIZE.columns, rows: SIZE.rows, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(`\x1b[?7l${bytes}`, resolve));
  return Array.from({ length: SIZE.rows * SIZE.columns }, (_, at) => {
    const cell = terminal.buffer.active.getLine(Math.floor(at / SIZE.columns)).getCell(at % SIZE.columns);
    const text = cell.getChars().trim();
    return text || cell.isInverse() ? [text, cell.getFgColor(), !cell.isBold(), !cell.isDim(), !cell.isInverse()] : "";
  });
}

const run = fc
  .tuple(
    fc.constantFrom("plain", "faint", "key", "selected", "target"),
    fc.constantFrom("a", "bc", " ", "  ", "─", "洞"),
  )
  .map(([style, text]) => paint(style, text));
const frame = fc.array(
  fc.array(run, { maxLength: 9 }).map((runs) => runs.join("")),
  { maxLength: SIZE.rows },
);

test("the changes from frame to frame show the same as the last frame drawn afresh", async () => {
  const property = fc.asyncProperty(fc.array(frame, { minLength: 2, maxLength: 4 }), async (frames) => {
    const canvas = blank();
    const changes = frames.map((lines) => bytesFor(canvas, lines)).join("");
    expect(await shownAfter(changes)).toEqual(await shownAfter(bytesFor(blank(), frames.at(-1))));
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test("one changed cell costs a move and a character, and no change costs nothing", () => {
  const canvas = blank();
  bytesFor(canvas, ["first", "second"]);
  expect(bytesFor(canvas, ["first", "secund"])).toBe("\x1b[2;4Hu");
  expect(bytesFor(canvas, ["first", "secund"])).toBe("");
});

test("no control code but a style gets through", () => {
  expect(bytesFor(blank(), ["\x1b[2J\x07x"])).toBe("\x1b[1H?[2J?x");
});
