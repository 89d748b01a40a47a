import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SLOTS } from "../../src/content/schema/terms.ts";
import { Games } from "../../src/play/games.ts";
import { Replay } from "../../src/play/replay.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder } from "../support/folders.ts";
import { checked, doing, stocking } from "../support/packs.ts";

function advance(session, steps) {
  for (let step = 0; step < steps && !session.view.outcome; step++) session.choose("auto");
  session.close();
  return session.journal().flatMap(({ lines }) => lines.map(({ text }) => text));
}

/** Plays a game with a pack, and returns its folder as a later run, with no packs named, would see it. */
function played(pack, steps = 12) {
  const { packs, faults, paths } = checked(pack);
  expect(faults).toEqual([]);
  const folder = scratchFolder();
  const told = advance(new Games(content, folder, undefined, packs).start("g", { seed: "brew", oneShot: true }), steps);
  rmSync(paths[0]);
  return { folder, told: told.join("\n"), games: new Games(content, folder), state: savedDocument(folder, "g").state };
}

const restyled = (slots) => `extend: { styles: [{ id: mixed, slots: { ${slots} } }] }\n`;
const BARE_ROOMS = restyled(
  'room: [{ do: shape }], beyond: &room [{ do: roll, table: "@room" }], start: [{ do: shape }, { do: exit, walls: [ahead], door: [], beyond: *room }]',
);

test("a label's monsters, items and coins are put in the room", () => {
  const { state } = played(stocking('label: "An orc guarding {{1d1+36}} gp and 2 Torches"') + BARE_ROOMS, 0);
  expect(Object.values(state.level.areas).find(({ kind }) => kind === "room")).toMatchObject({
    bands: [{ rolled: [{ kind: "classic/orc", count: 1 }] }],
    loot: [
      { kind: "gold", count: 37 },
      { kind: "torch", count: 2 },
    ],
  });
});

test("plain dice count what a label names", () => {
  const { state } = played(stocking("label: 1d1+2 orcs guarding 2d1 gp") + BARE_ROOMS, 0);
  expect(Object.values(state.level.areas).find(({ kind }) => kind === "room")).toMatchObject({
    bands: [{ rolled: [{ kind: "classic/orc", count: 3 }] }],
    loot: [{ kind: "gold", count: 2 }],
  });
});

test("any other label is read out as it was written", () => {
  const label = "Runes say {who} [a|b] $& <b>%s</b>";
  expect(played(stocking(`label: "${label}"`) + BARE_ROOMS, 3).told).toContain(label);
});

test("a table that stocks no rooms changes nothing", () => {
  expect(played(stocking("label: Unseen").replace("[1, 1]", "[0, 1]")).told).not.toContain("Unseen");
});

test("a save outlives its pack, and so does a fork", () => {
  const pack = stocking("label: A smell of cheese");
  const { games } = played(pack, 6);
  games.fork("g", "early", 2);
  expect(games.list().map(({ damaged }) => damaged)).toEqual([false, false]);
  advance(games.resume("g"), 14);
  expect(advance(games.resume("early"), 18).join()).toContain("A smell of cheese");
  const { state } = played(pack, 20).games.recording("g").save;
  for (const name of ["g", "early"]) {
    const recording = games.recording(name);
    const replay = new Replay(recording);
    replay.runTo(state.step);
    expect(replay.divergence).toBeFalsy();
    expect(recording.save.state).toEqual(state);
  }
});

test.each(["", "[{", "[]", '[{"name":"0","files":[{"path":"0.yaml","data":{"tables":1}}]}]'])(
  "a save whose packs file holds %j is listed as damaged",
  (text) => {
    const { games, folder } = played(stocking("label: Cheese"), 0);
    writeFileSync(join(folder, "g.packs.json"), text);
    expect(games.list()).toMatchObject([{ name: "g", damaged: true, opens: true }]);
    writeFileSync(join(folder, "g.packs.json.bak"), text);
    expect(games.list()).toMatchObject([{ name: "g", damaged: true, problem: expect.stringContaining("pack") }]);
    expect(() => games.resume("g")).toThrow(/left as it is/);
  },
);

const AGAIN =
  '{ do: repeat, times: "100", effects: [{ do: chance, odds: [9, 10], effects: [{ do: roll, table: mine/t }] }] }';

test.each([
  ["every slot empty but the room's", restyled(SLOTS.flatMap((slot) => (slot === "room" ? [] : `${slot}: []`)).join())],
  ["rows that multiply as a room is built", doing(`{ do: exit, walls: [any], door: [] }, ${AGAIN}`)],
  ["rows that multiply in play", doing(`{ do: target, who: all, effects: [${AGAIN}] }`)],
  [
    "an option whose procedure runs itself",
    `${doing("{ do: choose, prompt: mine/p, options: [{ id: a, label: A, effects: [{ do: run, id: mine/r }] }, { id: b, label: B, effects: [] }] }")}
prose: { mine/p: ["{who} must choose."] }
procedures: { mine/r: [{ do: test, ability: str, pass: [{ do: run, id: mine/r }] }] }`,
  ],
])("a game with %s plays, and its save opens", (_, pack) => {
  const { games, state } = played(pack, 8);
  expect(state.step).toBeGreaterThan(0);
  expect(games.list()).toMatchObject([{ damaged: false }]);
});
