import { Parser } from "htmlparser2";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { STEPS } from "../../src/export/level/floor-plan.ts";
import { forPlayers } from "../../src/export/level/for-players.ts";
import { keysOf, placesOf } from "../../src/export/level/keyed-level.ts";
import { pixelsPerGrid } from "../../src/export/level/uvtt.ts";
import { formatOfFile, LEVEL_WRITERS } from "../../src/export/level/writers.ts";
import { prepareLevel } from "../../src/lab/prepare/prepare-level.ts";
import { content, setupOf } from "../support/content.ts";

const levels = Object.keys(content.styles).flatMap((style) =>
  ["lantern", "tallow"].map((seed) => [`${style} ${seed}`, prepareLevel(content, setupOf({ style, seed }))]),
);
const floorOf = (level) => [
  ...placesOf(level).flatMap(({ squares }) => squares),
  ...level.doorways.map(({ at }) => at),
];

function elementsOf(markup) {
  const elements = [];
  new Parser({ onopentag: (name, attributes) => elements.push({ name, ...attributes }) }).end(markup);
  return elements;
}

describe.each(levels)("%s", { timeout: 60_000 }, (_, level) => {
  it("has VTT walls on just the edges between floor and rock, merged and closed", () => {
    const { line_of_sight: loops, portals, resolution, image } = JSON.parse(LEVEL_WRITERS.uvtt(level));
    const floor = new Set(floorOf(level).map(String));
    const edges = floorOf(level).flatMap(([x, y]) =>
      Object.values(STEPS)
        .filter(([dx, dy]) => !floor.has(String([x + dx, y + dy])))
        .map(([dx, dy]) => String([x + 0.5 + dx / 2, y + 0.5 + dy / 2])),
    );
    const walled = loops.flatMap((loop) =>
      loop.slice(1).flatMap((to, index) => {
        const from = loop[index];
        const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
        if (index > 0) expect(loop[index - 1].x === from.x).not.toBe(dx === 0);
        const length = Math.abs(to.x - from.x + to.y - from.y);
        return Array.from({ length }, (__, n) => String([from.x + dx * (n + 0.5), from.y + dy * (n + 0.5)]));
      }),
    );
    expect(walled.sort()).toEqual(edges.sort());
    for (const loop of loops) expect(loop.at(-1)).toEqual(loop[0]);
    expect(portals.length).toBeGreaterThanOrEqual(level.doorways.filter(({ kind }) => kind === "door").length);
    expect(portals.every(({ closed }) => closed)).toBe(true);

    const { map_origin: origin, map_size: size, pixels_per_grid: side } = resolution;
    const png = PNG.sync.read(Buffer.from(image, "base64"));
    const redAt = ([x, y]) => png.data[4 * ((y * side + (side >> 2)) * png.width + x * side + (side >> 2))];
    expect([origin, png.width, png.height]).toEqual([{ x: 0, y: 0 }, size.x * side, size.y * side]);
    expect(redAt([0, 0])).toBeLessThan(60);
    for (const { key } of level.rooms.filter(({ marks }) => marks.length === 0))
      expect(redAt(key.labelAt)).toBeGreaterThan(120);
  });

  it("has a page whose links all land, and that loads nothing", () => {
    const elements = elementsOf(LEVEL_WRITERS.html(level));
    const ids = elements.flatMap(({ id }) => (id ? `#${id}` : []));
    const links = elements.flatMap((element) => element.href ?? element["xlink:href"] ?? element.src ?? []);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(links));
    expect(links).toEqual(expect.arrayContaining(keysOf(level).map(({ label }) => `#key-${label}`)));
  });

  it("gives players the same map whatever the secrets are", () => {
    const stripped = ({ marks, ...place }) => ({
      ...place,
      key: null,
      marks: marks.filter(({ kind }) => kind === "up" || kind === "down"),
    });
    const innocent = {
      ...level,
      seed: "another",
      summary: [],
      rooms: level.rooms.map(stripped),
      corridors: level.corridors.map(stripped),
      doorways: level.doorways
        .filter(({ secret }) => !secret)
        .map((door) => ({ ...door, trapped: false, blind: false, state: door.state === "open" ? "open" : "locked" })),
      wanderers: [],
      statBlocks: [],
      notes: [],
    };
    expect(forPlayers(level)).toEqual(forPlayers(innocent));
    for (const format of ["text", "md", "svg", "html"])
      expect(LEVEL_WRITERS[format](forPlayers(level))).not.toMatch(/secret|trap|locked|seed|key-|Monsters/i);
  });
});

describe("the players' version", () => {
  it("leaves out what lies behind a secret door, and the space that it took", () => {
    const room = (x) => ({ squares: [[x, 1]], marks: [], lit: false, key: null });
    const door = (x, secret) => ({ at: [x, 1], direction: "east", kind: "door", state: "closed", secret });
    const shown = forPlayers({
      ...levels[0][1],
      rooms: [room(1), room(3), room(5), room(7)],
      corridors: [],
      doorways: [door(2, false), door(4, true), door(6, false)],
    });
    expect([shown.rooms.length, shown.doorways.length, shown.width]).toEqual([2, 1, 5]);
    expect(LEVEL_WRITERS.text(shown)).toContain("##. + . ##\n");
  });
});

describe("a player's text", () => {
  const ODD = '<b onclick="x">*a* [b](c) & \u001b[2J\u009b\n# d';
  const WORDS = /^(title|seed|name|size|description|onEntry|door|opening|effect|trigger|question|answer|right|note)$/;
  const LISTS = /^(summary|wanderers|notes|lines|treasure|stairs|choices)$/;
  const [[, level]] = levels;
  const oddLines = (text) => text.replace(/^( *- )?.+$/gm, `$1${ODD}`);
  const odd = JSON.parse(JSON.stringify(level), (key, value) =>
    WORDS.test(key) && value ? oddLines(value) : LISTS.test(key) ? value.map(oddLines) : value,
  );

  it.each(["svg", "html"])("adds no element to the %s", (format) => {
    const names = (markup) => elementsOf(markup).map(({ name }) => name);
    expect(names(LEVEL_WRITERS[format](odd))).toEqual(names(LEVEL_WRITERS[format](level)));
  });

  it("is not taken for Markdown", () => {
    const [before, _map, after, ...more] = LEVEL_WRITERS.md(odd).split(/^```$/m);
    expect(more).toEqual([]);
    expect(before + after).not.toMatch(/(?<!\\)(<b|\*a|\[b)|^# d/m);
  });

  it.each(["text", "md", "svg", "html", "json"])("gives a terminal no orders in %s", (format) => {
    expect(LEVEL_WRITERS[format](odd)).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  it("comes back whole from JSON", () => {
    expect(JSON.parse(LEVEL_WRITERS.json(odd))).toEqual(odd);
  });
});

it("keeps a big map's picture within bounds", () => {
  for (const [width, height] of [
    [60, 60],
    [300, 200],
    [1500, 1500],
    [3000, 20],
  ]) {
    const side = pixelsPerGrid({ width, height });
    // Only the least grid that Foundry takes may cost more pixels.
    expect(side === 20 || width * height * side ** 2 <= 6_000_000).toBe(true);
    expect(width * side).toBeLessThanOrEqual(8192);
  }
});

it("tells a format by a file's name", () => {
  const names = ["a.SVG", "a.htm", "a.dd2vtt", "a.md", "a.txt", "v1.2/a", "a.png"];
  expect(names.map(formatOfFile)).toEqual(["svg", "html", "uvtt", "md", "text", "text", undefined]);
});
