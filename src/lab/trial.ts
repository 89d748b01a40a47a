import { InputError } from "../base/input-error.ts";
import { collect, sum } from "../base/lists.ts";
import type { Content } from "../content/content.ts";
import { MOST_MONSTERS } from "../content/content.ts";
import type { Wanted } from "../content/monster-lists.ts";
import { openStream } from "../dice/stream.ts";
import { newBand, rollCounts } from "../rules/creature/monsters.ts";
import { muster } from "../rules/dungeon/threat.ts";
import type { GameEvent } from "../rules/events.ts";
import { newState } from "../rules/new-state.ts";
import { members } from "../rules/party/heroes.ts";
import type { Band, Hero } from "../rules/state/creatures.ts";
import type { GameState, Setup } from "../rules/state/game.ts";
import type { Bout, Ground } from "./arena.ts";
import { Arena } from "./arena.ts";
import type { Price, Toll } from "./price.ts";
import { priceFrom } from "./price.ts";

export interface Trial {
  setup: Setup;
  monsters: readonly Wanted[];
  ground: Ground;
  /** A passive party keeps to its standing orders. Any other uses its spells and items as well. */
  player?: string;
  /** A game whose living heroes fight as they stand, in place of a new party. */
  saved?: GameState;
}

/** As printed, so that nothing softens the fight and no stress is added to it. */
export function arenaFor(content: Content, { setup, ground, player, saved }: Trial, recording = false): Arena {
  const state = newState(content, { ...setup, asPrinted: true, oneShot: true, depth: undefined });
  if (saved) {
    const living = members({ content, state: saved });
    if (living.length === 0) throw new InputError("Nobody in that game is alive.");
    state.heroes = Object.fromEntries(living.map((hero) => [hero.id, { ...hero, at: null }]));
    state.identified = saved.identified;
  }
  return new Arena(content, state, ground, openStream(setup.seed, "trial"), {
    recording,
    passive: player === "passive",
  });
}

export function opponents(arena: Arena, { monsters }: Trial): Band {
  const band = newBand(rollCounts(arena.game, monsters), "lair");
  muster(arena.game, band, Infinity);
  return band;
}

/** One fight to the finish, with all that happened in it. */
export function trialFight(content: Content, trial: Trial): Bout & { events: GameEvent[] } {
  const arena = arenaFor(content, trial, true);
  return { ...arena.fight(arena.contenders, opponents(arena, trial)), events: arena.game.finish() };
}

export function tollOf(arena: Arena, trial: Trial): Toll {
  const { contenders } = arena;
  const bout = arena.fight(contenders, opponents(arena, trial));
  const wiped = contenders.every(({ hero }) => hero.hp <= 0);
  const spent = ({ spells }: Hero): number => sum(spells, (slot) => Number(slot.spent));
  return {
    ...bout,
    fallen: collect(contenders, ({ hero, fresh }) =>
      fresh.hp > 0 && (hero.fell || hero.hp <= 0) ? hero.id : undefined,
    ),
    dead: collect(contenders, ({ hero }) => (hero.dead || wiped ? hero.id : undefined)),
    hpLost:
      sum(contenders, ({ hero, fresh }) => Math.max(0, fresh.hp - Math.max(0, hero.hp))) /
      sum(contenders, ({ fresh }) => fresh.maxHp),
    spellsSpent: sum(contenders, ({ hero, fresh }) => spent(hero) - spent(fresh)),
  };
}

/** Yields the count after each fight, so that a screen can show progress and stay awake. */
export function* fightAfterFight(content: Content, trial: Trial, fights: number): Generator<number, Price> {
  const arena = arenaFor(content, trial);
  const tolls: Toll[] = [];
  while (tolls.length < fights) yield tolls.push(tollOf(arena, trial));
  return priceFrom(
    tolls,
    arena.contenders.map(({ fresh }) => fresh),
  );
}

export function trialFights(
  content: Content,
  trial: Trial,
  fights: number,
  onFight: (done: number) => void = () => {},
): Price {
  const work = fightAfterFight(content, trial, fights);
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    onFight(next.value);
  }
}

const FIGHTS_A_GUESS = 150;

/** The most of one kind that make no worse than a fair fight, which may be none. */
export function fairNumber(content: Content, trial: Trial): number {
  const [wanted, other] = trial.monsters;
  if (!wanted || other) throw new InputError('Name one kind of monster to find a fair number of, as in "orcs".');
  const isFair = (count: number): boolean =>
    !["hard", "deadly"].includes(
      trialFights(content, { ...trial, monsters: [{ kind: wanted.kind, count: String(count) }] }, FIGHTS_A_GUESS)
        .verdict,
    );
  let [fair, unfair] = [0, 1];
  while (unfair <= MOST_MONSTERS && isFair(unfair)) [fair, unfair] = [unfair, Math.min(2 * unfair, MOST_MONSTERS + 1)];
  while (unfair - fair > 1) {
    const middle = Math.floor((fair + unfair) / 2);
    if (isFair(middle)) fair = middle;
    else unfair = middle;
  }
  return fair;
}
