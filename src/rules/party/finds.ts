import { shuffled } from "../../dice/stream.ts";
import { placeDice } from "../dungeon/build.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { closeFrame, type Game } from "../game.ts";
import type { Hero } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { FrameOf } from "../state/game.ts";
import { putOn } from "./equipment.ts";
import { addItem, countItem } from "./items.ts";

/** Puts one of this depth's named finds in a place. Once those are used up, any will do. */
export function hideFind(world: World, area: Area): void {
  const { campaign, level } = world.state;
  const unfound = Object.values(world.content.items).filter(({ id, find }) => find && !campaign.finds?.includes(id));
  const native = unfound.filter(({ find }) => find?.depth === level.depth);
  const [kind] = shuffled(placeDice(world, `${area.path} find`), native.length > 0 ? native : unfound);
  if (!kind) return;
  campaign.finds = [...(campaign.finds ?? []), kind.id];
  area.loot.push({ kind: kind.id, count: 1 });
}

/** A find that has been picked up is worn by whoever is chosen, or else only carried. */
export function entrust(game: Game, { item }: FrameOf<"find">, hero: Hero, worn: boolean): void {
  closeFrame(game);
  const stack = addItem(hero.items, item);
  if (worn) putOn(game, hero, stack);
  else game.emit({ type: "loot", variant: "taken", who: who(hero), items: [countItem(game, item)] });
}
