// Plays the same single delves with each built-in player, and measures the way and its four pressures.
// Usage: npm run bench:pressures [-- GAMES PLAYERS SETTINGS], as in 500 auto,heedless strain.most=8

import { playThrough } from "../../src/lab/simulate.ts";
import { median } from "../../src/lab/statistics.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { goalOf } from "../../src/rules/dungeon/build.ts";
import { roomsEntered } from "../../src/rules/dungeon/routes.ts";
import { content } from "./built.ts";

const [games = "500", players = "auto,aimless,heedless,passive", ...settings] = process.argv.slice(2);
const set = Object.fromEntries(
  settings
    .map((each) => each.split("="))
    .map(([name, value]) => [name, Number.isNaN(Number(value)) ? value : Number(value)]),
);

const isOwnDoing = ({ type, variant, cause }) =>
  (type === "alarm" && variant === "barred") ||
  (type === "encounter" && ["patrol", "ambush"].includes(variant)) ||
  (type === "patrol" && variant === "hidden") ||
  (type === "revisit-check" && cause !== undefined);

/** More ways between entered places than a tree of them would have. */
function hasLoop({ areas, exits }) {
  const ways = Object.values(exits).filter(({ from, to }) => areas[from].entered && areas[to]);
  return ways.some(({ to, id }) => areas[to].exits[0] !== id || to === "a1");
}

function play(seed, player) {
  const delve = { near: undefined, stops: 0, ownDoing: false, homeward: false, taken: {} };
  const watch = (state, events, choice) => {
    const kind = choice.replace(/:(a|t)\d.*|:\w+:.*|:(brann|ysolde|pip|oda).*/, "");
    delve.taken[kind] = (delve.taken[kind] ?? 0) + 1;
    if (goalOf({ state })) delve.near ??= roomsEntered(state.level);
    const last = events.findLast(({ type }) => type === "room" || type === "corridor");
    delve.stops += Number(last?.type === "corridor");
    for (const event of events) {
      delve.homeward ||= event.type === "quest-turn" || event.variant === "prize";
      delve.ownDoing ||= delve.homeward && isOwnDoing(event);
    }
  };
  const { state, seen } = playThrough(
    content,
    { ...setupFrom(content, { seed, oneShot: true }), set },
    player,
    undefined,
    watch,
  );
  if (!state.outcome) console.log(`${seed} did not end`);
  return { ...delve, seen, state, rooms: roomsEntered(state.level), won: state.outcome === "won" };
}

for (const player of players.split(",")) {
  const delves = Array.from({ length: Number(games) }, (_, index) => play(`balance-${index + 1}`, player));
  const share = (test, among = delves) => `${((100 * among.filter(test).length) / among.length).toFixed(1)}%`;
  const total = (count) => delves.reduce((sum, delve) => sum + count(delve), 0);
  const each = (count) => (total(count) / delves.length).toFixed(2);
  const middle = (count) => median(delves.map(count).filter((value) => value !== undefined));
  const won = delves.filter((delve) => delve.won);
  console.log(
    `${player}: won ${share(({ won }) => won)}, retired ${share(({ state }) => state.outcome === "retired")}`,
  );
  console.log(
    `  median: ${middle(({ near }) => near)} rooms to near the goal, ${middle(({ rooms }) => rooms)} in all, ${middle(({ state }) => state.step)} steps, ${middle(({ state }) => Math.round((state.clock - state.setOutAt) / 60))} hours`,
  );
  console.log(
    `  stops in a new corridor for each room: ${(total(({ stops }) => stops) / total(({ rooms }) => rooms)).toFixed(2)}; a loop: ${share(({ state }) => hasLoop(state.level))}`,
  );
  console.log(
    `  ${["stress", "revisit-check", "delay", "separation", "breaking", "patrol", "faction", "fight-start"].map((type) => `${type} ${share(({ seen }) => seen[type])} (${each(({ seen }) => seen[type] ?? 0)})`).join(", ")}`,
  );
  console.log(`  won delves that met their own doing on the way out: ${share(({ ownDoing }) => ownDoing, won)}`);
  const kinds = [...new Set(delves.flatMap(({ taken }) => Object.keys(taken)))].map((kind) => [
    kind,
    each(({ taken }) => taken[kind] ?? 0),
  ]);
  console.log(
    `  choices a delve: ${kinds
      .sort((a, b) => b[1] - a[1])
      .slice(0, 32)
      .map((pair) => pair.join(" "))
      .join(", ")}`,
  );
}
