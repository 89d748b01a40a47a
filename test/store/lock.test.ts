import { spawnSync } from "node:child_process";
import fs, { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Games } from "../../src/play/games.ts";
import { underhaven } from "../support/command.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder } from "../support/folders.ts";

function savedGame() {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  games.start("game", { seed: "lock" }).close();
  return { folder, games, claimOf: (pid) => join(folder, `game.${pid}.lock`) };
}

/** As on macOS and Windows, which do not tell when another process began. */
function withoutProc() {
  const real = fs.readFileSync;
  fs.readFileSync = (path, ...rest) => real(String(path).startsWith("/proc/") ? "" : path, ...rest);
  syncBuiltinESMExports();
  onTestFinished(() => {
    fs.readFileSync = real;
    syncBuiltinESMExports();
  });
}

const anHourAgo = () => new Date(Date.now() - 3_600_000);

test("a game that is open can be neither opened again nor deleted, and the refusal names it and its lock", () => {
  const { games, claimOf } = savedGame();
  const session = games.resume("game");
  expect(() => games.resume("game")).toThrow(/"game" is being played in another window/);
  expect(() => games.delete("game")).toThrow(claimOf(process.pid));
  session.close();
  expect(games.resume("game").step).toBe(0);
});

test.each([
  ["of a process that has ended", () => spawnSync(process.execPath, ["-e", ""]).pid, "1"],
  ["of an earlier process with this one's id", () => process.pid, "1"],
  ["that is empty, though its process runs", () => process.ppid, ""],
])("a lock %s is taken at once", (_, owner, text) => {
  const { folder, games, claimOf } = savedGame();
  writeFileSync(claimOf(owner()), text);
  games.resume("game").close();
  expect(readdirSync(folder).filter((file) => file.endsWith(".lock"))).toEqual([]);
});

test("a lock whose owner cannot be told from a reused id holds until it expires", () => {
  const { games, claimOf } = savedGame();
  const claim = claimOf(process.ppid);
  withoutProc();
  writeFileSync(claim, "unknown");
  expect(() => games.resume("game")).toThrow(claim);
  utimesSync(claim, anHourAgo(), anHourAgo());
  expect(games.resume("game").step).toBe(0);
});

test("an open game renews its lock", () => {
  const { games, claimOf } = savedGame();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  games.resume("game");
  utimesSync(claimOf(process.pid), 0, 0);
  vi.runOnlyPendingTimers();
  expect(statSync(claimOf(process.pid)).mtimeMs).toBeGreaterThan(anHourAgo().getTime());
});

test("a game that has lost its lock takes it back, unless another window has played since", () => {
  const { folder, games, claimOf } = savedGame();
  const session = games.resume("game");
  rmSync(claimOf(process.pid));
  session.choose("auto");
  expect(session.saveError).toBeUndefined();
  expect(underhaven(["resume", "game", "--json"], { saves: folder }).status).toBe(2);

  rmSync(claimOf(process.pid));
  underhaven(["resume", "game", "--json"], { saves: folder, input: "auto\n".repeat(3) });
  session.choose("auto");
  session.close();
  expect(session.saveError).toContain("another window has played");
  expect(savedDocument(folder, "game").state.step).toBe(4);
  expect(games.check("game")).toMatchObject([{ damaged: false }]);
});
