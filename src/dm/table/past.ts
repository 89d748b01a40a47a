import { required } from "../../base/lists.ts";
import type { GameEvent } from "../../rules/events.ts";
import { copyOfState } from "../../rules/fork.ts";
import { rule } from "../../rules/game.ts";
import type { Hand } from "../../rules/roller.ts";
import type { GameState } from "../../rules/state/game.ts";

type Moment = NonNullable<GameState["past"]>[number];

const levelsIn = ({ level, otherLevels }: GameState): string =>
  JSON.stringify([level.depth, Object.values(otherLevels).map(({ leftOnStep }) => leftOnStep)]);

/** Takes a step, and keeps the game as it stood before. The levels that were left are on the disk, so there is no going back past a change of level. */
export function remembering(state: GameState, choice: string, act: (hand: Hand) => GameEvent[]): GameEvent[] {
  const { setup: _setup, rules: _rules, otherLevels: _levels, past = [], ...moment } = state;
  const [before, levels] = [state.asking ? undefined : copyOfState(moment), levelsIn(state)];
  const tables: string[] = [];
  const result = act((roll) => void (roll.for === "table" && tables.push(roll.purpose)));
  const kept = before ? [...past, { choice, tables, state: before }] : past;
  state.past = levelsIn(state) === levels ? kept.slice(-rule({ state }, "referee.undos")) : [];
  return result;
}

/** Puts the game back as it was before its last choice. Steps go on being counted, so that the journal only grows. */
export function goBack(state: GameState): Moment {
  const { step, past = [] } = state;
  const last = required(past.at(-1), "a step to take back");
  for (const field of ["asking", "formation", "policy", "tally"] as const) delete state[field];
  Object.assign(state, copyOfState(last.state), { step, past: past.slice(0, -1) });
  return last;
}
