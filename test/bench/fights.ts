// Times four-against-four fights on open ground, on one core. Usage: npm run bench:fights

import { performance } from "node:perf_hooks";
import { openStream } from "../../src/dice/stream.ts";
import { Arena } from "../../src/lab/arena.ts";
import { standardHeroes } from "../../src/lab/standard-heroes.ts";
import { arenaFor, opponents } from "../../src/lab/trial.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { content } from "./built.ts";
import { SMALL } from "./size.ts";

const [SECONDS, BATCH] = SMALL ? [0.001, 1] : [2, 500];
const RUNS = 3;
const trial = {
  setup: setupFrom(content, { seed: "bench" }),
  ground: "open",
  monsters: [{ kind: "oed/orc", count: "4" }],
};

function measure(name, arena, pickSide) {
  let [fights, wins, rounds] = [0, 0, 0];
  const rates = Array.from({ length: RUNS + 1 }, () => {
    const [start, before] = [performance.now(), fights];
    while (performance.now() - start < SECONDS * 1000) {
      for (let batch = 0; batch < BATCH; batch++) {
        const bout = arena.fight(pickSide(fights++), opponents(arena, trial));
        wins += bout.won;
        rounds += bout.rounds;
      }
    }
    return (1000 * (fights - before)) / (performance.now() - start);
  });
  // The first run only warms the compiler up.
  const median = rates.slice(1).sort((a, b) => a - b)[1];
  const played = `${Math.round((100 * wins) / fights)}% won, ${(rounds / fights).toFixed(1)} rounds`;
  console.log(`${name} against 4 orcs: ${Math.round(median)} fights a second (${played})`);
}

const world = standardHeroes(content, "bench", 1);
const arena = new Arena(world.content, world.state, "open", openStream("bench"));
const fighters = arena.contenders.filter(({ hero }) => hero.class === "fighter");
const fourOf = (pool) => (number) => pool.slice(number % (pool.length - 4), (number % (pool.length - 4)) + 4);
measure("4 fighters", arena, fourOf(fighters));
measure("3 fighters and a wizard", arena, fourOf(arena.contenders));
const party = arenaFor(content, trial);
measure("The default party, with spells and oil,", party, () => party.contenders);
