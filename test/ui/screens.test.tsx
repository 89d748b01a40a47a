import { expect, test } from "vitest";
import { parseMonsters } from "../../src/content/monster-lists.ts";
import { stageFight } from "../../src/dm/dm.ts";
import { Games } from "../../src/play/games.ts";
import { trialSession } from "../../src/play/trial-session.ts";
import { content, setupOf } from "../support/content.ts";
import { scratchFolder } from "../support/folders.ts";
import { mount } from "../support/screen.tsx";

const [UP, DOWN, RIGHT, LEFT, ENTER, ESC] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b"];

/** Opens the title, or a game that the built-in player has played `until` something holds. */
function open(until, wishes = {}) {
  const games = new Games(content, scratchFolder());
  if (!until) return mount({ games }, { wishes: { seed: "screens" } });
  for (let attempt = 1; ; attempt++) {
    const session = games.start(undefined, { seed: `screens-${attempt}`, oneShot: true, ...wishes });
    while (!until(session) && !session.view.outcome) session.choose("auto");
    if (until(session)) return mount({ games, session });
  }
}

const atTheStart = () => true;

function facingMonsters() {
  const staged = stageFight(content, setupOf({ seed: "screens" }), parseMonsters(content, "3 orcs"));
  return mount({ games: new Games(content, scratchFolder()), session: trialSession("3 orcs", staged) });
}

test("one key from the title shows the map, the party, the quest and the choices", async () => {
  const { screen, press, played } = open();
  expect(screen()).toMatch(/New campaign +with Brann, Ysolde, Pip and Oda/);
  const game = await press(ENTER);
  for (const part of [
    "##",
    "@Y",
    "Brann    Ftr 1 ##### 12/12",
    played.session.view.quest.title,
    "saved",
    "o Explore onward",
  ]) {
    expect(game).toContain(part);
  }
  expect(game.split("\n")).toHaveLength(24);
});

test("a party can be chosen, and marches in the order picked", async () => {
  const { press, played } = open();
  expect(await press("p", "1", "2", "3", "4", "b")).toContain("pick at least one hero");
  expect(await press("8", "5")).toContain("Marching order: Ferro, Hild");
  await press("b");
  expect(played.session.view.groups).toEqual([["ferro", "hild"]]);
});

test("the title continues the latest game with a recap", async () => {
  const games = new Games(content, scratchFolder());
  const session = games.start(undefined, { seed: "screens" });
  session.choose("auto");
  session.close();
  const { screen, press, played } = mount({ games });
  expect(screen()).toContain("Continue");
  expect(await press(ENTER)).toContain(played.session.latest[0].text.slice(0, 30));
  expect(played.session.step).toBe(1);
});

test.each([
  ["?", "How to play"],
  ["p", "THAC0 19"],
  ["m", "Journal"],
  ["w", "[classic/a]"],
  ["x", "Look"],
  ["g", "Go to"],
  [ENTER, "Explore onward"],
])("%j shows %s, and takes no step", async (key, text) => {
  const { press, screen, played } = open(atTheStart);
  expect(await press(key)).toContain(text);
  await press(ESC);
  await expect.poll(screen).toContain("q quit");
  expect(played.session.step).toBe(0);
});

test("keys that arrive together are each taken, and pasted text is not", async () => {
  const { press, played } = open(atTheStart);
  await press("rrr");
  expect(played.session.step).toBe(3);
  await press("\x1b[200~rrq\x1b[201~");
  expect(played.session.step).toBe(3);
});

test("a key that does nothing says so", async () => {
  expect(await open(atTheStart).press("f")).toContain("f does nothing just now");
});

test("an item can be dropped from the packs with the arrows and Enter", async () => {
  const { press, played } = open(atTheStart);
  await press("i", ENTER, ENTER, UP, ENTER);
  expect(played.session.view.things.map(({ name }) => name)).toContain("long sword");
});

test("an encounter shows its odds, and looking shows them both ways", async () => {
  const { screen, press } = facingMonsters();
  expect(screen()).toMatch(/@B Brann .* hit \w+ +\d+%/);
  expect(await press("x")).toMatch(/hits it \d+% of the time; it hits\s+\w+\s+\d+%/);
});

test("a spell is ordered from the menus, and one key plays the round", async () => {
  const { press, played } = facingMonsters();
  await press("c", UP, ENTER, ENTER);
  expect(played.session.view.heroes[3].order).toMatchObject({ kind: "cast", given: true });
  await press("f");
  expect(played.session.latest.map(({ type }) => type)).toContain("initiative");
});

