// Plays many seeded games and checks every state. Usage: npm run soak -- [games] [auto|random] [style] [campaign]
import { playThrough } from "../../src/lab/simulate.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { gameStateSchema } from "../../src/rules/state/game.ts";
import { faultsIn } from "../support/soundness.ts";
import { content } from "./built.ts";

const RANDOM_STEP_CAP = 400;
const [games = "1000", player = "auto", style = "mixed", campaign] = process.argv.slice(2);
const heroes = Object.keys(content.heroes);
let steps = 0;
let failures = 0;

for (let number = 1; number <= Number(games); number++) {
  // Half the games have the default party, and the rest every size from one to eight.
  const party = number % 2 ? undefined : [...heroes, ...heroes].slice(number % 7).slice(0, 1 + ((number / 2) % 8));
  const setup = setupFrom(content, { seed: `soak-${number}`, style, party, oneShot: !campaign });
  try {
    const { state } = playThrough(content, setup, player, player === "random" ? RANDOM_STEP_CAP : undefined, (now) => {
      const [fault] = faultsIn(content, now);
      if (fault) throw new Error(`step ${now.step}: ${fault}`);
    });
    gameStateSchema.parse(state);
    if (player === "auto" && state.outcome === null) throw new Error("it never finished");
    steps += state.step;
  } catch (error) {
    failures += 1;
    console.log(`${setup.seed} (${setup.party}): ${error.stack.split("\n").slice(0, 4).join(" ")}`);
  }
}
console.log(`${games} ${style} games by the ${player} player, ${steps} steps, ${failures} failed`);
process.exitCode = failures > 0 ? 1 : 0;
