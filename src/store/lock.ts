import { readFileSync, rmSync, writeFileSync } from "node:fs";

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
  if (!Number.isInteger(pid) || pid <= 0) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") return false;
  }
  const details = processDetails(pid);
  return !details.dead && details.started === started;
}

/** Takes a lock, at once if its owner has died. Returns the id of the live process that holds it instead, if one does. */
export function takeLock(path: string): number | undefined {
  for (;;) {
    try {
      writeFileSync(path, `${process.pid} ${processDetails(process.pid).started}`, { flag: "wx" });
      return undefined;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    const [pid, started = ""] = readOr(path, "").split(" ");
    if (isRunning(Number(pid), started)) return Number(pid);
    releaseLock(path);
  }
}

export function releaseLock(path: string): void {
  rmSync(path, { force: true });
}
