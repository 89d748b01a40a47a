import { parentPort, workerData } from "node:worker_threads";
import type { Content } from "../content/content.ts";
import type { Variant } from "../lab/compare.ts";
import { playPair } from "../lab/compare.ts";
import { playNumbered } from "../lab/simulate.ts";
import { ThreatGauge } from "../lab/threat.ts";
import type { Job } from "./threads.ts";

// One thread of a job. It is sent the number of a task, and answers with its result.
function workerFor(job: Job, content: Content): (task: number) => unknown {
  if (job.kind === "games") return (task) => playNumbered(content, job.setup, job.player, task + 1);
  if (job.kind === "pairs") {
    const [before, after] = job.setups;
    const sides: [Variant, Variant] = [
      { content: JSON.parse(job.before) as Content, setup: before },
      { content, setup: after },
    ];
    return (task) => playPair(sides, job.contest, task + 1);
  }
  const gauge = new ThreatGauge(content, job.seed);
  return (task) => gauge.measure(job.monsters[task] ?? "");
}

// Content read from JSON takes the form that runs fastest.
const given = workerData as { job: Job; content: string };
const work = workerFor(given.job, JSON.parse(given.content) as Content);
parentPort?.on("message", (task: number) => parentPort?.postMessage(work(task)));
