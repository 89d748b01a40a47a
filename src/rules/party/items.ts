import { best, remove, sum } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import type { Counted } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { ItemKind } from "../../content/schema/powers.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import type { Game, World } from "../game.ts";
import { heroesOf } from "../game.ts";
import type { Hero, Item } from "../state/creatures.ts";
import type { Setup } from "../state/game.ts";

export const kindOfItem = (world: World, item: Pick<Item, "kind">): ItemKind =>
  world.content.items[item.kind] ?? entry(world.content.items, item.kind);
export const weightOf = (world: World, item: Item): number => item.count * kindOfItem(world, item).weight;

export const isIdentified = (world: World, kind: ItemKind): boolean =>
  (kind.look === undefined && kind.unknownAs === undefined) || world.state.identified.includes(kind.id);

/** Whether the party knows all that there is to know about it. */
export const isKnown = (world: World, item: Item): boolean =>
  !item.untried && isIdentified(world, kindOfItem(world, item));

const looksDealtIn = remembered((_: Setup) => new Map<ItemKind, string>());

function lookOf({ content, state: { setup } }: World, kind: ItemKind): string {
  const looks = looksDealtIn(setup);
  if (!looks.has(kind)) {
    const alike = Object.values(content.items).filter((item) => item.look !== undefined && item.kind === kind.kind);
    looks.set(kind, shuffled(openStream(setup.seed, "looks"), alike)[alike.indexOf(kind)]?.look ?? "");
  }
  return looks.get(kind) ?? "";
}

function namesOf(world: World, item: Item): [one: string, many: string] {
  const oddment = world.content.things[item.thing ?? ""];
  if (oddment)
    return oddment.some ? [`lot of ${oddment.name}`, `lots of ${oddment.name}`] : [oddment.name, `${oddment.name}s`];
  const kind = kindOfItem(world, item);
  const known = isIdentified(world, kind);
  // A cursed scroll passes for the spell on its face.
  if (item.spell !== undefined && !(known && kind.cursed)) {
    const { name } = entry(world.content.spells, item.spell);
    return [`scroll of ${name}`, `scrolls of ${name}`];
  }
  const name = known ? kind.name : (kind.unknownAs ?? `${lookOf(world, kind)} ${kind.kind}`);
  return [name, (known && kind.plural) || (name.includes(" of ") ? name.replace(" of ", "s of ") : `${name}s`)];
}

/** An item as the heroes know it. */
export function countItem(world: World, item: Item): Counted {
  const [name, plural] = namesOf(world, item);
  const plus =
    item.plus === undefined ? "" : item.untried ? "rune-marked " : `${item.plus < 0 ? "" : "+"}${item.plus} `;
  const counted: Counted = { name: plus + name, plural: plus + plural, count: item.count };
  if (item.worth !== undefined) counted.worth = item.worth;
  return counted;
}

/** Makes an item known, and with it every other of its kind. */
export function identify(game: Game, item: Item): void {
  if (isKnown(game, item)) return;
  const look = countItem(game, item).name;
  const kind = kindOfItem(game, item);
  delete item.untried;
  if (!isIdentified(game, kind)) game.state.identified.push(kind.id);
  const { about } = kind;
  game.emit({
    type: "identified",
    look,
    item: countItem(game, item).name,
    ...(about && { about }),
    ruling: "identifying",
  });
}

const SAMENESS = ["kind", "worth", "plus", "untried", "spell", "thing"] as const;

/** Adds to a pack or a pile, stacking like with like. Things with charges stay apart. Returns the stack. */
export function addItem(items: Item[], { equipped: _, ...added }: Item): Item {
  const stack = items.find(
    (item) => !item.equipped && item.charges === undefined && SAMENESS.every((field) => item[field] === added[field]),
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

/** One pack can hold several stacks of a kind, such as plain arrows and enchanted ones. */
export function stockOf(heroes: readonly Hero[], kind: string): number {
  let stock = 0;
  for (const { items } of heroes) for (const item of items) if (item.kind === kind) stock += item.count;
  return stock;
}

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

export const wealthOf = (world: World, heroes: readonly Hero[]): number =>
  Math.floor(
    sum(heroes, ({ items }) => sum(items, (item) => item.count * (item.worth ?? kindOfItem(world, item).value ?? 0))),
  );

export const isPrize = (world: World, item: Item): boolean => kindOfItem(world, item).kind === "prize";

export const holdsPrize = (world: World, heroes: readonly Hero[]): boolean =>
  heroes.some((hero) => hero.items.some((item) => isPrize(world, item)));

export interface Holding {
  hero: Hero;
  item: Item;
}

export const holdings = (world: World): Holding[] =>
  heroesOf(world).flatMap((hero) => hero.items.map((item) => ({ hero, item })));
