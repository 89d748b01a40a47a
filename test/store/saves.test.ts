import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Games } from "../../src/play/games.ts";
import { withHiddenFault } from "../support/campaigns.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder, snapshotOf } from "../support/folders.ts";

function folderWith(...names) {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  for (const name of names) {
    const session = games.start(name, { seed: "saves" });
    session.choose("auto");
    session.close();
  }
  return { folder, games, file: join(folder, `${names[0]}.save.json`) };
}

const edited = (change) => (text) => {
  const document = JSON.parse(text);
  change(document);
  return JSON.stringify(document);
};

describe.each([
  ["empty", () => "", /empty/],
  ["cut short", (text) => text.slice(0, 500), /cut short/],
  ["filled with NULs", (text) => "\0".repeat(text.length), /not JSON/],
  ["null", () => "null", /not an Underhaven save/],
  [
    "nested without end",
    () => `{"format":2,"state":${"[".repeat(200_000)}${"]".repeat(200_000)}}`,
    /wrong|nested|JSON/,
  ],
  ["given a wrong value", edited((save) => Object.assign(save.state.heroes.pip, { hp: "lots" })), /heroes\.pip\.hp/],
  ["given an unknown item", edited((save) => save.state.heroes.pip.items.push({ kind: "laser", count: 1 })), /laser/],
  [
    "given an unknown monster in a room not yet seen",
    edited(({ state }) => {
      const band = { rolled: [{ kind: "snark", count: 1 }], monsters: [], role: "lair", mood: "unmet", refused: [] };
      Object.values(state.level.areas)
        .at(-1)
        .bands.push({ ...band, leavesAt: null, wakesAt: null });
    }),
    /snark/,
  ],
])("a save that is %s", (_, spoil, cause) => {
  test("is recovered to its very last step, with a message, and the damaged file is kept", () => {
    const { games, file } = folderWith("bad", "control");
    const spoilt = spoil(readFileSync(file, "utf8"));
    writeFileSync(file, spoilt);
    expect(games.check("bad")).toMatchObject([{ damaged: true, opens: true, step: 1 }]);

    const [session, control] = [games.resume("bad"), games.resume("control")];
    expect(session.recovery).toMatch(cause);
    expect(session.latest[0].text).toContain("recovered at step 1");
    expect(readFileSync(`${file}.damaged-1`, "utf8")).toBe(spoilt);
    for (const each of [session, control]) each.choose("auto");
    expect([session.view, session.latest]).toEqual([control.view, control.latest]);
    expect(games.check("bad")).toMatchObject([{ damaged: false, step: 2 }]);
  });

  test("and whose copy is too, is refused with the cause, left untouched, and does not hide the others", () => {
    const { folder, games, file } = folderWith("bad", "good");
    for (const path of [file, `${file}.bak`]) writeFileSync(path, spoil(readFileSync(path, "utf8")));
    const before = snapshotOf(folder);

    expect(() => games.resume("bad")).toThrow(cause);
    expect(snapshotOf(folder)).toEqual(before);
    expect(Object.fromEntries(games.list().map(({ name, damaged }) => [name, damaged]))).toEqual({
      bad: true,
      good: false,
    });
    expect(games.resume("good").step).toBe(1);
  });
});

test("a save from a newer version is refused untouched, though its copy would open", () => {
  const { folder, games, file } = folderWith("game");
  writeFileSync(file, edited((save) => Object.assign(save, { format: 999 }))(readFileSync(file, "utf8")));
  const before = snapshotOf(folder);
  expect(() => games.resume("game")).toThrow(/newer/);
  expect(snapshotOf(folder)).toEqual(before);
});

test.each(["save.json", "level-1-18.json"])("checking finds a damaged copy of %s, and the game opens", (ending) => {
  const folder = scratchFolder();
  cpSync(new URL("../fixtures/format-2", import.meta.url), folder, { recursive: true });
  const games = new Games(content, folder);
  games.fork("below", "game");
  expect(games.check("game")).toMatchObject([{ damaged: false }]);
  writeFileSync(join(folder, `game.${ending}.bak`), "junk");
  const problem = `game.${ending}.bak is damaged: the file is cut short or is not JSON`;
  expect(games.check("game")).toMatchObject([{ damaged: true, opens: true, problem }]);
  expect(games.check(games.fork("game", "fresh"))).toMatchObject([{ damaged: false }]);
  expect(games.resume("game").recovery).toBeUndefined();
});

