import { InputError } from "../base/input-error.ts";
import { sum } from "../base/lists.ts";
import { percent } from "../base/words.ts";
import type { Content } from "../content/content.ts";
import { findMonster } from "../content/monster-names.ts";
import { openStream } from "../dice/stream.ts";
import { newBand } from "../rules/creature/monsters.ts";
import { muster } from "../rules/dungeon/threat.ts";
import type { GameEvent } from "../rules/events.ts";
import { newState } from "../rules/new-state.ts";
import type { Band } from "../rules/state/creatures.ts";
import type { Setup } from "../rules/state/game.ts";
import { Arena, type Bout, type Ground } from "./arena.ts";
import { type Interval, interval } from "./statistics.ts";

const MAX_MONSTERS = 100;

export interface Trial {
  setup: Setup;
  monsters: Band["rolled"];
  ground: Ground;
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

/** As printed, so that nothing softens the fight and no stress is added to it. */
export function arenaFor(content: Content, { setup, ground }: Trial, recording = false): Arena {
  const state = newState(content, { ...setup, asPrinted: true });
  return new Arena(content, state, ground, openStream(setup.seed, "trial"), { recording });
}

export function opponents(arena: Arena, { monsters }: Trial): Band {
  const band = newBand(monsters, "lair");
  muster(arena.game, band, Infinity);
  return band;
}

/** One fight to the finish, with all that happened in it. */
export function trialFight(content: Content, trial: Trial): Bout & { events: GameEvent[] } {
  const arena = arenaFor(content, trial, true);
  return { ...arena.fight(arena.contenders, opponents(arena, trial)), events: arena.game.finish() };
}

interface TrialSummary {
  fights: number;
  winRate: number;
  interval: Interval;
  meanRounds: number;
}

/** Yields the count after each fight, so that a screen can show progress and stay awake. */
export function* fightAfterFight(content: Content, trial: Trial, fights: number): Generator<number, TrialSummary> {
  const arena = arenaFor(content, trial);
  let wins = 0;
  let rounds = 0;
  for (let number = 1; number <= fights; number++) {
    const result = arena.fight(arena.contenders, opponents(arena, trial));
    wins += Number(result.won);
    rounds += result.rounds;
    yield number;
  }
  return { fights, winRate: wins / fights, interval: interval(wins, fights), meanRounds: rounds / fights };
}

export function trialFights(
  content: Content,
  trial: Trial,
  fights: number,
  onFight: (done: number) => void = () => {},
): TrialSummary {
  const work = fightAfterFight(content, trial, fights);
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    onFight(next.value);
  }
}

export const describeTrials = (
  party: string,
  { fights, winRate, interval: [low, high], meanRounds }: TrialSummary,
): string =>
  `${party} won ${percent(winRate)} of ${fights} fights (${percent(low)} to ${percent(high)}), in ${meanRounds.toFixed(1)} rounds on average.`;
