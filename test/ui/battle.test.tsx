import { expect, test } from "vitest";
import { parseMonsters } from "../../src/content/monster-lists.ts";
import { stageFight } from "../../src/dm/dm.ts";
import { Games } from "../../src/play/games.ts";
import { planLines } from "../../src/play/round-plan.ts";
import { trialSession } from "../../src/play/trial-session.ts";
import { square } from "../../src/rules/geometry.ts";
import { flashesOf } from "../../src/ui/game/battle/use-flash.ts";
import { layOut } from "../../src/ui/game/battle/zoom.ts";
import { content, setupOf } from "../support/content.ts";
import { scratchFolder } from "../support/folders.ts";
import { scene } from "../support/scene.ts";
import { mount } from "../support/screen.tsx";

const ESC = "\x1b";
const EIGHT = ["brann", "ysolde", "pip", "oda", "hild", "corvin", "tamsin", "ferro"];

function fight(monsters, wishes = {}) {
  const session = trialSession(
    monsters,
    stageFight(content, setupOf({ level: 3, ...wishes }), parseMonsters(content, monsters)),
  );
  return { session, ...mount({ games: new Games(content, scratchFolder()), session }, { columns: 80 }) };
}

test("every creature has its own mark, on the map and in the plan", () => {
  const { session, screen } = fight("2 orcs, 2 goblins");
  const creatures = [...session.view.heroes, ...session.view.foes];
  expect(creatures.map(({ mark }) => mark)).toEqual(["@B", "@Y", "@P", "@O", "o1", "o2", "g1", "g2"]);
  for (const half of [(line) => line.slice(0, 40), (line) => line.slice(40)]) {
    const side = screen().split("\n").map(half).join("\n");
    for (const { mark } of creatures) expect(side).toContain(mark);
  }
  for (const { intent } of session.view.foes) expect(screen()).toContain(intent.text);
});

test("an order takes three keys, shows its odds first, and can be backed out of", async () => {
  const { session, press } = fight("2 orcs");
  expect(await press("1")).toMatch(/Order for Brann[\s\S]*a Attack \d+%.*s Shove \d+%/);
  expect(await press("t")).toMatch(/1 Trip o1 orc +\d+%/);
  await press(ESC, ESC);
  expect(session.step).toBe(0);
  expect(await press("1", "t", "2")).toMatch(/@B Brann .*trip o2 +\d+%/);
});

test("eight heroes and twelve foes fit, round after round, with no word cut", async () => {
  const { session, screen, press } = fight("5 zombies, 4 skeletons, 3 gnolls", { party: EIGHT, level: 1 });
  for (let round = 0; round < 3; round++) {
    const plan = screen()
      .split("\n")
      .map((line) => line.slice(40))
      .join("\n");
    for (const { mark } of session.view.heroes) expect(plan).toContain(mark);
    for (const { glyph } of session.view.foes) expect(plan).toMatch(new RegExp(`${glyph}[*\\d]`));
    expect(screen().split("\n").slice(1).join("")).not.toContain("…");
    await press("f");
  }
});

test("a round is a ledger, under the DM's own line", async () => {
  const { session, press } = fight("2 zombies", { level: 1 });
  const screen = await press("f");
  expect(screen).toContain("Round 1.");
  const round = session.latest.slice(session.latest.findIndex(({ type }) => type === "initiative"));
  for (const { entry } of round) if (entry) expect(screen).toContain(entry.text);
});

test("a key that has lost its use says why", async () => {
  const { press } = fight("6 zombies");
  expect(await press("f", "s")).toContain("Blows have been struck");
});

test("plain play has every fact of the plan", () => {
  const { session } = fight("2 orcs");
  const lines = planLines(session.view, session.chart()).join("\n");
  for (const { mark, intent } of session.view.foes)
    expect(lines).toMatch(new RegExp(`${mark} orc.*: ${intent.text}, ${Math.round(100 * intent.odds)}%`));
  for (const { order } of session.view.heroes) expect(lines).toContain(order.brief);
});

test("a wound flashes where its victim is, or where it fell, and never on somebody else", () => {
  const who = { id: "m1", side: "monsters" };
  const events = [
    { type: "move", who, from: 5, to: 6 },
    { type: "damage", who, amount: 3 },
  ];
  const standing = (at, id) => ({ standing: new Map([[at, [id]]]) });
  const flashes = (after) => flashesOf(events, standing(5, "m1"), after).map(({ at, text }) => `${at} ${text}`);
  expect(flashes(standing(9, "m2"))).toEqual(["5 ..", "6 -3"]);
  expect(flashes(standing(7, "m1"))).toEqual(["5 ..", "7 -3"]);
  expect(flashes(standing(6, "m2"))).toEqual(["5 .."]);
});

test.each([
  [39, 12, 7, 2],
  [75, 28, 14, 5],
])("a 50 ft room in %i by %i is drawn at %i by %i a square", (columns, rows, width, height) => {
  const layout = layOut([square(0, 0), square(4, 4)], [square(2, 2)], { columns, rows });
  expect([layout.columns[1].size, layout.rows[1].size]).toEqual([width, height]);
});

test("a view that has drawn back does not close in again", () => {
  const [stage, room] = [[square(0, 0), square(11, 11)], { columns: 39, rows: 12 }];
  const far = layOut(stage, [square(0, 0), square(6, 8)], room);
  const close = [square(2, 2)];
  expect(layOut(stage, close, room).distance).toBeLessThan(far.distance);
  expect(layOut(stage, close, room, undefined, far.distance).distance).toBe(far.distance);
});

test("the plan warns of a touch that eats metal", () => {
  const { session } = fight("gray ooze");
  expect(planLines(session.view, session.chart())).toContainEqual(expect.stringMatching(/^\w1 EATS METAL/));
});

test("the plan warns of a gaze until everyone has looked away", () => {
  const { session } = fight("medusa");
  const warned = () => planLines(session.view, session.chart()).some((line) => line.includes("GAZES"));
  expect(warned()).toBe(true);
  for (const { id } of session.choices.filter(({ id }) => /:avert$/.test(id))) session.choose(id);
  expect(warned()).toBe(false);
});

test("fleeing from foes in reach takes a second key, even when there is one way to do it", async () => {
  const s = scene({ rooms: 2 });
  s.fight({ "classic/zombie": 2 });
  s.round();
  const session = trialSession("zombies", { content: s.content, state: s.state, events: [] });
  const { press } = mount({ session }, { columns: 80 });
  const { step } = session;
  expect(await press("r")).toMatch(/1 Flee +\d blows?/);
  expect(session.step).toBe(step);
});
