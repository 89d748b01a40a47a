import { survivors } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { currentArea, type Game, rule } from "../game.ts";
import { addItem, carried, countItem, kindOfItem, takeItem } from "../party/items.ts";
import type { Fight } from "../state/fight.ts";
import { hookAmong } from "../traits/registry.ts";
import { heroesIn } from "./field.ts";

/** Any mount but a war-trained one bolts from a fight, and a dragon makes even those check morale. */
export function spookMounts(game: Game, fight: Fight): void {
  for (const hero of heroesIn(game)) {
    for (const item of hero.items) {
      const { kind, warTrained } = kindOfItem(game, item);
      if (kind !== "mount" || (warTrained && !hookAmong(game, survivors(fight.band), "dreaded"))) continue;
      const needed = rule(game, "morale.holds") - rule(game, "morale.warhorse");
      const stands = warTrained && game.roll("2d6", `a mount's morale, ${needed} or more`, "morale", hero.id) >= needed;
      if (!stands) fight.bolted.push({ hero: hero.id, kind: item.kind });
      game.emit({
        type: "gear",
        variant: stands ? "stands" : "bolts",
        who: who(hero),
        items: [countItem(game, item)],
        ruling: "mounts",
      });
    }
  }
}

/** Winners catch their mounts again. A party that runs leaves them behind, to be picked up if it comes back. */
export function roundUpMounts(game: Game, fight: Fight, won: boolean): void {
  for (const { hero: id, kind } of fight.bolted) {
    const hero = game.state.heroes[id];
    const mount = hero && carried(hero, kind);
    if (!hero || !mount || hero.dead) continue;
    game.emit({
      type: "gear",
      variant: won ? "caught" : "strays",
      who: who(hero),
      items: [countItem(game, mount)],
      ruling: "mounts",
    });
    if (!won) addItem(currentArea(game).loot, takeItem(hero.items, mount));
  }
}
