import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Content } from "../content/content.ts";
import type { Setup } from "../dm/dm.ts";
import type { GameResult, Player } from "../lab/simulate.ts";
import { besideBundle } from "./home.ts";
import { progressBar } from "./output.ts";

export type Job =
  { kind: "threat"; seed: string; monsters: string[] } | { kind: "games"; setup: Setup; player: Player };

interface Results {
  threat: number;
  games: GameResult;
}

/** Each thread takes the next task that nobody has. Every task has its own dice, so the order does not matter. */
export async function inThreads<Kind extends Job["kind"]>(
  job: Job & { kind: Kind },
  content: Content,
  tasks: number,
  threads = availableParallelism(),
): Promise<Results[Kind][]> {
  // A whole game spreads its time thinly over the rules, and inlining them costs V8 more to compile than it saves.
  if (job.kind === "games") setFlagsFromString("--no-turbo-inlining");
  const results: Results[Kind][] = [];
  const showProgress = progressBar(tasks);
  let [next, done] = [0, 0];
  const workers = Array.from(
    { length: Math.min(threads, tasks) },
    () => new Worker(besideBundle("lab-worker.js"), { workerData: { job, content: JSON.stringify(content) } }),
  );
  const keepBusy = async (worker: Worker): Promise<void> => {
    for (let task = next++; task < tasks; task = next++) {
      worker.postMessage(task);
      [results[task]] = (await once(worker, "message")) as [Results[Kind]];
      showProgress(++done);
    }
  };
  try {
    await Promise.all(workers.map(keepBusy));
    return results;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
