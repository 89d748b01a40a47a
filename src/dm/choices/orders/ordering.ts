import { plural } from "../../../base/words.ts";
import { Moves } from "../../../rules/combat/field.ts";
import type { Forecast } from "../../../rules/combat/forecast.ts";
import { leftBehind } from "../../../rules/combat/moving.ts";
import { giveOrder } from "../../../rules/combat/orders.ts";
import { survivors } from "../../../rules/creature/monsters.ts";
import type { World } from "../../../rules/game.ts";
import type { Square } from "../../../rules/geometry.ts";
import { xOf, yOf } from "../../../rules/geometry.ts";
import type { Creature, Hero, Monster } from "../../../rules/state/creatures.ts";
import type { Fight, Order } from "../../../rules/state/fight.ts";
import type { Choice, Manoeuvre, Offer } from "../../choice.ts";
import { labelOf } from "../../view/creatures.ts";
import { shownId } from "../../view/items.ts";
import { marksIn } from "../../view/marks.ts";

export const ORDER_MENU = "Give an order";

type Details = Pick<Choice, "label"> & Partial<Omit<Choice, "move">> & { move?: Partial<Manoeuvre>; step?: Square };

/** One hero who is waiting for an order, with what every kind of order needs to know. */
export class Ordering {
  readonly moves: Moves;
  readonly foes: Monster[];

  constructor(
    readonly world: World,
    readonly fight: Fight,
    readonly hero: Hero,
    readonly forecast: Forecast,
  ) {
    this.moves = new Moves(world, fight, hero);
    this.foes = survivors(fight.band).filter(({ at }) => at !== null);
  }

  /** "o1 orc (hurt)": a foe by its mark on the map. */
  name(creature: Creature): string {
    return creature.side === "party"
      ? labelOf(this.world, creature)
      : `${marksIn(this.world)(creature)} ${labelOf(this.world, creature, false)}`;
  }

  partingAt(to: Square | null): number {
    return to === null || to === this.hero.at ? 0 : leftBehind(this.world, this.fight, this.hero, to).length;
  }

  /** Something that takes no action and is not itself an order. */
  aside(id: string, verb: string, details: Pick<Offer, "label" | "resolve"> & Partial<Offer>): Offer {
    const { hero } = this;
    return {
      id: `order:${hero.id}:${id}`,
      kind: "order",
      menu: [ORDER_MENU, hero.name, verb],
      hero: hero.id,
      ...details,
    };
  }

  /** An order, under the `verb` that its menu is called by. */
  offer(verb: string, order: Order, { step, move, ...details }: Details): Offer {
    const { fight, hero } = this;
    const target = "target" in order ? order.target : undefined;
    const means =
      "thing" in order
        ? order.thing
        : "item" in order
          ? shownId(this.world, { kind: order.item, count: 1 })
          : undefined;
    const from = step === undefined ? undefined : `${xOf(step)},${yOf(step)}`;
    return this.aside([order.kind, target, means, from].filter(Boolean).join(":"), verb, {
      ...details,
      ...(target && { target }),
      ...(step !== undefined && { at: step }),
      move: { verb: order.kind, ...move },
      resolve: () => giveOrder(fight, hero, order, step),
    });
  }
}

export const partingNote = (blows: number): string | false => blows > 0 && plural(blows, "parting blow");