test("a hero is sent to a square with the cursor", async () => {
  const { press, played } = facingMonsters();
  expect(await press("d", ENTER, UP, ENTER)).toContain("Where to?");
  const step = played.session.choices.find(({ label }) => /^10 ft \w+$/.test(label)).label.slice(6);
  await press({ north: UP, south: DOWN, east: RIGHT, west: LEFT }[step], ENTER);
  expect(played.session.view.heroes.map(({ order }) => order?.kind)).toContain("move");
});

test.each([
  ["won", "VICTORY", {}],
  ["lost", "LOST IN THE DARK", { depth: 5, level: 1 }],
])("a delve that is %s has its ending", async (outcome, heading, wishes) => {
  const { press } = open(({ view }) => view.outcome === outcome, wishes);
  let shown = "";
  for (let page = 0; page < 5 && !shown.includes(heading); page++) shown = await press(ENTER);
  expect(shown).toContain(heading);
  expect(shown).toMatch(/Brann the fighter: (killed by|came home)/);
});

test("giving up asks first, then ends in a retreat", async () => {
  const { press, played } = open(atTheStart);
  expect(await press("<")).toContain("End the game?");
  expect(await press(DOWN, ENTER, ENTER)).toContain("A RETREAT");
  await press("q");
  expect(played.quit).toBe(true);
});

test("a puzzle is shown with its answers, and a number answers it", async () => {
  const { screen, press, played } = open(({ view }) => view.question !== null);
  const { view, choices } = played.session;
  expect(screen().replace(/\s+/g, " ")).toContain(view.question);
  for (const { label } of choices) expect(screen()).toContain(label);
  while (screen().includes("Space: more")) await press(" ");
  await press("1");
  expect(played.session.latest[0]).toMatchObject({
    type: "answer",
    variant: expect.stringMatching(/^(right|wrong)$/),
  });
});

test("a hero can be rolled and named, and the name stays plain text", async () => {
  const { press, played } = open();
  expect(await press("p", "r", "4", "<b>q{x}</b>é!", "\x7f")).toContain("Name: <b>q{x}</b>");
  await press(ENTER);
  expect(await press("b")).toContain("<b>q{x}… Thf 1");
  expect(played.session.view.heroes.at(-1)).toMatchObject({ name: "<b>q{x}</b>", class: "thief" });
});

test("a spell's area is marked on the map before it is cast", async () => {
  const sleepers = ({ choices }) => choices.filter(({ id }) => id.startsWith("cast:oda:sleep"));
  const { screen, press } = open((session) => sleepers(session).length > 1);
  while (screen().includes("Space: more")) await press(" ");
  expect(await press("c")).not.toContain("**");
  const number = /(\d) Oda: Sleep/.exec(screen())[1];
  expect(await press(number)).toContain("**");
});

test("* asks the oracle, whose answer goes in the journal and takes no step", async () => {
  const { screen, press, played } = open(atTheStart);
  while (screen().includes("Space: more")) await press(" ");
  expect(await press("*", "Is it quiet?", "\t")).toContain("Tab: likely odds");
  expect(await press(ENTER)).toMatch(/Is it quiet\? \(likely\) (Yes|No)/);
  expect(played.session.journal().at(-1).lines).toMatchObject([{ type: "oracle" }]);
  expect(played.session.step).toBe(0);
});

test("a held key walks up to a shut door, and does not answer its menu", async () => {
  const DIGITS = { north: "8", south: "2", west: "4", east: "6" };
  const games = new Games(content, scratchFolder());
  const asksAfterWalking = (seed, way) => {
    const session = games.start(undefined, { seed, oneShot: true });
    for (let steps = 0; steps < 4 && session.choices.some(({ id }) => id === way); steps++) session.choose(way);
    return session.view.deciding === "door" && session.step;
  };
  for (let attempt = 1; ; attempt++) {
    const [seed, way] = [`held-${attempt}`, attempt % 2 ? "west" : "south"];
    const steps = asksAfterWalking(seed, way);
    if (!steps) continue;
    const session = games.start(undefined, { seed, oneShot: true });
    const { press, readOn } = mount({ games, session });
    await readOn();
    await press(...DIGITS[way].repeat(12));
    return expect([session.step, session.view.deciding]).toEqual([steps, "door"]);
  }
});

test("two finds on the scales can be compared whole at 80 columns", async () => {
  const games = new Games(content, scratchFolder());
  const session = games.start(undefined, { seed: "scales", difficulty: "gentle" });
  while (session.view.deciding !== "scales") session.choose("auto");
  const { screen, readOn } = mount({ games, session }, { columns: 80 });
  await readOn();
  for (const { note } of session.choices) expect(screen().replace(/\s+/g, " ")).toContain(note);
});
