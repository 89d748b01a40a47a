import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { changedAt, ifPossible, pause } from "../base/disk.ts";
import { codeOf } from "../base/file-errors.ts";
import { InputError } from "../base/input-error.ts";
import { LOCK, type SaveFiles } from "./save-files.ts";

const TRIES = 4;
const LONGEST_WAIT_MS = 30;
const RENEW_MS = 10_000;
const EXPIRY_MS = 60_000;

/** This process's own claims. One on the disk with its id and not here was left by an earlier owner of the id. */
const held = new Map<string, NodeJS.Timeout>();

const textOf = (path: string): string | undefined => ifPossible(() => readFileSync(path, "utf8"));

/** Where the system tells it, when a process began, which a reused id would not share. */
function startOf(pid: number): string | undefined {
  const fields = textOf(`/proc/${pid}/stat`)?.split(") ").at(-1)?.split(" ");
  return fields?.[0] === "Z" ? "ended" : fields?.[19];
}

function isLive(claim: string, pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return false;
  }
  const [claimed, started] = [textOf(claim), startOf(pid)];
  // Whoever is still writing an empty claim has yet to look for rivals, and will find this one.
  if (claimed === "") return false;
  return claimed && started ? claimed === started : Date.now() - changedAt(claim) < EXPIRY_MS;
}

/**
 * A save's lock. A process makes a claim of its own and then looks for others, so two that clear away a stale claim
 * together cannot both come to hold it.
 */
export class Lock {
  private readonly claim: string;

  constructor(
    private readonly files: SaveFiles,
    private readonly name: string,
  ) {
    this.claim = resolve(files.path(`${process.pid}.lock`));
  }

  /** False once the claim has expired and been cleared away, as it may while the game is suspended. */
  get stands(): boolean {
    return existsSync(this.claim);
  }

  /** The id of a process with a live claim on the save, if there is another. Stale claims are cleared away. */
  private rival(): number | undefined {
    for (const ending of this.files.endings(LOCK)) {
      const [pid, claim] = [Number.parseInt(ending, 10), resolve(this.files.path(ending))];
      if (pid === process.pid ? held.has(claim) : isLive(claim, pid)) return pid;
      if (pid !== process.pid) ifPossible(() => rmSync(claim));
    }
    return undefined;
  }

  private refusal(pid: number): InputError {
    const advice = `Quit that one first. If there is none, delete ${this.files.path(`${pid}.lock`)}`;
    return new InputError(`"${this.name}" is being played in another window (process ${pid}). ${advice}`);
  }

  take(): void {
    for (let tries = 1; ; tries++) {
      if (held.has(this.claim) && this.stands) throw this.refusal(process.pid);
      this.release();
      try {
        writeFileSync(this.claim, startOf(process.pid) ?? "unknown");
      } catch (error) {
        this.release();
        const rival = this.rival();
        throw rival === undefined ? error : this.refusal(rival);
      }
      const rival = this.rival();
      if (rival === undefined) break;
      this.release();
      if (tries === TRIES) throw this.refusal(rival);
      // Two that arrive together both step back, for different times.
      pause(Math.random() * LONGEST_WAIT_MS);
    }
    const renew = (): void => ifPossible(() => utimesSync(this.claim, new Date(), new Date()));
    held.set(this.claim, setInterval(renew, RENEW_MS).unref());
  }

  release(): void {
    clearInterval(held.get(this.claim));
    held.delete(this.claim);
    ifPossible(() => rmSync(this.claim));
  }
}
