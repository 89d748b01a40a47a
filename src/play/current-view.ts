import { type Choice, choiceOf, type Offer } from "../dm/choice.ts";
import { stepOffers } from "../dm/choices/going.ts";
import { offers } from "../dm/choices/offers.ts";
import { type Chart, chart, withFiguresMoved } from "../dm/view/chart.ts";
import { type View, view } from "../dm/view/view.ts";
import type { World } from "../rules/game.ts";

const isStep = ({ kind }: Choice): boolean => kind === "step";

/** All that the player can see and do between two steps, worked out once. */
export class CurrentView {
  readonly view: View;
  offers: Offer[];
  choices: Choice[];
  private drawn: Chart | undefined;

  constructor(private readonly world: World) {
    this.view = view(world.content, world.state);
    this.offers = offers(world);
    this.choices = this.offers.map(choiceOf);
  }

  get chart(): Chart {
    this.drawn ??= chart(this.world.content, this.world.state);
    return this.drawn;
  }

  /** Keeps up with a stride, the commonest step, which changes only where the figures stand and where they can step. */
  followStride(): void {
    const steps = [...stepOffers(this.world)];
    const [first, count] = [this.offers.findIndex(isStep), this.offers.filter(isStep).length];
    this.offers = this.offers.toSpliced(first, count, ...steps);
    this.choices = this.choices.toSpliced(first, count, ...steps.map(choiceOf));
    this.drawn &&= withFiguresMoved(this.world, this.drawn);
  }
}
