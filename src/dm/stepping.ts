import { InputError } from "../base/input-error.ts";
import type { Content } from "../content/content.ts";
import type { Dice } from "../dice/stream.ts";
import { openStream, resumeStream } from "../dice/stream.ts";
import type { GameEvent } from "../rules/events.ts";
import type { World } from "../rules/game.ts";
import { Game } from "../rules/game.ts";
import type { Hand } from "../rules/roller.ts";
import { play } from "../rules/settle.ts";
import type { GameState } from "../rules/state/game.ts";
import type { Offer } from "./choice.ts";
import { offers } from "./choices/offers.ts";
import { attemptOffer } from "./improvising/attempts.ts";
import { unlistedOrder } from "./improvising/fight-orders.ts";
import { playByHand, rolledOffer } from "./table/own-dice.ts";
import { goBack, remembering } from "./table/past.ts";
import type { Overruling } from "./table/referee.ts";
import { overruling } from "./table/referee.ts";

/** A choice that is open but not listed: an attempt, an order, a total rolled by hand or an overruling. */
export function unlistedOffer(world: World, id: string): Offer | undefined {
  const ruled = overruling(world, id) ?? rolledOffer(world, id);
  return ruled ?? (world.state.asking ? undefined : (attemptOffer(world, id) ?? unlistedOrder(world, id)));
}

export function offerNamed(world: World, choiceId: string): Offer {
  const offer = offers(world).find(({ id }) => id === choiceId) ?? unlistedOffer(world, choiceId);
  if (offer) return offer;
  const reason =
    world.state.outcome === null ? "is not one of the choices open now" : "cannot be chosen: the game is over";
  throw new InputError(`${JSON.stringify(choiceId.slice(0, 80))} ${reason}.`);
}

/** Undoes the last choice, and for a reroll makes it again: on dice of its own, and with any row that was picked. */
function takeBack(content: Content, state: GameState, { resolve, again }: Overruling): GameEvent[] {
  const { choice } = goBack(state);
  if (!again) {
    // Nothing follows from an undo, so the game is not settled afresh.
    const game = new Game(content, state, resumeStream(state.dice));
    resolve(game);
    return game.finish();
  }
  if (!again.table) state.dice = openStream(state.setup.seed, "reroll", state.step).save();
  const repeated = offerNamed({ content, state }, choice);
  let picked = again.table === undefined;
  return remembering(state, choice, (watch) =>
    play(
      content,
      state,
      (game) => {
        resolve(game);
        repeated.resolve(game);
      },
      undefined,
      (roll) => {
        watch(roll);
        if (picked || roll.for !== "table" || roll.purpose !== again.table) return undefined;
        picked = true;
        return again.total;
      },
    ),
  );
}

/** Carries out an offer of this very state, changing the state in place. */
export function take(content: Content, state: GameState, offer: Offer, scripted?: Dice): GameEvent[] {
  const { ownDice, referee } = state.setup;
  const carryOut = (hand?: Hand): GameEvent[] =>
    ownDice && !offer.stride
      ? playByHand(content, state, offer, offerNamed)
      : play(content, state, offer.resolve, scripted, hand);
  state.step += 1;
  if ((offer as Overruling).back) return takeBack(content, state, offer);
  return referee ? remembering(state, offer.id, carryOut) : carryOut();
}
