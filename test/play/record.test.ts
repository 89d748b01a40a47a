import { rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { journalHtml } from "../../src/export/journal/html.ts";
import { journalMarkdown } from "../../src/export/journal/markdown.ts";
import { chronicleOf } from "../../src/play/chronicle.ts";
import { shellWord } from "../../src/play/command-line.ts";
import { Games } from "../../src/play/games.ts";
import { hallLines, pastRuns } from "../../src/play/hall.ts";
import { Replay } from "../../src/play/replay.ts";
import { searchRules } from "../../src/play/rules-help.ts";
import { MAX_NOTE } from "../../src/play/session.ts";
import { ESCAPE_IN_JSON, editAll, goHome, INNOCENT, playTwoDelves, retire } from "../support/campaigns.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder, snapshotOf } from "../support/folders.ts";

function begin(wishes = {}) {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  return { folder, games, session: games.start("game", { seed: "record", ...wishes }) };
}

function exportsOf(games) {
  const chronicle = chronicleOf(games.recording("game"));
  return { chronicle, markdown: journalMarkdown(chronicle), html: journalHtml(chronicle) };
}

function replayed(games, name = "game") {
  const replay = new Replay(games.recording(name));
  replay.runTo(Infinity);
  return replay;
}

const tagsIn = (html) => [...new Set([...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag))];
const unescaped = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

describe("the journal", () => {
  test("has a part for each delve and stay in Haven, and the map", () => {
    const { games, session } = begin();
    const opening = session.latest[0].text;
    playTwoDelves(session);
    const { chronicle, markdown, html } = exportsOf(games);

    expect(markdown).toMatch(/^# Underhaven: game\n.*\n## Delve 1\n.*\n## Haven\n.*\n## Delve 2\n/s);
    expect(markdown).toMatch(/\n## Map of depth 1\n\n```\n[^`]*##[^`]*\n```\n/);
    expect(markdown).toContain("underhaven new --seed record");
    expect(chronicle.parts[0].passages[0].text).toContain(opening);
    expect(unescaped(html)).toContain(opening);
    expect(html).toMatch(/<svg [^>]*"Map of depth 1"[^>]*><path [^>]*d="M\d/);
  });

  test("as HTML is one page that fetches and runs nothing, and its links lead somewhere", () => {
    const { games, session } = begin();
    goHome(session);
    const { html } = exportsOf(games);
    expect(html).toMatch(/^<!doctype html>/);
    expect(html).not.toMatch(/<script|<link|<img|src=|url\(|@import|href="[^#]/);
    for (const [, id] of html.matchAll(/href="#(\w+)"/g)) expect(html).toContain(`id="${id}"`);
  });

  test.each([
    ["<b>x</b>", "\\<b\\>x\\</b\\>"],
    ["*a*_[b](c)", "\\*a\\*\\_\\[b\\](c)"],
    ["# `x` &lt;", "\\# \\`x\\` \\&lt;"],
    ["1. $x$", "1\\. \\$x\\$"],
    ["www.a.io", "www\\.a.io"],
  ])("keeps %s as plain text, in a name and in a note", (text, inMarkdown) => {
    const { games, session } = begin({ party: [`${text}:fighter`] });
    session.note(text);
    const { markdown, html } = exportsOf(games);

    expect(markdown).toContain(`\n- ${inMarkdown}, level 1 fighter.\n`);
    expect(markdown).toContain(`\n> **Note.** ${inMarkdown}\n`);
    expect(unescaped(html)).toContain(`<li>${text}, level 1 fighter.</li>`);
    expect(unescaped(html)).toContain(`<blockquote><b>Note.</b> ${text}</blockquote>`);
    expect(html).not.toMatch(/<b>x|&lt;/);
  });

  test("lets no save's name, seed or note add a tag", () => {
    const games = new Games(content, scratchFolder());
    games.start("</title><i>", { seed: "<u>" }).note("<script>alert(1)</script>");
    const tags = tagsIn(journalHtml(chronicleOf(games.recording("</title><i>"))));
    expect(tags.filter((tag) => ["i", "u", "script"].includes(tag))).toEqual([]);
  });

  test("loses only the broken line when it has been cut short", () => {
    const { folder, games, session } = begin();
    session.choose("auto");
    session.close();
    truncateSync(join(folder, "game.journal.jsonl"), savedDocument(folder, "game").journalBytes - 5);
    const resumed = games.resume("game");
    resumed.choose("auto");
    expect(resumed.journal().flatMap(({ step, digest }) => (digest ? step : []))).toEqual([0, 2]);
  });
});

describe("an escape code", () => {
  test("is refused in a new hero's name", () => {
    expect(() => begin({ party: ["\x1b[41mx:thief"] })).toThrow(/printable/);
  });

  test.each([ESCAPE_IN_JSON, "\u009b41mEvilone", "\u202eEvilonexx"])("edited into a save as %j is tamed", (edited) => {
    const { folder, games, session } = begin({ party: [`${INNOCENT}:fighter`] });
    session.note(INNOCENT);
    session.close();
    editAll(folder, INNOCENT, edited);

    const resumed = games.resume("game");
    expect(resumed.view.heroes[0].name).toMatch(/^\?.*Ev/);
    expect(resumed.latest[0].text).toMatch(/Your last note: \?.*Ev/);
    const shown = [exportsOf(games), games.list(), resumed.view, resumed.choices, resumed.journal()];
    expect(JSON.stringify(shown)).not.toMatch(/\\u001b|\u009b|\u202e/);
  });

  test("is not looked for in a seed's direction marks, which would change the dungeon", () => {
    const { games, session } = begin({ seed: "a\u202eb" });
    session.choose("auto");
    expect(replayed(games).divergence).toBeUndefined();
  });
});

describe("a note", () => {
  test("takes no step, is one printable line, and comes back in the recap", () => {
    const { games, session } = begin();
    session.note(" try\tthe\n\x1b[31mdoor ");
    session.close();
    const resumed = games.resume("game");
    expect(resumed.step).toBe(0);
    expect(resumed.latest[0].text).toContain("Your last note: try the ?[31mdoor");
  });

  test.each(["  ", "x".repeat(MAX_NOTE + 1)])("that is empty or too long is refused (%#)", (text) => {
    const { session } = begin();
    expect(() => session.note(text)).toThrow(/1 to 500/);
    expect(session.journal()).toHaveLength(1);
  });
});

describe("a replay", () => {
  test("verifies a campaign that had notes and was resumed, and arrives at the same state", () => {
    const { folder, games, session } = begin();
    session.note("first");
    goHome(session);
    session.close();
    playTwoDelves(games.resume("game")).note("last");
    const before = snapshotOf(folder);
    const replay = replayed(games);

    expect(replay.divergence).toBeUndefined();
    expect(JSON.parse(JSON.stringify(replay.state))).toEqual(games.recording("game").save.state);
    expect(replay.journal.flatMap(({ lines }) => lines).filter(({ hint }) => hint)).toEqual([]);
    expect(snapshotOf(folder)).toEqual(before);
  });

  test("names the first step that changed rules make different, and the save still opens", () => {
    const { folder, session } = begin();
    const slain = ({ type, variant }) => type === "death" && variant !== "party";
    while (!session.latest.some(slain)) session.choose(session.view.phase === "encounter" ? "fight" : "auto");
    session.close();
    const tougher = Object.entries(content.monsters).map(([id, monster]) => [id, { ...monster, hitDice: "30" }]);
    const changed = new Games({ ...content, monsters: Object.fromEntries(tougher) }, folder);

    const { step } = replayed(changed).divergence;
    expect(step).toBeLessThanOrEqual(session.step);
    const upTo = new Replay(changed.recording("game"));
    upTo.runTo(step - 1);
    expect(upTo.divergence?.step).toBe(step === 0 ? 0 : undefined);
    expect(changed.resume("game").step).toBe(session.step);
    expect(changed.fork("game", "as it stands")).toBe("as it stands");
  });

  test("is not failed by new wording", () => {
    const { folder, session } = begin();
    playTwoDelves(session);
    const prose = Object.fromEntries(Object.keys(content.prose).map((key) => [key, ["Other words."]]));
    expect(replayed(new Games({ ...content, prose }, folder)).divergence).toBeUndefined();
  });

  test("notices an edited save, and a missing journal", () => {
    const { folder, games, session } = begin();
    session.choose("auto");
    const document = savedDocument(folder, "game");
    document.state.campaign.purse += 1000;
    writeFileSync(join(folder, "game.save.json"), JSON.stringify(document));
    expect(replayed(games).divergence).toEqual({ step: 1, reason: expect.stringContaining("what the save holds") });

    rmSync(join(folder, "game.journal.jsonl"));
    expect(replayed(games).divergence).toEqual({ step: 0, reason: expect.stringContaining("no record") });
  });
});

describe("a fork", () => {
  test("is the same game under a new name, and playing it leaves the original untouched", () => {
    const { folder, games, session } = begin();
    playTwoDelves(session);
    const before = snapshotOf(folder);

    const fork = games.resume(games.fork("game", undefined));
    expect([fork.name, fork.view]).toEqual(["fork-1", session.view]);
    expect(fork.journal()).toEqual(session.journal());
    fork.choose("auto");
    expect(snapshotOf(folder)).toMatchObject(before);
    expect(replayed(games, "fork-1").divergence).toBeUndefined();
  });

  test("from an earlier step is the game as it stood, and goes on as the original did", () => {
    const { folder, games, session } = begin();
    goHome(session);
    session.note("kept");
    const { step, view } = session;
    const { state, told } = savedDocument(folder, "game");
    session.choose("auto");
    const { latest } = session;
    session.note("dropped");
    const before = snapshotOf(folder);

    const fork = games.resume(games.fork("game", "earlier", step));
    expect(fork.view).toEqual(view);
    expect(savedDocument(folder, "earlier")).toMatchObject({ state, told });
    expect(fork.journal().at(-1).lines[0].text).toBe("kept");
    fork.choose("auto");
    expect(fork.latest).toEqual(latest);
    expect(games.resume(games.fork("game", "afresh", 0)).step).toBe(0);
    expect(snapshotOf(folder)).toMatchObject(before);
  });

  test("cannot go back through a step that differs, but can go back before it", () => {
    const { folder, games, session } = begin();
    for (let steps = 0; steps < 3; steps++) session.choose("auto");
    editAll(folder, session.journal()[2].digest, "00000000");
    const before = snapshotOf(folder);
    expect(() => games.fork("game", "late", 2)).toThrow(/Step 2 is the first that differs/);
    expect(snapshotOf(folder)).toEqual(before);
    expect(games.fork("game", "early", 1)).toBe("early");
  });
});

describe("the hall", () => {
  test("holds only games that are over, each with the command for its dungeon", () => {
    const { games, session } = begin({ seed: "two words", style: "classic", rules: "oed" });
    expect(hallLines(pastRuns(games))).toEqual([expect.stringContaining("empty")]);
    retire(session);
    games.start("unfinished", {});
    expect(hallLines(pastRuns(games))).toEqual([
      expect.stringMatching(/^game, \d{4}-\d\d-\d\d\. \w+ after 1 delve/),
      '  underhaven new --seed "two words" --style classic --rules oed',
    ]);
  });

  test.each([
    ["$(x)", "'$(x)'"],
    ["it's `x`", "'it'\\''s `x`'"],
  ])("quotes the seed %s so that a shell leaves it alone", (seed, quoted) => {
    expect(shellWord(seed)).toBe(quoted);
  });
});

test("the daily seed is the date in UTC, and stays with its game", () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2031-03-04T23:30:00-05:00") });
  onTestFinished(() => void vi.useRealTimers());
  const { games, session } = begin({ seed: "daily", oneShot: true });
  expect(session.view).toEqual(games.start("other", { seed: "daily-2031-03-05", oneShot: true }).view);

  vi.setSystemTime(new Date("2031-03-06T00:00:00Z"));
  expect(games.start("next", { seed: "Daily" }).view.seed).toBe("daily-2031-03-06");
  expect(replayed(games).divergence).toBeUndefined();
  expect(exportsOf(games).markdown).toContain("--seed daily-2031-03-05 --one-shot");
});

describe("hints", () => {
  const hintsIn = (session) => session.journal().flatMap(({ lines }) => lines.flatMap(({ hint }) => hint ?? []));
  const played = (folder, frontEnd = "screen") =>
    playTwoDelves(new Games(content, folder, frontEnd).start(undefined, { seed: "hints" }));

  test("appear once, over all of a player's games", () => {
    const folder = scratchFolder();
    const first = hintsIn(played(folder));
    expect(first[0]).toContain("Press {explore}");
    expect(new Set(first).size).toBe(first.length);
    expect(hintsIn(played(folder))).toEqual([]);
  });

  test("can be turned off without being used up, and never change the game", () => {
    const folder = scratchFolder();
    const { hints } = new Games(content, folder, "screen");
    hints.on = false;
    const without = played(folder);
    hints.on = true;
    const withThem = played(folder);
    expect(hintsIn(without)).toEqual([]);
    expect(hintsIn(withThem)).not.toEqual([]);
    expect(withThem.view).toEqual(without.view);
  });

  test("that name a key all have other words for plain mode", () => {
    const keys = Object.keys(content.prose).filter((key) => key.startsWith("hint."));
    for (const key of keys)
      expect(String(content.prose[`plain.${key}`] ?? content.prose[key]), key).not.toMatch(/\bpress\b|one key|keys/i);
    expect(hintsIn(played(scratchFolder(), "plain"))[0]).toBe(content.prose["plain.hint.quest"][0]);
  });

  test("are told apart by their first words", () => {
    const events = Object.entries(content.prose).flatMap(([key, [hint]]) => (key.startsWith("hint.") ? { hint } : []));
    new Games(content, scratchFolder(), "screen").hints.sift(events, {});
    expect(events.filter(({ hint }) => !hint)).toEqual([]);
  });
});

test("rules are found by every word asked for, in any ending, with titles first", () => {
  for (const word of ["morale", "torch", "sleep", "training"]) expect(searchRules(content, word), word).not.toEqual([]);
  expect(searchRules(content, " SLEEP ")[0].title).toMatch(/sleep/i);
  expect(searchRules(content, "torches")).toEqual(searchRules(content, "torch"));
  expect(searchRules(content, "sleep xyzzy")).toEqual([]);
  expect(searchRules(content, "[.*")).toEqual([]);
});
