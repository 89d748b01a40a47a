import fs, { cpSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { expect, test } from "vitest";
import { Games } from "../../src/play/games.ts";
import { content } from "../support/content.ts";
import { scratchFolder, snapshotOf } from "../support/folders.ts";

const OPERATIONS = [
  "mkdir",
  "open",
  "write",
  "writeFile",
  "fsync",
  "fdatasync",
  "ftruncate",
  "close",
  "link",
  "copyFile",
  "rename",
  "rm",
];

/** Runs `act` on a disk where `fails` decides each operation, given its name and number. Returns their names. */
function onFailingDisk(fails, act, code = "ENOSPC") {
  const real = { ...fs };
  const seen = [];
  let inside = false;
  for (const name of OPERATIONS) {
    fs[`${name}Sync`] = (...args) => {
      if (inside) return real[`${name}Sync`](...args);
      inside = true;
      try {
        if (!fails(name, seen.push(name) - 1)) return real[`${name}Sync`](...args);
        // A full disk takes part of a write, and a file is closed even when closing reports an error.
        if (name === "writeFile") real.writeFileSync(args[0], String(args[1]).slice(0, 40));
        if (name === "write") real.writeSync(args[0], args[1], 0, 40, args[4]);
        if (name === "close") real.closeSync(args[0]);
        throw Object.assign(new Error(`${code}: ${name}`), { code });
      } finally {
        inside = false;
      }
    };
  }
  syncBuiltinESMExports();
  try {
    act();
    return seen;
  } finally {
    for (const name of OPERATIONS) fs[`${name}Sync`] = real[`${name}Sync`];
    syncBuiltinESMExports();
  }
}

/** A game whose next step goes down a level, which is the step that writes most files. */
function atTheStairs() {
  for (let attempt = 1; ; attempt++) {
    const folder = scratchFolder();
    const session = new Games(content, folder).start("game", { seed: `levels-${attempt}`, style: "swords" });
    const down = () => session.choices.find(({ kind }) => kind === "descend");
    while (!down() && !session.view.inTown && session.step < 30) session.choose("auto");
    session.close();
    if (down()) return { folder, step: session.step, down: down().id };
  }
}

function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true, preserveTimestamps: true });
  return { folder: copy, games: new Games(content, copy) };
}

test.each([
  ["fails once", (at) => (_, number) => number === at],
  ["fails, and so does all that follows, as in a crash", (at) => (_, number) => number >= at],
])("whichever file operation of a save %s, the game opens whole, and saves when the disk is back", (_, failing) => {
  const { folder, step, down } = atTheStairs();
  const trial = copyOf(folder).games.resume("game");
  const operations = onFailingDisk(
    () => false,
    () => trial.choose(down),
  );
  expect(operations).toEqual(expect.arrayContaining(["write", "fdatasync", "writeFile", "fsync", "link", "rename"]));

  for (const at of operations.keys()) {
    const copy = copyOf(folder);
    const session = copy.games.resume("game");
    onFailingDisk(failing(at), () => session.choose(down));
    const [left] = copyOf(copy.folder).games.check("game");
    expect(left, `${operations[at]}, operation ${at}`).toMatchObject({ damaged: false });
    expect(session.saveError ? [step, step + 1] : [step + 1]).toContain(left.step);

    expect(session.saveAgain()).toBe(true);
    expect(copy.games.check("game")).toMatchObject([{ damaged: false, step: step + 1 }]);
    expect(session.journal()).toEqual(trial.journal());
  }
});

test("a rename that fails three times is tried again unseen, and one that always fails is reported", () => {
  const games = new Games(content, scratchFolder());
  const session = games.start("game", { seed: "rename" });
  let refusals = 3;
  onFailingDisk(
    (name) => name === "rename" && refusals-- > 0,
    () => session.choose("auto"),
  );
  expect([session.saveError, games.list()[0].step]).toEqual([undefined, 1]);

  onFailingDisk(
    (name) => name === "rename",
    () => session.choose("auto"),
  );
  expect([session.saveError, session.step, games.list()[0].step]).toEqual([
    expect.stringContaining("disk is full"),
    2,
    1,
  ]);
  session.close();
  expect(games.list()[0].step).toBe(2);
});

test("a file system with no hard links still gets a last good copy", () => {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  const session = games.start("game", { seed: "links" });
  onFailingDisk(
    (name) => name === "link",
    () => ["auto", "auto"].map((id) => session.choose(id)),
  );
  expect(JSON.parse(fs.readFileSync(`${folder}/game.save.json.bak`, "utf8")).state.step).toBe(1);
});

