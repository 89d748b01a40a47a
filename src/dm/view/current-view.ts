import type { GameEvent } from "../../rules/events.ts";
import type { World } from "../../rules/game.ts";
import { currentFight } from "../../rules/game.ts";
import { whyNotNow } from "../../rules/things/verbs.ts";
import { inherit } from "../between-rounds.ts";
import type { Choice, Offer } from "../choice.ts";
import { choiceOf, usesTheRoom } from "../choice.ts";
import { stepOffers } from "../choices/going.ts";
import { offers } from "../choices/offers.ts";
import { attemptMenu } from "../improvising/attempts.ts";
import { completion } from "../improvising/completion.ts";
import type { Proposal } from "../improvising/proposal.ts";
import { propose } from "../improvising/propose.ts";
import { unlistedOffer } from "../stepping.ts";
import type { Chart } from "./chart.ts";
import { chart, withFiguresMoved } from "./chart.ts";
import type { View } from "./view.ts";
import { viewOf } from "./view.ts";

const isStep = ({ kind }: Choice): boolean => kind === "step";

/** All that the player can see and do between two steps, worked out once. */
export class CurrentView {
  readonly view: View;
  offers: Offer[];
  private listed: Choice[] | undefined;
  private drawn: Chart | undefined;

  constructor(private readonly world: World) {
    this.view = viewOf(world);
    this.offers = offers(world);
  }

  get choices(): Choice[] {
    this.listed ??= this.offers.map(choiceOf);
    return this.listed;
  }

  get chart(): Chart {
    this.drawn ??= chart(this.world.content, this.world.state);
    return this.drawn;
  }

  /** The choice that an id stands for: one that is listed, or an attempt that the DM allows. */
  offerFor(id: string): Offer | undefined {
    return this.offers.find((offer) => offer.id === id) ?? unlistedOffer(this.world, id);
  }

  /** Every verb that could be tried on everything here, for a menu. */
  get attempts(): Choice[] {
    if (this.world.state.asking) return [];
    if (!whyNotNow(this.world)) return attemptMenu(this.world, this.choices);
    // Once blows are falling, what can be done with the room is done by an order.
    return this.choices
      .filter(usesTheRoom)
      .map((choice) => ({ ...choice, menu: ["Try something", choice.menu?.[1] ?? ""] }));
  }

  propose(sentence: string, lastNamed?: string): Proposal {
    return propose(this.world, this.offers, sentence, lastNamed);
  }

  complete(typed: string): string {
    return completion(this.world, typed);
  }

  /** The view once an offer has been taken. After an order, it keeps all that the order cannot have changed. */
  after({ move, kind }: Offer, events: readonly GameEvent[]): CurrentView {
    const world = { ...this.world };
    const ordered =
      (move || kind === "cast" || kind === "use") && events.length === 0 && currentFight(world) && !world.state.asking;
    if (ordered) inherit(world, this.world);
    return new CurrentView(world);
  }

  /** Keeps up with a stride, the commonest step, which changes only where the figures stand and where they can step. */
  followStride(): void {
    const steps = [...stepOffers(this.world)];
    const [first, count] = [this.offers.findIndex(isStep), this.offers.filter(isStep).length];
    this.offers = this.offers.toSpliced(first, count, ...steps);
    this.listed &&= this.listed.toSpliced(first, count, ...steps.map(choiceOf));
    this.drawn &&= withFiguresMoved(this.world, this.drawn);
  }
}
