// Plays whole campaigns with narration, checks their states and their prose, and verifies a replay of each.
// Usage: npm run campaigns -- [first] [last] [print]

import { best } from "../../src/base/lists.ts";
import { newGame } from "../../src/dm/dm.ts";
import { paragraphs } from "../../src/play/journal-lines.ts";
import { Replay } from "../../src/play/replay.ts";
import { AUTO, inMemory, Session } from "../../src/play/session.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { gameStateSchema } from "../../src/rules/state/game.ts";
import { faultsIn } from "../support/soundness.ts";
import { blemishesIn, repeatsIn } from "../support/transcript.ts";
import { content } from "./built.ts";
import { SMALL } from "./size.ts";

const STEP_CAP = 12_000;
/** A party that starts on the last level soon comes to an end. */
const START = SMALL ? { depth: 6, level: 1 } : {};
const [first = "1", last = first, print] = process.argv.slice(2);

function played(seed) {
  const { state, events } = newGame(content, setupFrom(content, { ...START, seed }));
  const journal = [];
  const session = new Session(content, seed, state, {}, inMemory(journal));
  const narration = [];
  session.record(null, events);
  while (state.outcome === null) {
    narration.push(...session.latest);
    if (state.step === STEP_CAP) throw new Error("it never finished");
    const wasHome = session.view.inTown;
    session.choose(AUTO);
    const [fault] = wasHome || session.latest.some(({ type }) => type === "room") ? faultsIn(content, state) : [];
    if (fault) throw new Error(`step ${state.step}: ${fault}`);
  }
  gameStateSchema.parse(state);
  return { state, journal, narration: [...narration, ...session.latest] };
}

const verified = [];
const blemishes = new Set();
let failed = 0;
let won = 0;
for (let number = Number(first); number <= Number(last); number++) {
  const seed = `balance-${number}`;
  try {
    const { state, journal, narration } = played(seed);
    const replay = new Replay({ name: seed, content, save: { state }, journal });
    replay.runTo(Infinity);
    if (replay.divergence) throw new Error(`its replay differs at step ${replay.divergence.step}`);
    const { sentences, repeats } = repeatsIn(narration, state);
    verified.push({ seed, share: repeats.length / sentences, steps: state.step });
    for (const blemish of blemishesIn(narration)) blemishes.add(blemish);
    won += Number(state.outcome === "won");
    if (!print) continue;
    for (const lines of journal.flatMap((step) => paragraphs(step.lines)))
      console.log(lines.flatMap(({ heading, text }) => [heading, text].filter(Boolean)).join(" "));
    console.log(`\nRepeated, of ${sentences}:\n${repeats.sort().join("\n")}`);
  } catch (error) {
    failed += 1;
    console.log(`${seed}: ${error.stack.split("\n").slice(0, 4).join(" ")}`);
  }
}

verified.sort((a, b) => a.share - b.share);
const longest = best(verified, ({ steps }) => steps);
const percent = ({ share }) => `${(100 * share).toFixed(1)}%`;
for (const blemish of blemishes) console.log(blemish);
console.log(`${won} won, ${verified.length} verified, ${failed} failed, ${blemishes.size} blemishes.`);
if (longest) {
  const worst = verified.at(-1);
  console.log(
    `Repeated sentences: median ${percent(verified[verified.length >> 1])}, worst ${percent(worst)} in ${worst.seed},`,
    `${verified.filter(({ share }) => share >= 0.1).length} campaigns at 10% or more.`,
    `Longest: ${longest.seed}, ${longest.steps} steps.`,
  );
}
process.exitCode = failed + blemishes.size > 0 ? 1 : 0;
