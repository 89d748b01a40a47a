import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { mapLines } from "../../src/dm/view/chart.ts";
import { Games } from "../../src/play/games.ts";
import { SAVE_FORMAT } from "../../src/store/migrations.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder } from "../support/folders.ts";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));
const formats = Array.from({ length: SAVE_FORMAT }, (_, index) => `format-${index + 1}`);

test("every format has its fixtures", () => {
  expect(readdirSync(FIXTURES)).toEqual(expect.arrayContaining(formats));
});

describe.each(formats)("a save in %s", (format) => {
  const expected = JSON.parse(readFileSync(join(FIXTURES, format, "expected.json"), "utf8"));

  test.each(Object.entries(expected))("left %s opens whole, as it was, and plays on", (name, { step, phase, view }) => {
    const folder = scratchFolder();
    cpSync(join(FIXTURES, format), folder, { recursive: true });
    const games = new Games(content, folder);
    expect(games.check(name)).toMatchObject([{ damaged: false }]);

    const session = games.resume(name);
    expect([session.step, session.view.phase]).toEqual([step, phase]);
    // When these were saved, every hero was drawn alike.
    const chart = structuredClone(session.chart());
    for (const figure of [...chart.tiles.values()].flatMap(({ figures }) => figures))
      if (figure.tone === "hero") figure.glyph = "@";
    expect({ ...session.view, map: mapLines(chart) }).toMatchObject(view);
    for (let steps = 0; steps < 20; steps++) session.choose("auto");
    expect(savedDocument(folder, name).format).toBe(SAVE_FORMAT);
    expect(games.check(name)).toMatchObject([{ damaged: false, step: step + 20 }]);
  });
});
