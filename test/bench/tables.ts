// Measures how the tables play. Usage: npm run survey -- [games] [style] [theme]
import { rowFor } from "../../src/content/content.ts";
import { choices } from "../../src/dm/dm.ts";
import { narrate } from "../../src/dm/narration/narrate.ts";
import { Voice } from "../../src/dm/narration/voice.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { Roller } from "../../src/rules/roller.ts";
import { chanceBetween } from "../support/dice.ts";
import { faultsIn } from "../support/soundness.ts";
import { content } from "./built.ts";

const [games = "500", style = "mixed", theme] = process.argv.slice(2);

// The first roll of each use of a table, before any reroll.
const tallies = new Map();
const { rollOn } = Roller.prototype;
Roller.prototype.rollOn = function tallied(table, allowed) {
  const before = this.rolls.length;
  const row = rollOn.call(this, table, allowed);
  const first = this.rolls[before];
  const tally = tallies.get(table) ?? tallies.set(table, new Map()).get(table);
  const landed = first && rowFor(table, first.total);
  if (first) tally.set(landed, (tally.get(landed) ?? 0) + 1);
  return row;
};

/** Pearson's statistic for a table's first rolls, as a normal deviate by the Wilson-Hilferty approximation. */
function misfit([table, tally]) {
  const rolls = [...tally.values()].reduce((sum, count) => sum + count, 0);
  const odds = new Map(table.rows.map((row) => [row, chanceBetween(table.dice, row.from, row.to)]));
  if (table.gaps) odds.set(undefined, 1 - [...odds.values()].reduce((sum, chance) => sum + chance, 0));
  if (rolls * Math.min(...odds.values()) < 5) return [];
  const statistic = [...odds].reduce(
    (sum, [row, chance]) => sum + ((tally.get(row) ?? 0) - rolls * chance) ** 2 / (rolls * chance),
    0,
  );
  const spread = 2 / (9 * (odds.size - 1));
  return [{ id: table.id, deviate: (Math.cbrt(statistic / (odds.size - 1)) - (1 - spread)) / Math.sqrt(spread) }];
}

/**
 * Whether the room itself puts a choice between different risks or costs: monsters, a trap that was found, a puzzle,
 * a prompt, something to try, or a hoard that calm monsters guard. Exits, doors, searching and listening do not count,
 * and nor do wanderers that the clock brought.
 */
function holdsDecision(state, events) {
  const frame = state.groups[state.active].frames.at(-1);
  const area = state.level.areas[state.groups[state.active].area];
  const open = choices(content, state);
  const byTheClock = events.some((event) => event.encounter === true || event.type === "delay");
  if (frame?.kind === "fight")
    return (
      frame.round === 0 && !byTheClock && open.some(({ kind }) => ["talk", "bribe", "sneak", "retreat"].includes(kind))
    );
  if (frame) return ["trap", "puzzle", "choose"].includes(frame.kind) && !byTheClock;
  return open.some(({ kind, note }) => (kind === "feature" && note) || (kind === "ambush" && area.loot.length > 0));
}

const totals = { failed: 0, rooms: 0, deciding: 0, repeats: 0, won: 0 };
for (let number = 1; number <= Number(games); number++) {
  const setup = setupFrom(content, { seed: `survey-${number}`, style, theme, oneShot: true });
  const voice = new Voice(content, setup.seed, {}, setup.theme);
  const descriptions = [];
  const deciding = new Set();
  let firstVisit = null;
  try {
    const { state } = playThrough(content, setup, "auto", undefined, (now, events) => {
      const rooms = narrate(voice, events).filter(({ type }) => type === "room");
      descriptions.push(...rooms.map(({ text }) => text));
      const here = now.groups[now.active].area;
      firstVisit = rooms.length > 0 && now.level.areas[here].kind === "room" ? here : firstVisit === here ? here : null;
      if (firstVisit && !now.outcome && holdsDecision(now, events)) deciding.add(here);
      const [fault] = rooms.length > 0 || now.step % 10 === 0 ? faultsIn(content, now) : [];
      if (fault) throw new Error(`step ${now.step}: ${fault}`);
    });
    if (state.outcome === null) throw new Error("it never finished");
    totals.won += Number(state.outcome === "won");
  } catch (error) {
    totals.failed += 1;
    console.log(`${setup.seed}: ${error.stack.split("\n").slice(0, 3).join(" ")}`);
  }
  totals.rooms += descriptions.length;
  totals.deciding += deciding.size;
  totals.repeats += descriptions.length - new Set(descriptions).size;
}

const fits = [...tallies].flatMap(misfit).sort((a, b) => b.deviate - a.deviate);
const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;
console.log(
  `${style}${theme ? ` ${theme}` : ""}: ${games} games, ${totals.failed} failed, ${percent(totals.won, games)} won;`,
  `${percent(totals.deciding, totals.rooms)} of ${totals.rooms} rooms hold a decision, ${totals.repeats} descriptions repeat;`,
  `worst fit of ${fits.length} tables is ${fits[0]?.id}, z = ${fits[0]?.deviate.toFixed(1)}`,
);
process.exitCode = totals.failed > 0 ? 1 : 0;
