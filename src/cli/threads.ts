import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Content } from "../content/content.ts";
import type { Setup } from "../dm/dm.ts";
import type { Contest, Pair } from "../lab/compare.ts";
import type { GameResult, Player } from "../lab/simulate.ts";
import { besideBundle } from "./home.ts";
import { progressBar } from "./output.ts";

export type Job =
  | { kind: "threat"; seed: string; monsters: string[] }
  | { kind: "games"; setup: Setup; player: Player }
  /** The job's own content is that with the change, and `before` is that without, as JSON. */
  | { kind: "pairs"; setups: [Setup, Setup]; before: string; contest: Contest };

interface Results {
  threat: number;
  games: GameResult;
  pairs: Pair;
}

/** Each thread takes the next task that nobody has. Every task has its own dice, so the order does not matter. */
export async function inThreads<Kind extends Job["kind"]>(
  job: Job & { kind: Kind },
  content: Content,
  tasks: number,
  threads = availableParallelism(),
  /** Once it is signalled, the results so far are all that there will be. */
  stop?: AbortSignal,
): Promise<Results[Kind][]> {
  // A whole game spreads its time thinly over the rules, and inlining them costs V8 more to compile than it saves.
  if (job.kind !== "threat") setFlagsFromString("--no-turbo-inlining");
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
      [results[task]] = (await once(worker, "message", { signal: stop })) as [Results[Kind]];
      showProgress(++done);
    }
  };
  try {
    await Promise.all(workers.map(keepBusy));
    return results;
  } catch (error) {
    if (!stop?.aborted) throw error;
    showProgress(tasks);
    return results.filter(Boolean);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
