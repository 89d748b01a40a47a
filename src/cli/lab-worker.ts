import { parentPort, workerData } from "node:worker_threads";
import { playNumbered } from "../lab/simulate.ts";
import { ThreatGauge } from "../lab/threat.ts";
import { builtInContent } from "./home.ts";
import type { Job } from "./threads.ts";

// One thread of a job. It is sent the number of a task, and answers with its result.
function workerFor(job: Job): (task: number) => unknown {
  const content = builtInContent();
  if (job.kind === "games") return (task) => playNumbered(content, job.setup, job.player, task + 1);
  const gauge = new ThreatGauge(content, job.seed);
  return (task) => gauge.measure(job.monsters[task] ?? "");
}

const work = workerFor(workerData as Job);
parentPort?.on("message", (task: number) => parentPort?.postMessage(work(task)));
