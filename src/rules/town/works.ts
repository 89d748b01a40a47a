import { required } from "../../base/lists.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import type { Work } from "../state/campaign.ts";
import { WORKS } from "../state/campaign.ts";
import type { Hero, Item } from "../state/creatures.ts";

export const hasWork = ({ state }: World, work: Work): boolean => state.campaign.works?.includes(work) ?? false;

/** What each of the rescued does for the party, in the order that they settle. */
export const TRADES = ["herbalist", "carpenter", "hunter", "bell-ringer"] as const;
export type Trade = (typeof TRADES)[number];

export const tradeAt = (place: number): Trade => required(TRADES[place % TRADES.length], "a trade");

/** Nobody plies a trade while the villain holds them. */
export const hasTrade = ({ state: { campaign } }: World, trade: Trade): boolean =>
  campaign.folk.some(({ name }, place) => tradeAt(place) === trade && !campaign.villain?.taken.includes(name));

const CARPENTERS_RATE = 0.7;

export const priceOfWork = (world: World, work: Work): number =>
  10 *
  Math.round(
    (rule(world, "price.works") * 1.5 ** WORKS.indexOf(work) * (hasTrade(world, "carpenter") ? CARPENTERS_RATE : 1)) /
      10,
  );

export function raiseWork(game: Game, work: Work): void {
  const { campaign } = game.state;
  campaign.works = [...(campaign.works ?? []), work];
  game.emit({ type: "town", variant: `built-${work}`, ruling: "works" });
}

export const daysToTrain = (world: World): number =>
  hasWork(world, "yard") ? Math.min(1, rule(world, "haven.training-days")) : rule(world, "haven.training-days");

const MOST_TEMPER = 3;

/** The forge betters a hero's own weapon for half of what the shop would ask. */
export function priceOfTempering(world: World, weapon: Item): number | undefined {
  const plus = weapon.plus ?? 0;
  return hasWork(world, "forge") && plus >= 0 && plus < MOST_TEMPER && !weapon.untried
    ? ((2 * plus + 1) * rule(world, "price.enchantment")) / 2
    : undefined;
}

export function temper(game: Game, hero: Hero, weapon: Item): void {
  weapon.plus = (weapon.plus ?? 0) + 1;
  game.emit({ type: "town", variant: "tempered", name: hero.name });
}
