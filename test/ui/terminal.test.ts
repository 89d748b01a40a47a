import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { savedDocument, scratchFolder } from "../support/folders.ts";
import { pty } from "../support/pty.ts";
import { inTerminal } from "../support/terminal.ts";

async function started(options, ...flags) {
  const saves = scratchFolder();
  const session = inTerminal(["new", "game", "--seed", "terminal", "--saves", saves, ...flags], options);
  await session.shows(/q quit/);
  return { saves, ...session };
}

describe.skipIf(!pty)("in a real terminal, with CI set", () => {
  test("the game fills 80 by 24, quits, and resumes where it was", async () => {
    const { game, lines, shows, exited, saves } = await started();
    expect(lines()[0]).toMatch(/Depth 1.*saved$/);
    expect(lines()[23]).toContain("q quit");
    game.write("r");
    await shows(/Running/);
    game.write("q");
    expect(await exited).toMatchObject({ exitCode: 0 });

    await inTerminal(["resume", "--saves", saves]).shows(/Running/);
    expect(savedDocument(saves, "game").state.step).toBe(1);
  });

  test("a step that was shown survives kill -9", async () => {
    const { game, shows, exited, saves } = await started();
    game.write("r");
    await shows(/Running/);
    game.kill("SIGKILL");
    await exited;
    await inTerminal(["resume", "--saves", saves]).shows(/Running/);
    expect(savedDocument(saves, "game").state.groups[0].running).toBe(true);
  });

  test.each([
    ["q", (game) => game.write("q")],
    ["Ctrl+C", (game) => game.write("\x03")],
    ["SIGTERM", (game) => game.kill("SIGTERM")],
    ["SIGHUP", (game) => game.kill("SIGHUP")],
  ])("%s gives back the terminal and the lock", async (_, leave) => {
    const { game, raw, exited, saves } = await started();
    leave(game);
    await exited;
    await expect.poll(raw).toContain("\x1b[?25h\x1b[?1049l");
    expect(raw()).not.toContain("\x1b[3J");
    expect(readdirSync(saves)).not.toContain("game.lock");
  });

  test("it follows the window's size, and says when that is too small", async () => {
    const { resize, shows, lines } = await started();
    resize(20, 5);
    await shows(/Too small/);
    resize(120, 40);
    await expect.poll(() => lines()[39], { timeout: 20_000 }).toContain("q quit");
    expect(lines()[0]).toHaveLength(119);
  });

  test("--ascii and NO_COLOR send only ASCII and no colour", async () => {
    const { raw } = await started({ env: { NO_COLOR: "1" } }, "--ascii");
    expect([...raw()].filter((character) => character > "~")).toEqual([]);
    expect(raw()).not.toMatch(/\[3[0-7]m/);
  });
});
