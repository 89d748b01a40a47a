import type { Content } from "../content/content.ts";
import type { Wanted } from "../content/monster-lists.ts";
import type { Effect } from "../content/schema/effects.ts";
import type { Row, Table } from "../content/schema/tables.ts";
import { countMonsters, newBand, rollCounts } from "./creature/monsters.ts";
import { buildStart } from "./dungeon/build.ts";
import { muster } from "./dungeon/threat.ts";
import { type GameEvent, who } from "./events.ts";
import { setOff } from "./exploring/marching.ts";
import { currentArea, type Game, leaderOf } from "./game.ts";
import { confront } from "./meeting/encounters.ts";
import { newState } from "./new-state.ts";
import { play } from "./settle.ts";
import { standAt } from "./start.ts";
import type { Band } from "./state/creatures.ts";
import type { GameState, Setup } from "./state/game.ts";
import { trailOf } from "./trail/leads.ts";

/** A game set up to try one thing. */
export interface Staged {
  content: Content;
  state: GameState;
  events: GameEvent[];
}

const ARENA: Effect = { do: "shape", form: "room", size: [5, 5] };
const ANTEROOM: Effect = { do: "shape", form: "room", size: [3, 3] };
const BARE_ROOM: Effect = { do: "shape" };
const SHORT_CORRIDOR: Effect = { do: "corridor", length: 2 };
/** Without another way on, the DM would rule that there is one, and it would look like the row's doing. */
const SIDE_DOOR: Effect = {
  do: "exit",
  walls: ["left"],
  door: [{ do: "door", kind: "door", material: "wood", state: "closed", beyond: [{ do: "roll", table: "@room" }] }],
};
const TRIED = "lab/row";

function staged(content: Content, setup: Setup, start: Effect[], begin: (game: Game) => void): Staged {
  const state = newState(content, { ...setup, oneShot: true });
  state.quest.status = "closed";
  delete state.policy;
  const events = play(content, state, (game) => {
    standAt(game, buildStart(game, undefined, start));
    begin(game);
  });
  return { content, state, events };
}

/** As printed, like the trial fights, so that nothing thins the monsters out. */
export function stageFight(content: Content, setup: Setup, monsters: readonly Wanted[]): Staged {
  return staged(content, { ...setup, asPrinted: true }, [ARENA], (game) => {
    const band: Band = { ...newBand(rollCounts(game, monsters), "lair"), mood: "hostile" };
    Object.assign(currentArea(game), { name: "Arena", lighting: null });
    muster(game, band, Infinity);
    confront(game, band);
    game.emit({ type: "encounter", variant: "lair", foes: countMonsters(game, band.monsters) });
  });
}

const rollsOn = ({ effects }: Row, { id }: Table): boolean =>
  effects.some((effect) => effect.do === "roll" && effect.table === id);

/** A table that lengthens a corridor and then rolls on itself, or one that such a table draws its layout from. */
function isRolledInCorridors({ tables }: Content, table: Table): boolean {
  const carriesOn = (corridors: Table): boolean =>
    corridors.rows.some((row) => rollsOn(row, corridors) && row.effects.some((effect) => effect.do === "corridor"));
  return Object.values(tables)
    .filter(carriesOn)
    .some(({ id, rows }) => id === table.id || (table.architecture && rows.some((row) => rollsOn(row, table))));
}

/** The party steps through a door into whatever the row makes. A row that describes a door is that door. */
export function stageRow(content: Content, setup: Setup, table: Table, row: Row): Staged {
  // A table that can only land on this row, so that it is rolled, shown and played just as in a game.
  const told = row.effects.length === 0 && { told: true as const };
  const rigged: Table = {
    ...table,
    id: TRIED,
    dice: "1d1",
    gaps: [],
    random: false,
    stocks: undefined,
    rows: [{ ...row, ...told, from: 1, to: 1 }],
  };
  const roll: Effect = { do: "roll", table: TRIED };
  const isDoor = row.effects.some((effect) => effect.do === "door");
  const beyond: Effect[] = isRolledInCorridors(content, table)
    ? [SHORT_CORRIDOR, roll]
    : [roll, { do: "if", when: "in-corridor", effects: [], otherwise: [BARE_ROOM] }];
  const door: Effect[] = isDoor ? [roll] : [{ do: "door", kind: "opening", state: "open", beyond }];
  const withRow = { ...content, tables: { ...content.tables, [TRIED]: rigged } };
  return staged(withRow, setup, [ANTEROOM, { do: "exit", walls: ["ahead"], door }, SIDE_DOOR], (game) => {
    const [exit, side] = Object.values(game.state.level.exits);
    // The trail would add to the row, so it goes the other way.
    trailOf(game.state.level).exit = side?.id ?? null;
    if (!exit || exit.secret) game.emit({ type: "note", key: "lab.secret-door", who: who(leaderOf(game)) });
    else setOff(game, exit.from, exit.id);
  });
}
