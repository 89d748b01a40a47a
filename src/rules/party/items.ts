import { entry } from "../../content/content.ts";
import type { ItemKind } from "../../content/schema/powers.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import type { Counted } from "../events.ts";
import type { World } from "../game.ts";
import { best, remove, sum } from "../lists.ts";
import type { Hero, Item } from "../state/creatures.ts";

export const kindOfItem = (world: World, item: Pick<Item, "kind">): ItemKind => entry(world.content.items, item.kind);
export const weightOf = (world: World, item: Item): number => item.count * kindOfItem(world, item).weight;

export const isIdentified = (world: World, kind: ItemKind): boolean =>
  kind.look === undefined || world.state.identified.includes(kind.id);

/** How an unknown potion looks in this game. */
function lookOf(world: World, kind: ItemKind): string {
  const disguised = Object.values(world.content.items).filter((item) => item.look !== undefined);
  return shuffled(openStream(world.state.setup.seed, "looks"), disguised)[disguised.indexOf(kind)]?.look ?? "";
}

/** An item as the heroes know it. */
export function countItem(world: World, item: Item): Counted {
  const kind = kindOfItem(world, item);
  const known = isIdentified(world, kind);
  const name = known ? kind.name : `${lookOf(world, kind)} ${kind.kind}`;
  const plus = item.plus === undefined ? "" : `${item.plus < 0 ? "" : "+"}${item.plus} `;
  const counted: Counted = {
    name: plus + name,
    plural: plus + ((known && kind.plural) || `${name}s`),
    count: item.count,
  };
  if (item.worth !== undefined) counted.worth = item.worth;
  return counted;
}

/** Adds to a pack or a pile, stacking like with like. Returns the stack. */
export function addItem(items: Item[], { equipped: _, ...added }: Item): Item {
  const stack = items.find(
    ({ kind, worth, plus, equipped }) =>
      kind === added.kind && worth === added.worth && plus === added.plus && !equipped,
  );
  if (stack) {
    stack.count += added.count;
    return stack;
  }
  items.push(added);
  return added;
}

/** Takes some of a stack out of a pack or a pile, and returns what was taken. */
export function takeItem(items: Item[], stack: Item, count = stack.count): Item {
  const { equipped: _, ...taken } = stack;
  stack.count -= count;
  if (stack.count <= 0) remove(items, stack);
  return { ...taken, count };
}

export const carried = (hero: Hero, kind: string): Item | undefined => hero.items.find((item) => item.kind === kind);

export const stockOf = (heroes: readonly Hero[], kind: string): number =>
  sum(heroes, (hero) => carried(hero, kind)?.count ?? 0);

/** Uses up a supply from whoever has most of it. Returns how many there were to use. */
export function spend(heroes: readonly Hero[], kind: string, wanted: number): number {
  let spent = 0;
  for (; spent < wanted; spent++) {
    const holder = best(heroes, (hero) => stockOf([hero], kind));
    const stack = holder && carried(holder, kind);
    if (!holder || !stack) break;
    takeItem(holder.items, stack, 1);
  }
  return spent;
}

/** Deals a supply out evenly; any remainder goes to the first in line. */
export function shareOut(heroes: readonly Hero[], kind: string, count: number): void {
  heroes.forEach((hero, index) => {
    const share = Math.floor(count / heroes.length) + (index < count % heroes.length ? 1 : 0);
    if (share > 0) addItem(hero.items, { kind, count: share });
  });
}

/** In whole gold pieces. */
export function wealthOf(world: World, heroes: readonly Hero[]): number {
  const items = heroes.flatMap((hero) => hero.items);
  return Math.floor(sum(items, (item) => item.count * (item.worth ?? kindOfItem(world, item).value ?? 0)));
}

export const isPrize = (world: World, item: Item): boolean => kindOfItem(world, item).kind === "prize";

export const holdsPrize = (world: World, heroes: readonly Hero[]): boolean =>
  heroes.some((hero) => hero.items.some((item) => isPrize(world, item)));
