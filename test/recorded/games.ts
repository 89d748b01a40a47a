import { readFileSync } from "node:fs";
import { newGame, step } from "../../src/dm/dm.ts";
import { digestOf } from "../../src/play/digest.ts";
import { setupFrom } from "../../src/play/setup.ts";

/** What each game is begun with. The `random` player makes the choices that the built-in one never does. */
export const GAMES = {
  mixed: { oneShot: true, until: "separation" },
  classic: { oneShot: true, style: "classic" },
  swords: { oneShot: true, style: "swords" },
  d66: { oneShot: true, style: "d66" },
  castle: { oneShot: true, theme: "castle", level: 3 },
  oed: { oneShot: true, rules: "oed", level: 5 },
  "as-printed": { oneShot: true, asPrinted: true },
  "eight-heroes": { oneShot: true, party: "brann ysolde pip oda hild corvin tamsin Wren:wizard".split(" ") },
  "at-random": { player: "random", steps: 400, until: "separation" },
  "at-random-by-oed": { player: "random", steps: 400, rules: "oed", level: 6, until: "fight-end" },
  "oed-campaign": { rules: "oed", steps: 700, until: "chapter" },
  restad: { until: "restad" },
};

export const fileOf = (name) => new URL(`../../test/recorded/games/${name}.json`, import.meta.url);
export const recordOf = (name) => JSON.parse(readFileSync(fileOf(name), "utf8"));
export const setupOf = (content, name, seed) => setupFrom(content, { ...GAMES[name], seed });

/** Makes a record's choices again, yielding each step as the record would have it, with its events. */
export function* playAgain(content, name, { seed, steps }) {
  const { state, events } = newGame(content, setupOf(content, name, seed));
  yield { line: `${digestOf(state, events)} start`, events, state };
  for (const choice of steps.slice(1).map((line) => line.slice(line.indexOf(" ") + 1))) {
    const events = step(content, state, choice);
    yield { line: `${digestOf(state, events)} ${choice}`, events, state };
  }
}

/** Whether a step brings what a game is recorded for: an event of that type, or Restad's end. */
export const shows = (until, { events, state }) =>
  until === "restad" ? state.campaign.finished : events.some(({ type }) => type === (until ?? "end"));