/** A disk with no room, or a read-only one, on which nothing can be removed either. */
const DISKS = {
  ENOSPC: (name) => name === "write" || name === "writeFile",
  EROFS: (name) => name !== "close" && name !== "open",
};

function failureOf(act, fails, code) {
  try {
    onFailingDisk(fails, act, code);
    return undefined;
  } catch (error) {
    return error.message;
  }
}

function savedGame() {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  games.start("game", { seed: "disk" }).close();
  return { folder, games };
}

const COMMANDS = {
  new: (games) => games.start("other", {}).close(),
  resume: (games) => games.resume("game").close(),
  fork: (games) => games.fork("game", "other"),
  delete: (games) => games.delete("game"),
};

test.each([
  ...["new", "resume", "fork"].map((command) => [command, "ENOSPC", "the disk is full. Free some space"]),
  ...Object.keys(COMMANDS).map((command) => [command, "EROFS", "the disk is read-only. Make it writable"]),
])("%s on a disk that gives %s names the folder and the remedy", (command, code, remedy) => {
  const { folder, games } = savedGame();
  expect(failureOf(() => COMMANDS[command](games), DISKS[code], code)).toContain(`${folder}: ${remedy}`);
  expect(games.check()).toMatchObject([{ name: "game", damaged: false }]);
});

test("a saves folder that cannot be made on a read-only disk is not said to be missing", () => {
  const games = new Games(content, `${scratchFolder()}/new/saves`);
  expect(failureOf(() => COMMANDS.new(games), DISKS.EROFS, "EROFS")).toContain("read-only");
});

test("a save can be deleted from a full disk, unless it is being played", () => {
  const { folder, games } = savedGame();
  const session = games.resume("game");
  expect(failureOf(() => games.delete("game"), DISKS.ENOSPC)).toContain("another window");
  session.close();
  expect(failureOf(() => games.delete("game"), DISKS.ENOSPC)).toBeUndefined();
  expect(snapshotOf(folder)).toEqual({});
});

test.each(["new", "fork"])("wherever the disk fills during %s, no part of the new save is left", (command) => {
  for (let room = 0; ; room++) {
    const { folder, games } = savedGame();
    const before = snapshotOf(folder);
    let writes = 0;
    const failure = failureOf(
      () => COMMANDS[command](games),
      (name) => DISKS.ENOSPC(name) && ++writes > room,
    );
    if (failure === undefined) return expect(room).toBeGreaterThan(3);
    expect(failure).toContain(`${folder}: the disk is full`);
    expect(snapshotOf(folder)).toEqual(before);
  }
});

test.each([
  [5, "nothing", ["write", "writeFile"], "The last 5 steps are lost", 0],
  [5, "the journal", ["fsync"], "No step is lost", 5],
  [1, "the journal", ["fsync"], "The last step is lost", 0],
])("leaving after %i unsaved steps with room for %s says truly what is lost", (steps, _, failing, loss, kept) => {
  const { folder, games } = savedGame();
  const session = games.resume("game");
  const play = () => {
    for (let step = 0; step < steps; step++) session.choose("auto");
    session.close();
    session.requireSaved();
  };
  expect(failureOf(play, (name) => failing.includes(name))).toBe(
    `The game was not saved in ${folder}: the disk is full. Free some space on it. ${loss}, and it will resume at step ${kept}.`,
  );
  expect(snapshotOf(folder)["game.save.json.tmp"]).toBe("");
  expect(games.resume("game").step).toBe(kept);
});

test("a stride waits for the disk once, and is made again from the journal if a power cut empties the save", () => {
  const folder = scratchFolder();
  const session = new Games(content, folder).start("game", { seed: "strides" });
  const syncs = [1, 2, 3].map(() => {
    const { id } = session.current.offers.find(({ stride }) => stride);
    return onFailingDisk(
      () => false,
      () => session.choose(id),
    ).filter((name) => name.endsWith("sync"));
  });
  expect(syncs).toEqual([["fdatasync"], ["fdatasync"], ["fdatasync"]]);
  session.close();
  fs.writeFileSync(`${folder}/game.save.json`, "");
  const resumed = new Games(content, folder).resume("game");
  resumed.close();
  expect([resumed.step, resumed.chart().focus]).toEqual([3, session.chart().focus]);
});
