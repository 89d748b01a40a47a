import { noteOf, plural } from "../../../base/words.ts";
import { Moves } from "../../../rules/combat/field.ts";
import type { Forecast } from "../../../rules/combat/forecast.ts";
import { entersWebs, leftBehind } from "../../../rules/combat/moving.ts";
import { giveOrder } from "../../../rules/combat/orders.ts";
import { survivors } from "../../../rules/creature/monsters.ts";
import type { World } from "../../../rules/game.ts";
import type { Square } from "../../../rules/geometry.ts";
import { xOf, yOf } from "../../../rules/geometry.ts";
import type { Creature, Hero, Monster } from "../../../rules/state/creatures.ts";
import type { Fight, Order } from "../../../rules/state/fight.ts";
import { kept } from "../../between-rounds.ts";
import type { Choice, Manoeuvre, Offer } from "../../choice.ts";
import { labelOf } from "../../view/creatures.ts";
import { shownId } from "../../view/items.ts";
import { marksIn } from "../../view/marks.ts";

export const ORDER_MENU = "Give an order";

type Details = Pick<Choice, "label"> & Partial<Omit<Choice, "move">> & { move?: Partial<Manoeuvre>; step?: Square };

/** "o1 orc (hurt)": a foe by its mark on the map, or a hero by name. */
export const markedName = (world: World, creature: Creature): string =>
  kept(world, `name of ${creature.id}`, () =>
    creature.side === "party"
      ? labelOf(world, creature)
      : `${marksIn(world)(creature)} ${labelOf(world, creature, false)}`,
  );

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
    this.moves = kept(world, `${hero.id} moves`, () => new Moves(world, fight, hero));
    this.foes = survivors(fight.band).filter(({ at }) => at !== null);
  }

  name(creature: Creature): string {
    return markedName(this.world, creature);
  }

  partingAt(to: Square | null): number {
    return to === null || to === this.hero.at ? 0 : leftBehind(this.world, this.fight, this.hero, to).length;
  }

  /** What it would risk to get to a square, past so many parting `blows`. */
  risksOf(to: Square | null, blows: number): string {
    const { fight, hero } = this;
    return noteOf(
      to !== null && entersWebs(fight, hero, to) && "INTO WEBS",
      blows > 0 && plural(blows, "parting blow"),
    );
  }

  /** Something under one `verb` of the hero's menu. A round has hundreds, so each is built in the same shape. */
  private listed(id: string, verb: string, details: Details, resolve: Offer["resolve"]): Offer {
    const { id: hero, name } = this.hero;
    const { label, note, odds, gist, area, at } = details;
    const menu = [ORDER_MENU, name, verb];
    return {
      id: `order:${hero}:${id}`,
      kind: "order",
      menu,
      hero,
      label,
      note,
      odds,
      gist,
      area,
      at,
      target: undefined,
      move: undefined,
      resolve,
    };
  }

  /** Something that takes no action and is not itself an order. */
  aside(id: string, verb: string, details: Details & Pick<Offer, "resolve">): Offer {
    return this.listed(id, verb, details, details.resolve);
  }

  offer(verb: string, order: Order, details: Details): Offer {
    const { world, fight, hero } = this;
    const { step, move } = details;
    const target = "target" in order ? order.target : undefined;
    const means = "thing" in order ? order.thing : "item" in order && shownId(world, { kind: order.item, count: 1 });
    const id = `${order.kind}${target ? `:${target}` : ""}${means ? `:${means}` : ""}${step === undefined ? "" : `:${xOf(step)},${yOf(step)}`}`;
    const offer = this.listed(id, verb, details, () => giveOrder(fight, hero, order, step));
    offer.target = target;
    offer.at ??= step;
    offer.move = Object.assign({ verb: order.kind }, move);
    return offer;
  }
}
