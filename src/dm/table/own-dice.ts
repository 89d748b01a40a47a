import { InputError } from "../../base/input-error.ts";
import { noteOf } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { distribution } from "../../dice/odds.ts";
import type { GameEvent } from "../../rules/events.ts";
import { fork } from "../../rules/fork.ts";
import type { World } from "../../rules/game.ts";
import type { Hand } from "../../rules/roller.ts";
import { play } from "../../rules/settle.ts";
import type { GameState } from "../../rules/state/game.ts";
import type { Roll, RollUse } from "../../rules/state/roll.ts";
import type { Offer } from "../choice.ts";

const OWN_ROLLS: RollUse[] = ["attack", "damage", "healing", "check", "save"];
const ROLLED = /^rolled (-?\d{1,9})$/i;

/** Stops a rehearsal at the first roll that the player has yet to make. */
class RollWanted extends Error {
  constructor(readonly roll: Roll) {
    super("A roll is wanted");
  }
}

/** An answer to the roll that was asked for. With no total, the DM rolls it. */
export interface RollOffer extends Offer {
  total: number | null;
}

const answer = (id: string, label: string, total: number | null, depth?: number): RollOffer => ({
  id,
  label,
  kind: "roll",
  total,
  resolve: () => {},
  ...(depth !== undefined && { depth }),
});

export const rollOffers = ({ state }: World): Offer[] => [answer("roll", "Roll it for me", null, state.asking?.depth)];

/** Reads `rolled N`. A total that the dice cannot make is refused. */
export function rolledOffer({ state: { asking } }: World, id: string): Offer | undefined {
  const [, typed] = ROLLED.exec(id) ?? [];
  if (!asking || typed === undefined) return undefined;
  const totals = [...distribution(asking.roll.dice).keys()];
  if (!totals.includes(Number(typed)))
    throw new InputError(
      `${asking.roll.dice} cannot come to ${typed}. It gives ${Math.min(...totals)} to ${Math.max(...totals)}, before any bonus that is not in the dice.`,
    );
  return answer(id, `Rolled ${typed}`, Number(typed), asking.depth);
}

/** Gives the heroes' open rolls their totals in turn. The DM keeps the secret ones. */
function handFor({ heroes }: GameState, totals: readonly (number | null)[], made: Roll[] = []): Hand {
  return (roll) => {
    if (roll.secret || !(roll.by && roll.by in heroes) || !OWN_ROLLS.some((use) => use === roll.for)) return undefined;
    if (made.length === totals.length) throw new RollWanted(roll);
    return totals[made.push(roll) - 1] ?? undefined;
  };
}

function purposeOf({ heroes }: GameState, { by = "", purpose }: Roll): string {
  const name = heroes[by]?.name ?? "";
  return purpose.includes(name) ? purpose : `${name}'s ${purpose}`;
}

/**
 * Rehearses a choice on a copy of the game. If it needs a roll, that is asked for and nothing else changes. Once all are
 * in, it is played for real.
 */
export function playByHand(
  content: Content,
  state: GameState,
  offer: Offer,
  find: (world: World, id: string) => Offer,
): GameEvent[] {
  const { asking } = state;
  const { choice = offer.id, depth = offer.depth } = asking ?? {};
  const totals = asking ? [...asking.totals, (offer as RollOffer).total] : [];
  const run = (game: GameState, made?: Roll[]): GameEvent[] =>
    play(content, game, find({ content, state: game }, choice).resolve, undefined, handFor(game, totals, made));
  const [rehearsal, made] = [fork(state), [] as Roll[]];
  delete rehearsal.asking;
  try {
    run(rehearsal, made);
  } catch (error) {
    if (!(error instanceof RollWanted)) throw error;
    const latest = made.at(-1);
    const last = latest
      ? `${purposeOf(rehearsal, latest).split(",")[0]}: ${noteOf(String(latest.total), latest.label)}.`
      : "";
    state.asking = {
      choice,
      totals,
      last,
      roll: { dice: error.roll.dice, purpose: purposeOf(rehearsal, error.roll) },
      ...(depth !== undefined && { depth }),
    };
    return [];
  }
  delete state.asking;
  return run(state);
}
