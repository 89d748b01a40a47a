import { cpSync, existsSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Games } from "../../../src/play/games.ts";
import { NO_HINTS } from "../../../src/play/hints.ts";
import { inMemory, Session } from "../../../src/play/session.ts";
import { GAME } from "../../support/command.ts";
import { content } from "../built.ts";
import { TimedTerminal } from "./timed-terminal.ts";

const KEYS = { north: "k", east: "l", south: "j", west: "h" };
const BACK = { north: "south", east: "west", south: "north", west: "east" };

function freshCopy(folder) {
  rmSync(`${folder}-copy`, { recursive: true, force: true });
  cpSync(folder, `${folder}-copy`, { recursive: true, preserveTimestamps: true });
  return `${folder}-copy`;
}

/** Straight on where it can, and back only from a dead end. */
const nextHeading = (open, heading, moves) => {
  const turns = open.filter((direction) => direction !== BACK[heading]);
  return open.includes(heading) ? heading : (turns[moves % turns.length] ?? open[0]);
};

/** Resumes, presses a key as soon as the map shows, and then times each move that `nextMove` names. */
async function timeRound(terminal, shown, firstKey, moves, nextMove) {
  await terminal.sends(shown);
  await terminal.press(firstKey);
  const resume = terminal.lastByteAt - terminal.startedAt;
  const keys = [];
  while (keys.length < moves) {
    const key = await nextMove(keys.length);
    if (key === undefined) break;
    const answer = await terminal.press(key);
    // A party that turns about in a dead end can look just as it did.
    if (answer.bytes > 0) keys.push(answer);
  }
  const { megabytes } = terminal;
  await terminal.kill();
  return { resume, keys, megabytes };
}

/** Walks the party about its level. A twin in memory knows which ways are open, and anything but a move goes untimed. */
export function underhavenRound(folder, size, moves) {
  const saves = freshCopy(folder);
  const { save } = new Games(content, folder).recording("bench");
  const twin = new Session(content, "twin", save.state, save.told, inMemory([]), NO_HINTS);
  const terminal = new TimedTerminal(process.execPath, [GAME, "resume", "--saves", saves], saves, size);
  let heading = "north";
  // A door that stays shut is as good as a wall. Crawl's walker tries no doors at all.
  const shut = new Set();
  const step = (made) => {
    const { focus } = twin.chart();
    const isOpen = (id) => !shut.has(`${focus} ${id}`) && twin.choices.some((choice) => choice.id === id);
    heading = nextHeading(Object.keys(KEYS).filter(isOpen), heading, made);
    twin.choose(heading);
    if (twin.chart().focus === focus) shut.add(`${focus} ${heading}`);
    return KEYS[heading];
  };
  return timeRound(terminal, "quit", step(0), moves, async (made) => {
    while (twin.view.phase !== "explore") {
      twin.choose("auto");
      await terminal.press("!");
    }
    while ((await terminal.lines()).some((line) => line.includes("Read on"))) await terminal.press(" ");
    return step(made);
  });
}

/** The resident size of a new game, once a sentence has been read and the built-in player has taken so many steps. */
export async function memoryAfterPlay(folder, steps) {
  const saves = freshCopy(folder);
  const terminal = new TimedTerminal(
    process.execPath,
    [GAME, "new", "sitting", "--seed", "sitting", "--no-hints", "--saves", saves],
    saves,
    [80, 24],
  );
  await terminal.sends("quit");
  while ((await terminal.lines()).some((line) => line.includes("Read on"))) await terminal.press(" ");
  for (const keys of ["'", "examine the floor", "\r", "\x1b", "\x1b"]) {
    await terminal.press(keys);
    await sleep(200);
  }
  for (let step = 0; step < steps; step++) await terminal.press("!");
  const played = new Games(content, saves).recording("sitting").save.state.step;
  if (played < steps / 2) throw new Error(`Only ${played} of ${steps} steps were played.`);
  const { megabytes } = terminal;
  await terminal.kill();
  return megabytes;
}

export const CRAWL = ["/usr/games/crawl", "/usr/bin/crawl"].find(existsSync);
const CHARACTER = [
  "-name",
  "bench",
  "-species",
  "Minotaur",
  "-background",
  "Monk",
  "-seed",
  "1",
  "-extra-opt-first",
  "weapon=unarmed",
];
const WELCOME = "for a list of commands";
const CRAWL_SIZE = [80, 24];

export async function saveCrawl(home) {
  const terminal = new TimedTerminal(CRAWL, CHARACTER, home, CRAWL_SIZE);
  await terminal.sends(WELCOME);
  terminal.child.write("\x13");
  await terminal.exited;
}

/** Walks Crawl's hero in the same way, by reading the map, until a monster gets in the way. */
export function crawlRound(home, moves) {
  const terminal = new TimedTerminal(CRAWL, CHARACTER, freshCopy(home), CRAWL_SIZE);
  let heading = "north";
  return timeRound(terminal, WELCOME, "s", moves, async (made) => {
    const lines = await terminal.lines();
    const map = lines.slice(0, 17).map((line) => line.slice(0, 36));
    const y = map.findIndex((line) => line.includes("@"));
    if (y < 0 || /[a-zA-Z]/.test(map.join("")) || lines.join("").includes("--more--")) return undefined;
    const x = map[y].indexOf("@");
    const beside = { north: map[y - 1][x], east: map[y][x + 1], south: map[y + 1][x], west: map[y][x - 1] };
    heading = nextHeading(
      Object.keys(KEYS).filter((direction) => ".<".includes(beside[direction])),
      heading,
      made,
    );
    return KEYS[heading];
  });
}
