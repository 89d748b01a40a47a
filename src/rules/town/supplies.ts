import { best, sum } from "../../base/lists.ts";
import { counted } from "../../base/words.ts";
import { gearOf } from "../creature/gear.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import { equipped, improvement, receive, slotOf } from "../party/equipment.ts";
import { members } from "../party/heroes.ts";
import { countItem, kindOfItem, stockOf } from "../party/items.ts";
import { spareCapacity } from "../party/loot.ts";
import type { Hero, Item } from "../state/creatures.ts";
import { canAfford, pay, priceOf } from "./purse.ts";
import { noviceKit } from "./recruits.ts";

export interface Want {
  hero: Hero;
  item: Item;
  /** Given even to a party that cannot pay. */
  vital: boolean;
}

/** The arms of a novice of the hero's class, for each place that has been left bare. */
function missingArms(world: World, hero: Hero): Want[] {
  return noviceKit(world, hero)
    .filter((item) => {
      const slot = slotOf(kindOfItem(world, item));
      return slot !== undefined && !equipped(world, hero, slot) && improvement(world, hero, item) > 0;
    })
    .map((item) => ({ hero, item: { ...item, count: 1 }, vital: slotOf(kindOfItem(world, item)) === "melee" }));
}

/** What each hero lacks of a full kit, the vital things first. */
export function wants(world: World): Want[] {
  const heroes = members(world);
  const lacking = (kind: string, full: (hero: Hero) => number, vital = false): Want[] =>
    heroes
      .map((hero) => ({ hero, item: { kind, count: full(hero) - stockOf([hero], kind) }, vital }))
      .filter(({ item }) => item.count > 0);
  const ammunition = new Set(heroes.flatMap((hero) => gearOf(world, hero).missile?.ammunition ?? []));
  return [
    ...lacking("ration", () => rule(world, "restock.rations"), true),
    ...lacking("torch", () => Math.ceil(rule(world, "light.starting") / heroes.length), true),
    ...heroes.flatMap((hero) => missingArms(world, hero)),
    ...[...ammunition].flatMap((kind) =>
      lacking(kind, (hero) => (gearOf(world, hero).missile?.ammunition === kind ? rule(world, "restock.shots") : 0)),
    ),
    ...lacking("salve", ({ level }) => rule(world, "restock.salves") + Math.floor(level / 2)),
    ...lacking("oil", (hero) => Number(spareCapacity(world, hero) > 2)),
    ...lacking("brandy", (hero) => Number(heroes.indexOf(hero) < 2)),
  ];
}

export const costOf = (world: World, wanted: readonly Want[]): number =>
  sum(wanted, ({ item }) => Math.ceil(item.count * priceOf(world, item)));

const CHARITY = "charity";

/** The temple's poor box is opened once on each visit. */
export const canHave = (world: World, want: Want): boolean =>
  canAfford(world, costOf(world, [want])) || (want.vital && !world.state.campaign.used.includes(CHARITY));

export function needsLoan(world: World, wanted: readonly Want[]): boolean {
  const vital = wanted.filter((want) => want.vital);
  return !canAfford(world, costOf(world, vital)) && !world.state.campaign.used.includes(CHARITY);
}

/** Everything on a bill of the kind that costs most in all. */
export function dearestLine(world: World, bill: readonly Want[]): Want[] {
  const alike = bill.map(({ item }) => bill.filter((other) => other.item.kind === item.kind));
  return best(alike, (line) => costOf(world, line)) ?? [];
}

function dearestOf(world: World, bought: readonly Want[]): string | undefined {
  const dearest = dearestLine(world, bought);
  const [kind, count] = [dearest[0]?.item.kind, sum(dearest, ({ item }) => item.count)];
  return kind && `${counted(countItem(world, { kind, count }))} at ${costOf(world, dearest)} gp`;
}

/** Fills the packs as far as the purse goes. The temple may lend the rest, against the next sale. */
export function restock(game: Game): void {
  const { campaign } = game.state;
  const before = campaign.purse;
  let charity = false;
  const bought: Want[] = [];
  for (const want of wants(game)) {
    if (!canHave(game, want)) continue;
    bought.push({ ...want, item: { ...want.item } });
    const price = costOf(game, [want]);
    charity ||= !canAfford(game, price);
    if (price > campaign.purse) campaign.debt = (campaign.debt ?? 0) + price - campaign.purse;
    pay(game, price);
    receive(game, want.hero, want.item);
  }
  if (charity) campaign.used.push(CHARITY);
  game.emit({
    type: "town",
    variant: charity ? "charity" : "restocked",
    price: before - campaign.purse,
    name: dearestOf(game, bought),
  });
}
