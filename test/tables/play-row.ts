import { choices, fork, newGame, step } from "../../src/dm/dm.ts";
import { narrate } from "../../src/dm/narration/narrate.ts";
import { Voice } from "../../src/dm/narration/voice.ts";
import { addExit, buildBehind } from "../../src/rules/dungeon/build.ts";
import { findSite } from "../../src/rules/dungeon/fit.ts";
import { groundOf } from "../../src/rules/dungeon/ground.ts";
import { queueEffects } from "../../src/rules/game.ts";
import { play } from "../../src/rules/settle.ts";
import { gameStateSchema } from "../../src/rules/state/game.ts";
import { bySize } from "../support/dice.ts";
import { content, ROOM, scene } from "../support/scene.ts";
import { faultsIn } from "../support/soundness.ts";
import { loadedDice, withDice } from "./loaded-dice.ts";
import { builtFacts, playedFacts } from "./observe.ts";

const roll = (table) => ({ do: "roll", table });
const run = (id) => ({ do: "run", id });
const doorAhead = (door) => ({ do: "exit", walls: ["ahead"], door: [door] });
const PLAIN_DOOR = { do: "door", kind: "door", state: "closed", beyond: [ROOM] };
const DOOR_TABLES = ["classic/d", "swords/door", "d66/doors"];

const inRoom = (table, total) => [[ROOM, roll(table)], { [table]: total }];
const inD66Room = (total) => [[roll("d66/rooms")], { "d66/rooms": total }];
const each = (ids, context) => ids.map((id) => [id, context(id)]);

/** What is built to get to a table, and the rolls that lead there. Any other table stocks a plain room. */
const CONTEXTS = Object.fromEntries([
  ...each(["classic/b", "classic/c", "classic/g"], (id) => [[{ do: "corridor", length: 2 }, roll(id)]]),
  ...each(["classic/e", "classic/h", "d66/rooms"], (id) => [[roll(id)]]),
  ...each(DOOR_TABLES, (id) => [[ROOM, doorAhead(roll(id))]]),
  ...each(["swords/length", "swords/width", "swords/passage"], () => [[run("swords-passage")]]),
  ...each(["swords/shaft-direction", "swords/shaft-end"], () => [[run("swords-passage")], { "swords/passage": 10 }]),
  ...each(["swords/room-size", "swords/room-shape", "swords/exits"], () => [[run("swords-room")]]),
  ["swords/irregular-shape", [[run("swords-room")], { "swords/room-shape": 5 }]],
  ["swords/unusual-shape", [[run("swords-room")], { "swords/room-shape": 5, "swords/irregular-shape": 11 }]],
  ["classic/pool", inRoom("classic/l", 20)],
  ["classic/p", inRoom("classic/o", 7)],
  ["classic/y", inRoom("classic/s", 16)],
  ["swords/pit", inRoom("swords/trap", 20)],
  ["swords/chest", inRoom("swords/furniture", 12)],
  ["swords/stress", inRoom("swords/room", 3)],
  [
    "swords/trigger",
    [
      [ROOM, doorAhead(PLAIN_DOOR), roll("swords/furniture"), roll("swords/treasure"), run("swords-trap")],
      { "swords/furniture": 12 },
    ],
  ],
  ["d66/bodies", inD66Room(22)],
  ["d66/cupboard", inD66Room(54)],
  ["d66/cell", inD66Room(63)],
  ["d66/temple", inD66Room(66)],
]);

/** Wild ways are ordinary games, which only have to stay sound. The rest are played as printed. */
const WAYS = [
  { faces: "low", turn: 0, lucky: true },
  { faces: "high", turn: 1, lucky: true, running: true },
  { faces: "low", turn: 2, lucky: false },
  { faces: "high", turn: 3, lucky: false },
  { faces: "high", turn: 4, lucky: true, clumsy: true, running: true },
  {},
  { wild: true },
  { wild: true, passing: true },
];
const UNFILLED = /[{}]|\[[^\]]*\||undefined|NaN/;
const MOST_STEPS = 30;
const WILD_BRANCHING = 3;

/** No row changes how the game was set up. */
const changeableSchema = gameStateSchema.omit({ setup: true, rules: true });

const stages = new Map();

/** A hall with one known room beside it, and heroes who are hurt enough to heal but too sturdy to fall. */
function stage(style, asPrinted) {
  const key = `${style} ${asPrinted}`;
  if (!stages.has(key)) {
    // Company and natives are no part of any row, and have tests of their own.
    const { state } = scene({ style, asPrinted, set: { "mixed.chance": 0, "monsters.natives": 0 } });
    for (const hero of Object.values(state.heroes)) Object.assign(hero, { hp: 80, maxHp: 99 });
    stages.set(key, state);
  }
  return stages.get(key);
}

/** Fights have their own tests. Here the monsters drop, so that the rest of the row can be played. */
function overcome(game) {
  const { band } = game.state.groups[game.state.active].frames.at(-1);
  for (const monster of band.monsters) Object.assign(monster, { hp: 0, gone: "dead", at: null, xp: 0 });
}

class Trial {
  facts = new Set();
  faults = new Set();
  #shapes = new Set();

  constructor(table, row) {
    Object.assign(this, { table, row });
    for (const [index, way] of WAYS.entries()) this.#tryWay(way, `${table.id} ${row.to} ${index}`);
  }

