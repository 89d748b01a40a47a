import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { autoChoice } from "../../src/bot/bot.ts";
import { choices, newGame, step } from "../../src/dm/dm.ts";
import { mapLines } from "../../src/dm/view/chart.ts";
import { view } from "../../src/dm/view/view.ts";
import { Games } from "../../src/play/games.ts";
import { content, setupOf } from "../support/content.ts";
import { savedDocument, scratchFolder } from "../support/folders.ts";
import { scene } from "../support/scene.ts";
import { faultsIn } from "../support/soundness.ts";

/** Enough to pass every save, since hit points are no help against a gorgon. */
const UNFAILING_LUCK = Array.from({ length: 20 }, () => ({ id: "lucky", rounds: null, source: null }));

const ways = (s, kind) => s.choices.filter((choice) => choice.kind === kind).map(({ id }) => id);

test.each(["stairs", "shaft", "pit"])("a %s leads to a level that is still there on coming back", (kind) => {
  const s = scene();
  s.run([{ do: "stairs", to: "down", kind }]);
  const upper = structuredClone(s.state.level.exits);
  s.choose(ways(s, "descend")[0]);
  const lower = structuredClone(s.state.level.exits);
  expect([s.state.level.depth, s.open.includes("leave")]).toEqual([2, false]);

  s.choose(ways(s, "ascend")[0]);
  expect([s.state.level.depth, s.area.id]).toEqual([1, s.hall.id]);
  expect(Object.keys(s.state.level.exits)).toEqual(Object.keys(upper));
  s.choose(ways(s, "descend")[0]);
  expect(s.state.level.exits).toEqual(lower);
});

test("a second way down comes out somewhere new, joined to the known level", () => {
  const s = scene();
  s.run([{ do: "stairs", to: "down" }]);
  s.choose(ways(s, "descend")[0]);
  s.choose(ways(s, "ascend")[0]);
  s.choose(`travel:${s.rooms[0].id}`);
  s.run([{ do: "stairs", to: "down", kind: "shaft" }]);
  s.choose(ways(s, "descend")[0]);
  expect(s.area).toMatchObject({ kind: "corridor", stairs: [{ to: "up", kind: "shaft", link: s.rooms[0].id }] });
  expect(s.open).toContain("travel:a1");
});

test("a way up from the first level leads outside", () => {
  const s = scene();
  s.choose(`travel:${s.rooms[0].id}`);
  expect(s.open).not.toContain("leave");
  s.run([{ do: "stairs", to: "up", kind: "shaft" }]);
  expect(s.open).toContain("leave");
});

test.each(Object.keys(content.styles))("a hardy party can go down three %s levels, and each is sound", (style) => {
  const { state } = newGame(content, setupOf({ seed: "deep", style }));
  while (state.level.depth < 4 && state.step < 3000 && !state.outcome) {
    for (const hero of Object.values(state.heroes))
      if (!hero.dead)
        Object.assign(hero, {
          hp: 200,
          maxHp: 200,
          level: 12,
          bleeding: false,
          conditions: [...UNFAILING_LUCK, ...hero.conditions.filter(({ id }) => id === "averted")],
        });
    for (const group of state.groups) group.light = 600;
    const open = choices(content, state);
    const seen = view(content, state);
    const stairs = open.find(({ kind, label }) => kind === "descend" || (kind === "travel" && label.endsWith(" down")));
    const diver = { ...seen, depth: 1, light: 999, quest: { ...seen.quest, stage: "seeking" } };
    step(
      content,
      state,
      (seen.groups.length === 1 && stairs?.id) ||
        autoChoice(
          diver,
          open.filter(({ kind }) => kind !== "retreat" && kind !== "sneak"),
        ).id,
    );
    if (state.step % 10 === 0) expect(faultsIn(content, state)).toEqual([]);
  }
  expect(Object.keys(state.otherLevels)).toEqual(["1", "2", "3"]);
});

/** A saved game that has just gone down a level. */
function savedBelow() {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  for (let attempt = 1; ; attempt++) {
    const session = games.start(`game-${attempt}`, { seed: `levels-${attempt}`, style: "swords" });
    const down = () => session.choices.find(({ kind }) => kind === "descend");
    while (!down() && !session.view.outcome) session.choose("auto");
    const above = mapLines(session.chart());
    if (down()) session.choose(down().id);
    session.close();
    const files = () =>
      readdirSync(folder).filter((file) => file.startsWith(`${session.name}.level-`) && file.endsWith(".json"));
    if (session.choices.some(({ kind }) => kind === "ascend"))
      return { folder, games, name: session.name, above, files };
  }
}

test("a level that the party has left is kept in a file of its own, and comes back after a resume", () => {
  const { folder, games, name, above, files } = savedBelow();
  expect(savedDocument(folder, name).state.otherLevels).toBeUndefined();
  expect(files()).toEqual([expect.stringContaining("level-1-")]);

  const session = games.resume(name);
  session.choose(session.choices.find(({ kind }) => kind === "ascend").id);
  const walls = (lines) => lines.map((line) => line.replace(/[^#]/g, " ").trimEnd());
  expect(walls(mapLines(session.chart()))).toEqual(walls(above));
  // The last good copy still needs the old file, until the next step.
  expect(files()).toHaveLength(2);
  session.choose("auto");
  expect(files()).toEqual([expect.stringMatching(/level-[12]-/)]);
});

test("rooms on other levels are counted without reading them", () => {
  const { games, name } = savedBelow();
  const session = games.resume(name);
  const { state } = games.recording(name).save;
  const rooms = [state.level, ...Object.values(state.otherLevels)].flatMap(({ areas }) =>
    Object.values(areas).filter(({ kind, entered }) => kind === "room" && entered),
  );
  expect(session.view.rooms).toBe(rooms.length);
  session.choose(session.choices.find(({ kind }) => kind === "ascend").id);
  expect(session.view.rooms).toBe(rooms.length);
});

test("a damaged level is mended from its copy, and kept", () => {
  const { folder, games, name, files } = savedBelow();
  const path = join(folder, files()[0]);
  const whole = readFileSync(path, "utf8");
  writeFileSync(path, "null");
  utimesSync(path, new Date(), new Date(Date.now() + 1000));
  expect(games.resume(name).recovery).toMatch(/level-1-.*damaged/);
  expect([readFileSync(path, "utf8"), readFileSync(`${path}.damaged-1`, "utf8")]).toEqual([whole, "null"]);
});

test("a save whose other level is missing, copy and all, says so", () => {
  const { folder, games, name, files } = savedBelow();
  const path = join(folder, files()[0]);
  const session = games.resume(name);
  session.note("Now the last good copy needs that level too.");
  session.close();
  for (const each of [path, `${path}.bak`]) rmSync(each);
  expect(() => games.resume(name)).toThrow(
    /: the file of its level 1, \S+, cannot be used: the file is missing, and it has no good copy\. It has been left/,
  );
});
