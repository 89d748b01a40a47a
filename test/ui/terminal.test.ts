import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { withHiddenFault } from "../support/campaigns.ts";
import { underhaven } from "../support/command.ts";
import { savedDocument, scratchFolder } from "../support/folders.ts";
import { pty } from "../support/pty.ts";
import { inShell, inTerminal, PATIENCE } from "../support/terminal.ts";

const NEW_GAME = ["new", "game", "--seed", "terminal"];

async function started({ settings, flags = [], ...options } = {}) {
  const saves = scratchFolder();
  if (settings) writeFileSync(join(saves, "settings.json"), JSON.stringify(settings));
  const session = inTerminal([...NEW_GAME, "--saves", saves, ...flags], options);
  await session.shows(/ quit|Your settings|Read on/);
  const state = () => savedDocument(saves, "game").state;
  return { saves, state, reachesStep: (step) => expect.poll(() => state().step, PATIENCE).toBe(step), ...session };
}

const locksIn = (saves) => readdirSync(saves).filter((file) => file.endsWith(".lock"));
const ownerOf = (saves) => Number(locksIn(saves)[0].split(".")[1]);
const isAlive = (pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

describe.skipIf(!pty)("in a real terminal, with CI set", () => {
  test("the game fills 80 by 24, quits, and resumes where it was", async () => {
    const { game, lines, shows, exited, saves, state } = await started();
    expect(lines()[0]).toMatch(/Depth 1.*saved$/);
    expect(lines()[23]).toContain("q quit");
    game.write("r");
    await shows(/Running/);
    game.write("q");
    expect(await exited).toMatchObject({ exitCode: 0 });

    await inTerminal(["resume", "--saves", saves]).shows(/Running/);
    expect(state().step).toBe(1);
  });

  test("a step that was shown survives kill -9", async () => {
    const { game, shows, exited, saves } = await started();
    game.write("r");
    await shows(/Running/);
    game.kill("SIGKILL");
    await exited;
    await inTerminal(["resume", "--saves", saves]).shows(/Running/);
  });

  test("a full disk shows NOT SAVED, guards the way out, and is got over with no key pressed", async () => {
    const { game, shows, saves, state } = await started();
    mkdirSync(join(saves, "game.save.json.tmp"));
    game.write("r");
    await shows(/NOT SAVED/);
    game.write("q");
    await shows(/The game is not saved/);
    rmSync(join(saves, "game.save.json.tmp"), { recursive: true });
    await shows(/ saved\n/);
    expect(state().step).toBe(1);
  });

  test("a damaged save opens with word of its recovery", async () => {
    const saves = scratchFolder();
    underhaven([...NEW_GAME, "--json"], { saves, input: "run\n" });
    writeFileSync(join(saves, "game.save.json"), "");
    await inTerminal(["resume", "--saves", saves]).shows(/Running.*file is empty.*recovered\s+at\s+step\s+1/s);
  });

  test("the replay of a game from other rules says so, and steps through its stored story", async () => {
    const saves = scratchFolder();
    const file = fileURLToPath(new URL("../fixtures/released-2/campaign.underhaven.json", import.meta.url));
    const { journal } = JSON.parse(readFileSync(file, "utf8"));
    const last = journal.at(-1).step;
    underhaven(["saves", "import", file, "old"], { saves });
    const { game, shows, exited } = inTerminal(["replay", "old", "--saves", saves]);
    await shows(new RegExp(`Replay: step 0 of ${last}.*under version 1 of the rules`, "s"));
    game.write(" ");
    await shows(new RegExp(`Replay: step 1 of.*> ${journal[1].choice}`, "s"));
    game.write(`${"\r".repeat(2 * last)}\x1b[D`);
    await shows(new RegExp(`Replay: step ${last - 1} of`));
    game.write("q");
    expect(await exited).toMatchObject({ exitCode: 0 });
  });

  describe("leaving", () => {
    const signal = (name) => (_, saves) => process.kill(ownerOf(saves), name);
    test.each([
      ["q", (shell) => shell.game.write("q")],
      ["Ctrl+C", (shell) => shell.game.write("\x03")],
      ...["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"].map((name) => [name, signal(name)]),
    ])("by %s leaves the terminal as it was found, and the save unlocked", async (_, leave) => {
      const saves = scratchFolder();
      const shell = await inShell([...NEW_GAME, "--saves", saves]);
      await shell.shows(/q quit/);
      leave(shell, saves);
      await shell.isAsFound();
      expect(locksIn(saves)).toEqual([]);
    });

    test("by an error in a step does too, and says how to report it", async () => {
      const saves = scratchFolder();
      underhaven([...NEW_GAME, "--json"], { saves });
      const file = join(saves, "game.save.json");
      writeFileSync(file, withHiddenFault(readFileSync(file, "utf8")));
      const before = readFileSync(file, "utf8");
      const shell = await inShell(["resume", "--saves", saves]);
      await shell.shows(/Whose pack/);
      shell.game.write("\x1b");
      await shell.isAsFound();
      await shell.shows(/fault of its own.*To report it/s);
      expect(shell.raw()).not.toMatch(/\n\s+at /);
      expect([readFileSync(file, "utf8"), locksIn(saves)]).toEqual([before, []]);
    });

    test.each([
      ["Ctrl+Z", (shell) => shell.game.write("\x1a")],
      ["SIGTSTP", signal("SIGTSTP")],
    ])("by %s does too, and fg brings the game back at the window's new size", async (_, leave) => {
      const saves = scratchFolder();
      const shell = await inShell([...NEW_GAME, "--saves", saves]);
      await shell.shows(/q quit/);
      leave(shell, saves);
      await shell.isAsFound();
      shell.resize(100, 30);
      shell.game.write("fg\r");
      await expect.poll(() => shell.lines()[29], PATIENCE).toContain("q quit");
      shell.game.write("r");
      await shell.shows(/Running/);
    });

    test("by closing the window ends the process, and unlocks the save", async () => {
      const { game, saves } = await started();
      game._socket.destroy();
      await expect.poll(() => [locksIn(saves), isAlive(game.pid)], PATIENCE).toEqual([[], false]);
    });
  });

  describe("size", () => {
    test("shrinking to 20 by 5 gives a warning that fits and takes no steps, and growing brings all back", async () => {
      const { game, resize, shows, lines, state } = await started();
      const before = lines();
      resize(20, 5);
      await shows(/Too small.\nNeeds 60x18,\nhas 20x5./);
      game.write("r");
      await sleep(200);
      resize(80, 24);
      await expect.poll(lines, PATIENCE).toEqual(before);
      expect(state().step).toBe(0);
    });

    test.each([
      [50, 40],
      [119, 23],
      [60, 18],
      [60, 24],
    ])("narrowing from 120 columns to %i by %i leaves what a fresh start would show", async (columns, rows) => {
      const [narrowed, fresh] = [await started({ columns: 120, rows: 40 }), await started({ columns, rows })];
      narrowed.resize(columns, rows);
      await expect.poll(() => narrowed.lines().slice(-6), PATIENCE).toEqual(fresh.lines().slice(-6));
      expect(narrowed.lines().join("\n")).toMatch(/saved\n.*@/s);
      expect(narrowed.lines().join("\n")).toMatch(/Brann.*12\/12/);
    });

    test("a long page scrolls, and never touches the scrollback", async () => {
      const { game, shows, raw, terminal } = await started();
      game.write("?\x1b[F");
      await shows(/To change a key/);
      expect([terminal.buffer.active.type, terminal.buffer.normal.length]).toEqual(["alternate", 24]);
      expect(raw()).not.toMatch(/\[3J|\n/);
    });
  });

  describe("colour and characters", () => {
    const coloursIn = (raw) => [...new Set([...raw.matchAll(/\[[\d;]*?\b(3\d|9\d|4\d)m/g)].map(([, code]) => code))];

    test("NO_COLOR sends no colour", async () => {
      expect(coloursIn((await started({ env: { NO_COLOR: "1" } })).raw())).toEqual([]);
    });

    test("only the terminal's own six hues are used, never black, white, grey or a background", async () => {
      const colours = coloursIn((await started()).raw());
      expect(colours).toContain("33");
      expect(colours.filter((code) => !/^3[1-6]$/.test(code))).toEqual([]);
    });

    test.each([
      ["COLORFGBG", { env: { COLORFGBG: "0;15" } }],
      ["the settings", { settings: { background: "light" } }],
    ])("a background that is light by %s gets no yellow, cyan or green", async (_, options) => {
      expect(coloursIn((await started(options)).raw()).sort()).toEqual(["34", "35"]);
    });

    test("so does one that the terminal says is light, and its answer is not taken for keys", async () => {
      const { game, raw, state } = await started();
      const before = raw().length;
      game.write("\x1b]11;rgb:fdfd/f6f6/e3e3\x1b\\");
      await expect.poll(() => coloursIn(raw().slice(before)).sort(), PATIENCE).toEqual(["34", "35"]);
      expect(state().step).toBe(0);
    });

    test.each([
      ["--ascii", { flags: ["--ascii", "--party", "Zoë:thief,洞窟:fighter"] }],
      ["LANG=C", { env: { LANG: "C" }, flags: ["--party", "Zoë:thief,洞窟:fighter"] }],
    ])("%s sends only ASCII, whatever the names", async (_, options) => {
      const { raw, shows } = await started(options);
      await shows(/Zoe +Thf.*\?{4} +Ftr/s);
      expect([...raw()].filter((character) => character > "~")).toEqual([]);
    });

    test("a terminal that says that it draws blocks two columns wide gets ASCII, and the wheel sends no arrows", async () => {
      const { game, raw, shows, lines, state } = await started();
      expect([raw().includes("\x1b[?1007l"), lines().join().includes("█")]).toEqual([true, true]);
      game.write("\x1b[2;3R");
      await shows(/####/);
      await expect.poll(() => [...lines().join()].filter((character) => character > "~"), PATIENCE).toEqual([]);
      expect(state().step).toBe(0);
    });

    test("wide and combining characters in names keep the columns in line", async () => {
      const { terminal, lines } = await started({
        flags: ["--party", "洞窟の王様です:thief,Zoe\u0308:thief,Al:thief"],
      });
      const columnOf = (row) => {
        const line = terminal.buffer.active.getLine(row);
        return Array.from({ length: 80 }, (_, x) => line.getCell(x).getChars()).indexOf("T", 55);
      };
      expect(lines().flatMap((line, row) => (line.includes("Thf") ? columnOf(row) : []))).toEqual([60, 60, 60]);
    });
  });

  describe("keys", () => {
    test("a held key, arriving in one read, counts every time", async () => {
      const { game, reachesStep } = await started();
      game.write("r".repeat(25));
      await reachesStep(25);
    });

    test.each([
      ["arrows", "\x1b[A\x1b[B\x1b[C\x1b[D"],
      ["arrows in application mode", "\x1bOA\x1bOB\x1bOC\x1bOD"],
      ["the number pad", "8264"],
      ["the number pad in application mode", "\x1bOx\x1bOr\x1bOv\x1bOt"],
    ])("%s step as hjkl do", async (_, keys) => {
      const [pressed, control] = [await started(), await started()];
      pressed.game.write(`${keys}q`);
      control.game.write("kjlhq");
      await Promise.all([pressed.exited, control.exited]);
      expect(pressed.state()).toEqual(control.state());
      expect(control.state().step).toBeGreaterThan(1);
    });

    test("Home, End, PgUp and PgDn step as the pad's corners do", async () => {
      const [pressed, control] = [await started(), await started()];
      pressed.game.write("\x1b[H\x1b[6~\x1b[4~\x1b[5~q");
      control.game.write("\x1bOw\x1bOs\x1bOq\x1bOyq");
      await Promise.all([pressed.exited, control.exited]);
      expect(pressed.state()).toEqual(control.state());
      expect(control.state().step).toBeGreaterThan(3);
    });

    test("function keys do nothing, Ctrl+F1 included", async () => {
      const { game, reachesStep } = await started();
      game.write("\x1b[1;5P\x1bO5P\x1b[15;2~\x1b[[Ar");
      await reachesStep(1);
    });

    test("a paste on the map does nothing, and in a line is text, with no Enter", async () => {
      const { game, shows, state } = await started();
      game.write("\x1b[200~rrq\r\x03\x1b[201~:\x1b[200~2d6\r\nand 洞窟\r\x1b[201~!");
      await shows(/A note for the journal.*\n 2d6 and 洞窟!/);
      game.write("\x7f\x7f\x7f\x7f.");
      await shows(/\n 2d6 and\./);
      expect(state().step).toBe(0);
    });

    test("keys from the settings work, and the bottom lines, hints and help follow them", async () => {
      const { game, shows, reachesStep } = await started({
        settings: { keys: { run: "ctrl+r", explore: "é", help: "0" } },
      });
      await shows(/Press é to explore.*é Explore.*0 help/s);
      game.write("ro\x12");
      await shows(/Running/);
      await reachesStep(1);
      game.write("0  ");
      await shows(/Ctrl\+r +run/);
    });

    test("a wrong key in the settings is explained on the screen", async () => {
      await (await started({ settings: { keys: { explor: "e" } } })).shows(/nearest\s+is\s+"explore"/);
    });
  });

  test("input that is not a terminal gets prose, with no control codes", async () => {
    const shell = await inShell([...NEW_GAME, "--saves", scratchFolder()], "echo 1 |");
    await shell.shows(/Brann 12\/12.*\n1\. \w+/s);
    await shell.isAsFound();
    expect(shell.raw()).not.toContain("\x1b[?1049h");
  });
});
