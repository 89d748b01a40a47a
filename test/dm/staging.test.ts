import { expect, test } from "vitest";
import { parseMonsters } from "../../src/content/monster-lists.ts";
import { findRow } from "../../src/content/table-names.ts";
import { rowTitle } from "../../src/lab/tables.ts";
import { trialSession } from "../../src/play/trial-session.ts";
import { currentArea } from "../../src/rules/game.ts";
import { stageFight, stageRow } from "../../src/rules/staging.ts";
import { content, setupOf } from "../support/content.ts";

function walk(typed, wishes) {
  const { table, row } = findRow(content, typed);
  const staged = stageRow(content, setupOf(wishes), table, row);
  return { ...staged, session: trialSession(typed, staged), types: staged.events.map(({ type }) => type) };
}

test.each(Object.values(content.tables))("every row of $id can be walked into, and played on", (table) => {
  for (const row of table.rows) {
    const title = rowTitle(table, row);
    const session = trialSession(title, stageRow(content, setupOf({ seed: title }), table, row));
    expect(session.choices.length, title).toBeGreaterThan(0);
    expect(session.latest.map(({ text }) => text).join(""), title).not.toBe("");
    session.choose("auto");
  }
});

test("Basic Dungeon 69 is a teleporter, which splits the party unless it is noticed", () => {
  const walks = [..."abcdefgh"].map((seed) => walk("Basic Dungeon 69", { seed }));
  const sprung = walks.filter(({ types }) => !types.includes("trap-found"));
  for (const { events } of walks) expect(JSON.stringify(events)).toMatch(/teleporter/i);
  expect(sprung.map(({ session }) => session.view.groups.length)).toContain(2);
});

test("a door's row is the door in the party's way", () => {
  const { session } = walk("classic/d 7", { style: "d66" });
  expect(session.view).toMatchObject({ phase: "decision", rooms: 0 });
  expect(session.choices.map(({ label }) => label)).toContain("Pick the lock");
});

test.each([
  ["classic/g 11", 2],
  ["classic/g 16", 3],
  ["classic/b 14", 1],
])("%s is a corridor, with %i ways on", (typed, ways) => {
  const staged = walk(typed, { asPrinted: true });
  const corridor = Object.values(staged.state.level.areas).find(({ kind }) => kind === "corridor");
  expect(currentArea(staged)).toBe(corridor);
  expect(Object.values(staged.state.level.exits).filter(({ from }) => from === corridor.id)).toHaveLength(ways);
});

test("a room's row sets its size", () => {
  expect(currentArea(walk("classic/h 7")).squares).toHaveLength(16);
});

test("a stress row takes its toll, and the DM adds nothing to it", () => {
  const { session, types } = walk("swords/stress 2");
  expect(session.view.rations).toBeLessThan(walk("swords/stress 1").session.view.rations);
  expect(types).not.toContain("ruling");
  expect(walk("swords/room 3").types).toContain("stress");
});

test("staging leaves the content as it was", () => {
  const ids = Object.keys(content.tables);
  walk("classic/k 1");
  expect(Object.keys(content.tables)).toEqual(ids);
});

test("a staged fight takes the largest band allowed", () => {
  const staged = stageFight(content, setupOf(), parseMonsters(content, "100 kobolds"));
  const session = trialSession("kobolds", staged);
  session.choose("fight");
  expect(session.latest.map(({ type }) => type)).toContain("attack");
});

test("a staged fight has every monster that was asked for, and can be fought out", () => {
  const monsters = parseMonsters(content, "12 orcs, ogre");
  const session = trialSession("orcs", stageFight(content, setupOf({ level: 9, party: ["brann", "hild"] }), monsters));
  expect(session.view.foes).toHaveLength(13);
  expect(session.view.heroes.map(({ id, level }) => [id, level])).toEqual([
    ["brann", 9],
    ["hild", 9],
  ]);
  const ended = () => session.latest.some(({ type }) => type === "fight-end");
  while (!ended() && session.step < 100) session.choose("fight");
  expect(ended()).toBe(true);
});
