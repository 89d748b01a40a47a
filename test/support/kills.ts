import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { openStream } from "../../src/dice/stream.ts";
import { Games } from "../../src/play/games.ts";
import { SettingsFile } from "../../src/store/settings.ts";
import { GAME } from "./command.ts";
import { pty } from "./pty.ts";

const LONGEST_RUN_MS = 120;

/** The built-in player at full speed over JSON lines, where nearly all of the time goes on steps and saves. */
async function overJson(args, delay) {
  const child = spawn(process.execPath, [GAME, ...args, "--json"]);
  const exited = once(child, "exit");
  child.stdin.on("error", () => {}).write("auto\n".repeat(500));
  let shown: number | undefined;
  for await (const line of createInterface({ input: child.stdout })) {
    if (shown === undefined) setTimeout(() => child.kill("SIGKILL"), delay);
    shown = Number(/^\{"step":(\d+)/.exec(line)?.[1] ?? shown);
  }
  await exited;
  return shown;
}

/** The same on the screen, where the next key is pressed as soon as a frame answers the last. */
async function onScreen(args, delay, before) {
  const child = pty.spawn(process.execPath, [GAME, ...args], { cols: 200, rows: 80, name: "xterm" });
  let [shown, started, waiting, killed] = [before, false, false, false];
  const kill = () => {
    killed = true;
    child.kill("SIGKILL");
  };
  const press = () => {
    if (killed) return;
    waiting = true;
    child.write("!");
  };
  child.onData((data) => {
    // These words are on the bottom lines, so the first frame has all but arrived.
    if (!started && !/quit|: why/.test(data)) return;
    if (!started) setTimeout(kill, delay);
    started = true;
    shown += Number(waiting);
    // The rest of a long frame is given time to arrive, so that it is not taken for the next.
    if (waiting || shown === before) setTimeout(press, 8);
    waiting = false;
  });
  await new Promise((resolve) => child.onExit(resolve));
  return shown;
}

/** Kills a game again and again, and after each time reads its save through. */
export async function killAtRandom(content, saves, times, frontEnd) {
  const games = new Games(content, saves);
  // A flash is a frame that answers no key, and would be counted as a step shown.
  new SettingsFile(saves).change({ flash: false });
  const dice = openStream("kills", frontEnd);
  const tally = { kills: 0, steps: 0, lost: 0, damaged: 0 };
  let [save] = games.list();
  for (; tally.kills < times; tally.kills++) {
    if (!save?.opens || save.outcome) {
      games.start(undefined, { seed: `kills-${frontEnd}-${tally.kills}` }).close();
      [save] = games.list();
    }
    const before = save.step;
    const play = frontEnd === "json" ? overJson : onScreen;
    const shown = await play(["resume", save.name, "--saves", saves], dice.pick(LONGEST_RUN_MS), before);
    [save] = games.check(save.name);
    tally.steps += shown - before;
    tally.lost += Number(!(save.step >= shown));
    tally.damaged += Number(save.damaged);
  }
  return tally;
}
