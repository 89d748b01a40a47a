// Plays the same delves three ways, to show what reading a room is worth. Usage: npm run bench:things [-- GAMES]

import { performance } from "node:perf_hooks";
import { autoChoice } from "../../src/bot/bot.ts";
import { CurrentView, fork, newGame, step } from "../../src/dm/dm.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { currentArea } from "../../src/rules/game.ts";
import { signOf } from "../../src/rules/things/furnishing.ts";
import { thingsIn } from "../../src/rules/things/things.ts";
import { content } from "./built.ts";
import { SMALL } from "./size.ts";

const GAMES = Number(process.argv[2] ?? 100);
/** What the manual advises for each hint. */
const ADVICE = {
  inside: ["search"],
  under: ["push"],
  above: ["prod", "climb"],
  behind: ["knock"],
  water: ["search"],
  writing: ["read"],
  mould: ["douse", "burn"],
  vermin: ["prod", "knock"],
};

const PLAYERS = {
  "ignores things": () => [],
  "follows the hints": (thing) => ADVICE[signOf(thing)] ?? [],
  "pokes everything": () => ["search", "push", "climb", "read", "knock"],
};

const times = [];

function attemptFor(now, state, verbsFor, done) {
  const area = currentArea({ state });
  for (const thing of now.view.phase === "explore" ? thingsIn(area) : []) {
    for (const verb of verbsFor(thing)) {
      const id = `do:${verb}:${thing.id}:-:-`;
      if (!done.has(area.id + id) && done.add(area.id + id) && now.offerFor(id)) return id;
    }
  }
  return undefined;
}

/** The things that allow more than examining, once the room is quiet. */
function usableIn(game) {
  const state = fork(game);
  currentArea({ state }).bands = [];
  for (const group of state.groups) group.frames = [];
  const { attempts } = new CurrentView({ content, state });
  const ids = attempts.map(({ id }) => /^do:(?!examine)\w+:(t\d+)/.exec(id)?.[1]);
  return new Set(ids.filter(Boolean)).size;
}

function play(seed, verbsFor, rooms) {
  const { state } = newGame(content, setupFrom(content, { seed, oneShot: true }));
  const [done, counted] = [new Set(), new Set()];
  for (;;) {
    const now = new CurrentView({ content, state });
    const { view } = now;
    if (view.outcome || state.step > (SMALL ? 12 : 5000))
      return { won: Number(view.outcome === "won"), gold: view.wealth, hours: view.minutesUnderground / 60 };
    const area = currentArea({ state });
    if (rooms && area.kind === "room" && !counted.has(area) && counted.add(area)) {
      rooms.push(usableIn(state));
      const start = performance.now();
      now.propose(`Brann pushed the ${view.things.at(-1)?.name} acros the north door with the pole`);
      times.push(performance.now() - start);
    }
    step(content, state, attemptFor(now, state, verbsFor, done) ?? autoChoice(view, now.offers).id);
  }
}

const rooms = [];
for (const [index, [name, verbsFor]] of Object.entries(PLAYERS).entries()) {
  const games = Array.from({ length: GAMES }, (_, game) => play(`balance-${game + 1}`, verbsFor, index === 0 && rooms));
  const mean = (figure) => games.reduce((total, game) => total + game[figure], 0) / GAMES;
  console.log(
    `A party that ${name}: ${Math.round(100 * mean("won"))}% won, ${Math.round(mean("gold"))} gp, ${mean("hours").toFixed(1)} hours`,
  );
}
console.log(
  `${Math.round((100 * rooms.filter((count) => count >= 2).length) / rooms.length)}% of ${rooms.length} rooms hold two or more things that can be used`,
);
const [first, ...warm] = times;
const at = (share) => warm.toSorted((a, b) => a - b)[Math.floor(share * (warm.length - 1))].toFixed(1);
console.log(
  `A proposal: ${first.toFixed(0)} ms for the first, then a median of ${at(0.5)} ms, and ${at(0.99)} ms at the 99th percentile`,
);
