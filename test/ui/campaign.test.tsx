import { expect, test } from "vitest";
import { Games } from "../../src/play/games.ts";
import { Replay } from "../../src/play/replay.ts";
import { DEFAULT_KEYS } from "../../src/ui/commands.ts";
import { bindings } from "../../src/ui/game/bar.ts";
import { ESCAPE_IN_JSON, editAll, goHome, INNOCENT, playTwoDelves, retire } from "../support/campaigns.ts";
import { content } from "../support/content.ts";
import { scratchFolder, snapshotOf } from "../support/folders.ts";
import { mount } from "../support/screen.tsx";

const [DOWN, ENTER, ESC, BACKSPACE] = ["\x1b[B", "\r", "\x1b", "\x7f"];

function begin(wishes = {}) {
  const folder = scratchFolder();
  const games = new Games(content, folder, "screen");
  return { folder, games, session: games.start("game", { seed: "campaign", ...wishes }) };
}

const playing = ({ games, session }) => mount({ games, session }, { columns: 80 });

function watching(games) {
  const replay = new Replay(games.recording("game"));
  return { replay, ...mount({ replay }, { columns: 80 }) };
}

test("Haven shows a key for each thing that can be done, and the keys work", async () => {
  const game = begin();
  const { session } = game;
  goHome(session);
  const { screen, press, readOn } = playing(game);
  await readOn();

  expect(screen()).toMatch(/^ Haven /);
  const listed = bindings(session.view, session.choices).filter(
    ({ action }) => !action.unlisted && action.command !== "retire",
  );
  for (const { action, choices } of listed)
    expect(screen()).toContain(`${DEFAULT_KEYS[action.command][0]} ${action.menu ?? choices[0].label}`);
  expect(screen()).toMatch(/= quest.*q quit/);

  expect(await press("g")).toContain("Esc: back");
  await press(ESC);
  expect(await press("=")).toMatch(/Day \d+, depth 1\./);
  await press(ESC);
  if (session.view.quest.stage === "none") await press("a", ENTER);
  await readOn();
  await press("o");
  expect(session.view.inTown).toBe(false);
});

test("retiring asks first, and ends with a summary and a place in the hall", async () => {
  const game = begin();
  goHome(game.session);
  const { press, readOn } = playing(game);
  await readOn();
  expect(await press("R")).toContain("End the game?");
  await press(DOWN, ENTER);
  await readOn();

  const ending = await press(ENTER);
  expect(ending).toMatch(/A RETREAT +Retired after 1 delve/);
  expect(ending).toMatch(/Brann the fighter: came home.*Day \d+, depth 1\./s);
  expect(await press("s")).toMatch(/How it ended.*--seed campaign/s);
  await press(ESC);
  expect(await press("n", "h")).toMatch(/Hall of past runs.*game, .*--seed campaign/s);
});

test("today's dungeon is one delve on the daily seed", async () => {
  const { played, press } = mount({ games: new Games(content, scratchFolder()) });
  await press("d");
  expect(played.session.view).toMatchObject({ seed: expect.stringMatching(/^daily-\d{4}/), campaign: null });
});

test("a note is typed over the game, and its letters are not commands", async () => {
  const game = begin();
  const { press, played } = playing(game);
  expect(await press(":", "quo <b>x</b>!", BACKSPACE)).toContain(" quo <b>x</b>");
  expect(await press(ENTER)).toContain("Note. quo <b>x</b>");
  await press(":", "never mind", ESC);
  await press(":", "  ", ENTER);

  expect(await press("m")).toContain("Note. quo <b>x</b>");
  expect(game.session.journal().map(({ step }) => step)).toEqual([0, 0]);
  expect(played.quit).toBe(false);
});

test("rules are found as a word is typed", async () => {
  const game = begin();
  const { press } = playing(game);
  expect(await press("/")).toContain("Type a word");
  expect(await press("sleep")).toContain("Sleep (level 1 wizard spell):");
  expect(await press("qq")).toContain("No rule mentions that.");
  expect(await press(BACKSPACE, BACKSPACE, DOWN.repeat(99))).toMatch(/\d+ rules/);
  expect(await press(ESC)).toContain("q quit");
  expect(game.session.step).toBe(0);
});

test("the first hint is on the screen, and one key turns hints off for later games too", async () => {
  const game = begin();
  const { screen, press, readOn } = playing(game);
  await readOn();
  expect(screen()).toContain("Hint: Press o to explore");
  expect(await press("~")).toContain("Hints are off");
  expect(new Games(content, game.folder, "screen").hints.on).toBe(false);
  expect(await press("~")).toContain("Hints are on");
});

test("an escape code edited into a save is plain text on every page", async () => {
  const { folder, games, session } = begin({ party: [`${INNOCENT}:fighter`] });
  session.note(INNOCENT);
  retire(session).close();
  editAll(folder, INNOCENT, ESCAPE_IN_JSON);
  const { press, raw } = playing({ games, session: games.resume("game") });
  for (const keys of [[], ["p"], ["q", "m"], ["q", ENTER], ["n", "h"]]) {
    expect(await press(...keys), String(keys)).toContain("?[41mEv");
    expect(raw()).not.toContain("\x1b[41m");
  }
});

test("a replay is watched a step or a delve at a time, without hints, and writes nothing", async () => {
  const { folder, games, session } = begin();
  playTwoDelves(session);
  const before = snapshotOf(folder);
  const { replay, screen, press, readOn, played } = watching(games);
  await readOn();
  expect(screen()).toContain(`Replay: step 0 of ${session.step}`);
  expect(screen()).not.toContain("Hint:");

  expect(await press(" ")).toContain("Replay: step 1 of");
  await press("d");
  expect(replay.session.latest).toContainEqual(expect.objectContaining({ type: "town", variant: "set-out" }));
  expect(await press("n".repeat(session.step))).toContain("(the end)");
  expect(replay.session.view).toEqual(session.view);
  await press("q");
  expect(played.quit).toBe(true);
  expect(snapshotOf(folder)).toEqual(before);
});

test("a replay stops at a step that differs, and says so", async () => {
  const { folder, games, session } = begin();
  playTwoDelves(session);
  editAll(folder, session.journal()[1].digest, "00000000");
  expect(await watching(games).press("d", "d")).toMatch(/Replay: step 1 of.*Step 1 is the first that differs/s);
});

test("a look in the packs does not bring back a long passage that has been read", async () => {
  const game = begin();
  game.session.recent.at(-1).lines[0].text = "On and on. ".repeat(200);
  const { press, readOn, screen } = playing(game);
  expect(screen()).toContain("Read on");
  await readOn();
  await press("i");
  expect(await press(ESC)).toContain("Explore onward");
});
