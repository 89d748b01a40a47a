import { remove } from "../../base/lists.ts";
import type { EffectOf } from "../../content/schema/effects.ts";
import { pickFrom } from "../../dice/stream.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, type Game } from "../game.ts";
import { countItem, isPrize } from "../party/items.ts";
import { addMarker } from "../pressure/stress.ts";
import type { Hero, Item } from "../state/creatures.ts";

/** What a death takes besides the hero, or what being spared it costs. The prize is never lost. */
export function leaveRemains(game: Game, hero: Hero, leaves: NonNullable<EffectOf<"slay">["leaves"]>): void {
  if (leaves === "statue") {
    const statue = { id: "swords-victim", name: `Statue of ${hero.name}`, glyph: "&", options: [] };
    if (hero.dead) currentArea(game).features.push({ ...statue, at: activeGroup(game).at });
    else addMarker(game, hero, "exhaustion");
    return;
  }
  const exposed = hero.items.filter((item) => !isPrize(game, item) && (hero.dead || !item.equipped));
  if (exposed.length === 0) return;
  const lost: Item[] = hero.dead || leaves === "nothing" ? exposed : [pickFrom(game.dice, exposed)];
  const items = lost.map((item) => countItem(game, item));
  for (const item of lost) remove(hero.items, item);
  game.emit({ type: "loss", variant: "for-good", who: who(hero), items, ruling: "remains" });
}
