import { parentPort, workerData } from "node:worker_threads";
import { ThreatGauge } from "../lab/threat.ts";
import { builtInContent } from "./home.ts";

// One thread of `threat`: it is sent a monster's id, and answers with its Equivalent Hit Dice.
const gauge = new ThreatGauge(builtInContent(), workerData as string);
parentPort?.on("message", (id: string) => parentPort?.postMessage(gauge.measure(id)));
