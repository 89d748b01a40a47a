// Records the games that guard the rules, for each that has no record under this version. Usage: npm run record
import { existsSync, writeFileSync } from "node:fs";
import { RULES_VERSION } from "../../src/content/ruleset.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { fileOf, GAMES, playAgain, recordOf, setupOf, shows } from "../recorded/games.ts";
import { content } from "./built.ts";

function record(name, seed) {
  const { player = "auto", steps: most, until } = GAMES[name];
  const choices = ["start"];
  let shown = false;
  playThrough(content, setupOf(content, name, seed), player, most, (state, events, choice) => {
    choices.push(`- ${choice}`);
    shown ||= shows(until, { state, events });
  });
  const steps = Array.from(playAgain(content, name, { seed, steps: choices }), ({ line }) => line);
  return shown && { rulesVersion: RULES_VERSION, seed, steps };
}

for (const name of Object.keys(GAMES)) {
  if (existsSync(fileOf(name)) && recordOf(name).rulesVersion === RULES_VERSION) continue;
  let game = false;
  for (let attempt = 1; !game; attempt++) game = record(name, `${name}-${attempt}`);
  writeFileSync(fileOf(name), `${JSON.stringify(game, null, 2)}\n`);
  console.log(`${name}: ${game.steps.length - 1} steps from the seed ${game.seed}`);
}