test("a save whose document has gone is recovered", () => {
  const { games, file } = folderWith("game");
  rmSync(file);
  expect(games.resume("game")).toMatchObject({ step: 1, recovery: expect.stringContaining("missing") });
});

test("recovery stops at the copy when the last step now comes out differently", () => {
  const { folder, games, file } = folderWith("game");
  const journal = join(folder, "game.journal.jsonl");
  writeFileSync(journal, readFileSync(journal, "utf8").replace(/("step":1,.*?"digest":")\w+/, "$1different"));
  writeFileSync(file, "");
  const session = games.resume("game");
  expect([session.step, session.view.rooms, session.recovery]).toEqual([0, 0, expect.stringContaining("at step 0")]);
});

test.each([
  ["a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["no last line end", (text) => text.trimEnd()],
])("a journal with %s loses nothing", (_, resave) => {
  const { folder, games } = folderWith("game", "control");
  const journal = join(folder, "game.journal.jsonl");
  writeFileSync(journal, resave(readFileSync(journal, "utf8")));
  const [session, control] = [games.resume("game"), games.resume("control")];
  for (const each of [session, control]) each.choose("auto");
  expect([session.recovery, session.journal()]).toEqual([undefined, control.journal()]);
  expect(games.check("game")).toMatchObject([{ damaged: false }]);
});

test.each([
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["indents and CRLF", (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")],
  [
    "its keys reversed",
    (text) =>
      JSON.stringify(
        JSON.parse(text, (_, value) =>
          value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
        ),
      ),
  ],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a save with %s opens as the same game", (_, resave) => {
  const { games, file } = folderWith("game", "control");
  writeFileSync(file, resave(readFileSync(file, "utf8")));
  const [{ view, choices }, control] = [games.resume("game"), games.resume("control")];
  expect([view, choices]).toEqual([control.view, control.choices]);
});

test("a save keeps its accents when it is saved again as Windows-1252, and its journal when a byte is spoilt", () => {
  const { folder, games } = folderWith();
  const session = games.start("game", { seed: "crème" });
  session.note("Zoë’s door");
  session.close();
  const [file, journal] = [join(folder, "game.save.json"), join(folder, "game.journal.jsonl")];
  writeFileSync(file, readFileSync(file, "utf8"), "latin1");
  writeFileSync(journal, Buffer.concat([Buffer.from([0xff, 0x0a]), readFileSync(journal)]));
  const resumed = games.resume("game");
  expect([resumed.view.seed, resumed.journal().at(-1).lines[0].text]).toEqual(["crème", "Zoë’s door"]);
});

test.each(["../../escape", "a/b\\c", "CON", "<b>x</b>", "洞窟 1", "."])(
  "the name %s is kept, in safe files",
  (name) => {
    const { folder, games } = folderWith(name);
    expect(games.list()).toMatchObject([{ name }]);
    for (const file of readdirSync(folder))
      expect(file).toMatch(/^[a-z0-9-]*~[0-9a-f]{10}\.(save\.json(\.bak)?|journal\.jsonl)$/);
    expect(games.resume(name).name).toBe(name);
  },
);

test.each([
  ["Taken", /already a save/],
  ["", /empty/],
  ["\x1b[31m", /control/],
  ["x".repeat(61), /at most 60/],
])("the name %j is refused, and nothing is written", (name, cause) => {
  const { folder, games } = folderWith("taken");
  const before = snapshotOf(folder);
  expect(() => games.start(name, {})).toThrow(cause);
  expect(snapshotOf(folder)).toEqual(before);
});

test("a seed too big for a number keeps every digit", () => {
  const { games } = folderWith();
  games.start("big", { seed: "18446744073709551615" }).close();
  expect(games.resume("big").view.seed).toBe("18446744073709551615");
});

test("an error inside a step leaves the last save good, and says how to report it", () => {
  const { folder, games, file } = folderWith("game");
  writeFileSync(file, withHiddenFault(readFileSync(file, "utf8")));
  const session = games.resume("game");
  const before = savedDocument(folder, "game");
  expect(() => session.choose("back")).toThrow(/fault of its own in step 2.*safely saved.*saves export game/s);
  session.note("Half a step must not be saved with this.");
  session.close();
  expect(savedDocument(folder, "game")).toEqual(before);
});

test("journal lines that a crash left past the save are dropped", () => {
  const { folder, games } = folderWith("game");
  appendFileSync(join(folder, "game.journal.jsonl"), '{"step":2,"choice":"never shown","lines":[]}\n{"step":3,"cho');
  const session = games.resume("game");
  session.choose("auto");
  expect(session.journal().map(({ step }) => step)).toEqual([0, 1, 2]);
  expect(readFileSync(join(folder, "game.journal.jsonl"), "utf8")).not.toContain("never shown");
});

test("an older save that is put back opens, and the journal of the later steps is kept", () => {
  const { folder, games, file } = folderWith("game");
  const older = readFileSync(file);
  const session = games.resume("game");
  for (let step = 0; step < 3; step++) session.choose("auto");
  session.close();
  const journal = readFileSync(join(folder, "game.journal.jsonl"), "utf8");
  writeFileSync(file, older);

  expect(games.resume("game")).toMatchObject({ step: 1, recovery: expect.stringContaining("3 steps past the save") });
  expect(readFileSync(join(folder, "game.journal.jsonl.damaged-1"), "utf8")).toBe(journal);
});

test.each([0, 7, 10 ** 9])("a save that is edited to have %i bytes of journal keeps all of it", (journalBytes) => {
  const { games, file } = folderWith("game");
  writeFileSync(file, edited((save) => Object.assign(save, { journalBytes }))(readFileSync(file, "utf8")));
  const session = games.resume("game");
  session.choose("auto");
  expect(session.journal().map(({ step }) => step)).toEqual([0, 1, 2]);
});

test("a game opens without its journal", () => {
  const { folder, games } = folderWith("game");
  rmSync(join(folder, "game.journal.jsonl"));
  const session = games.resume("game");
  session.choose("auto");
  expect(session.recovery).toMatch(/lacks 2 of its 2 steps/);
  expect(session.journal().map(({ step }) => step)).toEqual([1, 2]);
});

test("a failed write is reported, keeps the last save, and is made good by the next step", () => {
  const { folder, games, file } = folderWith("game");
  const session = games.resume("game");
  mkdirSync(`${file}.tmp`);
  session.choose("auto");
  expect(session.saveError).toBeDefined();
  expect(savedDocument(folder, "game").state.step).toBe(1);

  rmSync(`${file}.tmp`, { recursive: true });
  session.choose("auto");
  expect(session.saveError).toBeUndefined();
  expect(savedDocument(folder, "game").state.step).toBe(3);
  expect(session.journal().map(({ step }) => step)).toEqual([0, 1, 2, 3]);
});

test("steps that could not be saved before the game ended are played again from the journal", () => {
  const { games, file } = folderWith("game");
  const session = games.resume("game");
  mkdirSync(`${file}.tmp`);
  for (let step = 0; step < 3; step++) session.choose("auto");
  session.close();
  rmSync(`${file}.tmp`, { recursive: true });
  writeFileSync(`${file}.tmp`, "");

  const resumed = games.resume("game");
  expect([resumed.step, resumed.view]).toEqual([4, session.view]);
  expect(resumed.recovery).toContain("had not been saved");
  expect(games.check("game")).toMatchObject([{ step: 4, damaged: false }]);
});

test("a level that is edited to name an unknown monster is recovered from its copy", () => {
  const folder = scratchFolder();
  cpSync(new URL("../fixtures/format-2", import.meta.url), folder, { recursive: true });
  const games = new Games(content, folder);
  games.fork("below", "game");
  const file = join(folder, "game.level-1-18.json");
  const whole = readFileSync(file, "utf8");
  writeFileSync(file, whole.replace(/("rolled":\[\{"kind":")/, "$1no-"));
  utimesSync(file, new Date(), new Date(Date.now() + 1000));
  expect(games.resume("game").recovery).toMatch(/level-1-18.*names a monster/);
  expect(readFileSync(file, "utf8")).toBe(whole);
});
