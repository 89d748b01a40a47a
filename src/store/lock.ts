import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../base/input-error.ts";
import { pause } from "./disk.ts";
import type { SaveFiles } from "./save-files.ts";

const TRIES = 4;
const LONGEST_WAIT_MS = 30;

/** This process's own claims. One on the disk with its id and not here was left by an earlier owner of the id. */
const held = new Set<string>();

function readOr(path: string, fallback: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return fallback;
  }
}

/** Where the system tells them, a process's state and start time, which a reused id would not share. */
function processDetails(pid: number): { dead: boolean; started: string } {
  const fields = readOr(`/proc/${pid}/stat`, "").split(") ").at(-1)?.split(" ") ?? [];
  return { dead: fields[0] === "Z", started: fields[19] ?? "" };
}

function isRunning(pid: number, started: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") return false;
  }
  const details = processDetails(pid);
  // A claim is empty for the moment between its making and its writing.
  return !details.dead && (started === "" || details.started === started);
}

/** The id of another live process with a claim on the save. The claims of dead ones are cleared away. */
function rivalFor(files: SaveFiles): number | undefined {
  return files
    .endings(/^[1-9]\d*\.lock$/)
    .map((ending) => ({ pid: Number.parseInt(ending, 10), path: files.path(ending) }))
    .find(({ pid, path }) => {
      if (pid === process.pid) return false;
      if (isRunning(pid, readOr(path, ""))) return true;
      rmSync(path, { force: true });
      return false;
    })?.pid;
}

/**
 * Takes a save's lock, and returns the function that gives it up. A process makes a claim of its own and then looks
 * for others, so two that clear away a dead owner's claim together cannot both come to hold it.
 */
export function takeLock(files: SaveFiles, name: string): () => void {
  const claim = resolve(files.path(`${process.pid}.lock`));
  const release = (): void => {
    if (held.delete(claim)) rmSync(claim, { force: true });
  };
  let rival = held.has(claim) ? process.pid : undefined;
  for (let tries = 1; rival === undefined; tries++) {
    held.add(claim);
    try {
      writeFileSync(claim, processDetails(process.pid).started);
    } catch (error) {
      release();
      throw error;
    }
    const found = rivalFor(files);
    if (found === undefined) return release;
    release();
    // Two that arrive together both step back, for different times.
    if (tries < TRIES) pause(Math.random() * LONGEST_WAIT_MS);
    else rival = found;
  }
  throw new InputError(`"${name}" is being played in another window (process ${rival}). Quit that one first.`);
}