  #see(facts) {
    if (!this.dice.wild) for (const fact of facts) this.facts.add(fact);
  }

  #tryWay(way, seed) {
    const { id, source } = this.table;
    const [beyond, via] = CONTEXTS[id] ?? [[ROOM, roll(id)]];
    this.dice = loadedDice(seed, way, { ...via, [id]: way.faces === "low" ? this.row.from : this.row.to });
    this.voice = new Voice(content, seed, {});
    this.before = stage(way.wild ? "mixed" : source, !way.wild);
    withDice(this.dice, () => {
      if (way.passing) this.#meetInPassing();
      else if (id === "classic/a") this.#start(seed);
      else this.#walkIn(beyond, way);
    });
  }

  /** A delay can bring up a row in a place that is already built. */
  #meetInPassing() {
    if (this.table.architecture) return;
    const state = fork(this.before);
    this.area = state.groups[0].area;
    const meet = (game) => queueEffects(game, [roll(this.table.id)], { passing: true });
    this.#explore(state, this.#tell(play(content, state, meet, this.dice)), []);
  }

  #start(seed) {
    const { state, events } = newGame(content, { ...this.before.setup, seed });
    this.area = state.groups[0].area;
    this.#see(builtFacts(state, state.level.areas[this.area]));
    this.#explore(state, this.#tell(events), []);
  }

  #walkIn(beyond, { running = false }) {
    const state = fork(this.before);
    const world = { content, state };
    const hall = state.level.areas[state.groups[0].area];
    const site = findSite(groundOf(state.level), bySize(), hall, "north");
    const exit = addExit(world, hall, site, { wall: "any", door: { ...PLAIN_DOOR, beyond }, traps: [], opening: [] });
    const area = buildBehind(world, exit, this.dice);
    this.area = area?.id;
    this.#see(area ? builtFacts(state, area) : ["area:none"]);
    state.groups[0].running = running;
    this.#take(state, [], [], `exit:${exit.id}`);
  }

  #tell(events) {
    const told = narrate(this.voice, events);
    for (const { text, hint = "" } of told) if (UNFILLED.test(text + hint)) this.faults.add(`unfilled prose: ${text}`);
    return told;
  }

  #take(state, events, path, id) {
    const happened =
      id === "overcome" ? play(content, state, overcome, this.dice) : step(content, state, id, this.dice);
    this.#explore(state, [...events, ...this.#tell(happened)], [...path, id]);
  }

  /** Every choice that the row has opened. Of a puzzle's wrong answers, one stands for all. */
  #branches(state, path) {
    if (state.outcome !== null) return [];
    const group = state.groups[state.active];
    const frame = group.frames.at(-1);
    if (frame?.kind === "fight") return ["overcome"];
    if (frame?.kind === "puzzle") {
      const { correct, answers } = frame.puzzle;
      return [`answer:${correct + 1}`, `answer:${((correct + 1) % answers.length) + 1}`, "check"];
    }
    if (!frame && group.area !== this.area) return [];
    const open = choices(content, state).map(({ id }) => id);
    if (frame) return open;
    if (open.includes("attack:0")) return ["attack:0"];
    const feature = open.find((id) => id.startsWith("feature:"))?.split(":")[1];
    if (feature) return open.filter((id) => id.startsWith(`feature:${feature}:`));
    const area = state.level.areas[this.area];
    const exits = area.exits.map((id) => state.level.exits[id]).filter(({ from }) => from === area.id);
    const isEventful = ({ id, state: how, opening }) =>
      DOOR_TABLES.includes(this.table.id) ||
      !["open", "closed"].includes(how) ||
      opening.length > 0 ||
      area.traps.some(({ exit }) => exit === id);
    return [
      ...(exits.some(({ secret }) => secret) ? ["search"] : []),
      ...exits.filter(isEventful).map(({ id }) => `exit:${id}`),
    ]
      .filter((id) => open.includes(id) && !path.includes(id))
      .slice(0, 1);
  }

  #explore(state, events, path) {
    const { dice } = this;
    const { forced, log, lucky } = dice;
    const open = path.length < MOST_STEPS ? this.#branches(state, path) : [];
    const ids = dice.wild && path.length > WILD_BRANCHING ? open.slice(0, 1) : open;
    if (ids.length === 0) this.#finish(state, events, path);
    // Only the lucky find a trap, so they fumble it as well.
    const fumbles = lucky && ids.includes("disarm") ? ids.filter((id) => id === "disarm" || id === "avoid") : [];
    const lines = [...ids.map((id) => [id, lucky]), ...fumbles.map((id) => [id, false])];
    for (const [index, [id, luck]] of lines.entries()) {
      Object.assign(dice, { forced, log: [...log], lucky: luck });
      this.#take(index < lines.length - 1 ? fork(state) : state, events, path, id);
    }
  }

  #finish(state, events, path) {
    const { log, wild } = this.dice;
    if (path.length >= MOST_STEPS && !wild) this.faults.add(`never ends: ${path.join(" ")}`);
    for (const fault of faultsIn(content, state)) this.faults.add(fault);
    // Checking a whole state is slow, and ways that told of the same things have left the same fields in it.
    const shape = [...new Set(events.map(({ type }) => type))].sort().join();
    if (!this.#shapes.has(shape))
      for (const { path: at, message } of changeableSchema.safeParse(state).error?.issues ?? [])
        this.faults.add(`${at.join(".")}: ${message}`);
    this.#shapes.add(shape);
    if (!log.some(({ row, forced }) => forced && row === this.row)) return;
    this.#see(["rolled", ...playedFacts(this.before, state, events, log)]);
    for (const exit of Object.values(state.level.exits))
      if (exit.from === this.area && exit.to && !exit.secret) this.#see([`leads:${state.level.areas[exit.to].kind}`]);
  }
}

/** Forces a row and plays out each of its choices. Returns all that was seen to happen, and all that went wrong. */
export function playRow(table, row) {
  const { facts, faults } = new Trial(table, row);
  return { facts: [...facts], faults: [...faults] };
}
