import { without } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { ItemKind } from "../../content/schema/powers.ts";
import type { Dice } from "../../dice/stream.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import { placeDice } from "../dungeon/build.ts";
import type { Happening } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { closeFrame, type Game, openFrame } from "../game.ts";
import type { Hero, Item } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { FrameOf } from "../state/game.ts";
import { putOn } from "./equipment.ts";
import { addItem, countItem } from "./items.ts";

/** One of a depth's named finds that has yet to turn up. Once those are used up, any will do. */
function nextFind({ content, state }: World, depth: number, dice: Dice): ItemKind | undefined {
  const unfound = Object.values(content.items).filter(({ id, find }) => find && !state.campaign.finds?.includes(id));
  const native = unfound.filter(({ find }) => find?.depth === depth);
  return shuffled(dice, native.length > 0 ? native : unfound)[0];
}

/** Sees that a find turns up nowhere else. */
export function claim({ state: { campaign } }: World, kind: ItemKind | undefined): string | undefined {
  if (kind) campaign.finds = [...(campaign.finds ?? []), kind.id];
  return kind?.id;
}

export const drawFind = (world: World, area: Area): string | undefined =>
  claim(world, nextFind(world, world.state.level.depth, placeDice(world, `${area.path} find`)));

/** What the strong guards of the board's rich quest are known to hold. */
export function findOnTheBoard(world: World): ItemKind | undefined {
  const { setup, campaign } = world.state;
  return nextFind(world, campaign.depth, openStream(setup.seed, "board find", campaign.depth));
}

export function hideFind(world: World, area: Area): void {
  const kind = drawFind(world, area);
  if (kind) area.loot.push({ kind, count: 1 });
}

/** Puts two finds in a place, of which the party can have one. */
export function hangScales(world: World, area: Area): void {
  const [kind, rival] = [drawFind(world, area), drawFind(world, area)];
  if (kind) area.loot.push({ kind, count: 1, ...(rival && { rival }) });
}

const findEvent = ({ content }: World, item: string, variant?: string): Happening => ({
  type: "find",
  ...(variant && { variant }),
  item,
  name: entry(content.items, item).name,
  ruling: "finds",
});

/** Asks what is to be done with a find that has come to light. Returns what there is to tell of it. */
export function comeUpon(game: Game, { rival, ...item }: Item): Happening[] {
  openFrame(game, rival ? { kind: "scales", finds: [item.kind, rival] } : { kind: "find", item });
  return rival ? [findEvent(game, item.kind, "scales"), findEvent(game, rival, "rival")] : [findEvent(game, item.kind)];
}

export function liftFromScales(game: Game, { finds }: FrameOf<"scales">, kind: string): void {
  closeFrame(game);
  openFrame(game, { kind: "find", item: { kind, count: 1 } });
  for (const lost of without(finds, kind)) game.emit(findEvent(game, lost, "lost"));
}

/** A find that has been picked up is worn by whoever is chosen, or else only carried. */
export function entrust(game: Game, { item }: FrameOf<"find">, hero: Hero, worn: boolean): void {
  closeFrame(game);
  const stack = addItem(hero.items, item);
  if (worn) putOn(game, hero, stack);
  else game.emit({ type: "loot", variant: "taken", who: who(hero), items: [countItem(game, item)] });
}
