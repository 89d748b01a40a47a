import { giveBattle } from "../bot/fighting.ts";
import { Situation } from "../bot/situation.ts";
import type { Content } from "../content/content.ts";
import { findMonster } from "../content/monster-names.ts";
import { InputError } from "../dice/input-error.ts";
import { choices, play, step } from "../dm/dm.ts";
import { confront } from "../dm/encounters.ts";
import { view } from "../dm/view/view.ts";
import { newBand } from "../rules/creature/monsters.ts";
import { buildArena } from "../rules/dungeon/build.ts";
import { muster } from "../rules/dungeon/threat.ts";
import type { GameEvent } from "../rules/events.ts";
import { sum } from "../rules/lists.ts";
import { newState } from "../rules/new-state.ts";
import { kindle } from "../rules/party/clock.ts";
import { newGroup } from "../rules/party/groups.ts";
import type { Band } from "../rules/state/creatures.ts";
import type { Setup } from "../rules/state/game.ts";
import { interval } from "./statistics.ts";

const MAX_MONSTERS = 100;
const ARENA_SQUARES = 5;
/** A fight that goes on longer than this is counted as not won. */
const MAX_ROUNDS = 200;

export interface Trial {
  setup: Setup;
  level: number;
  monsters: Band["rolled"];
}

/** Reads a list such as "3 orcs, ogre". */
export function parseMonsters(content: Content, text: string): Band["rolled"] {
  const monsters = text
    .split(/,|\band\b/)
    .filter((part) => part.trim() !== "")
    .map((part) => {
      const [, count = "1", name = ""] = /^\s*(?:(\d+)\s*(?:x\s)?|an?\s)?(.*)$/is.exec(part) ?? [];
      const kind = findMonster(content, name.trim());
      return { kind: kind.id, count: Number(count) };
    });
  const total = sum(monsters, ({ count }) => count);
  if (total > MAX_MONSTERS || monsters.length === 0 || monsters.some(({ count }) => count === 0)) {
    throw new InputError(`Name 1 to ${MAX_MONSTERS} monsters, such as "3 orcs, ogre".`);
  }
  return monsters;
}

/** One fight to the finish in a bare room, by the rules and the built-in player of a real game. */
export function trialFight(
  content: Content,
  { setup, level, monsters }: Trial,
): { won: boolean; rounds: number; events: GameEvent[] } {
  // As printed, so that no stress is added to the fight.
  const state = newState(content, { ...setup, asPrinted: true }, level);
  const events = play(content, state, (game) => {
    const arena = buildArena(game, ARENA_SQUARES);
    const group = newGroup([...setup.party], arena);
    group.at = Math.min(...arena.squares) + Math.floor(ARENA_SQUARES / 2);
    state.groups.push(group);
    kindle(game, group);
    const band = newBand(monsters, "lair");
    muster(game, band, Infinity);
    confront(game, band);
  });
  for (;;) {
    const seen = view(content, state);
    const choice = giveBattle(new Situation(seen, choices(content, state)));
    if (!choice || seen.round > MAX_ROUNDS) return { won: false, rounds: seen.round, events };
    for (const event of step(content, state, choice.id)) {
      events.push(event);
      if (event.type === "fight-end") return { won: event.variant === "won", rounds: event.rounds, events };
    }
  }
}

export interface TrialSummary {
  fights: number;
  winRate: number;
  interval: [number, number];
  meanRounds: number;
}

export function trialFights(
  content: Content,
  trial: Trial,
  fights: number,
  onFight: (done: number) => void = () => {},
): TrialSummary {
  let wins = 0;
  let rounds = 0;
  for (let number = 1; number <= fights; number++) {
    const result = trialFight(content, { ...trial, setup: { ...trial.setup, seed: `${trial.setup.seed}-${number}` } });
    wins += Number(result.won);
    rounds += result.rounds;
    onFight(number);
  }
  return { fights, winRate: wins / fights, interval: interval(wins, fights), meanRounds: rounds / fights };
}
