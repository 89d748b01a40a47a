import { who } from "../events.ts";
import { currentArea, currentFight, type Game, heroesOf, rule } from "../game.ts";
import { passTime } from "../party/clock.ts";
import { countItem, kindOfItem } from "../party/items.ts";
import type { Area } from "../state/dungeon.ts";
import { isLeft, propertiesOf, thingsIn } from "../things/things.ts";

export const isAblaze = (area: Area): boolean => thingsIn(area).some((thing) => isLeft(thing, "burning"));

/** Outside a fight, each mount that is not war-trained breaks away, and takes time to catch. */
export function shyMounts(game: Game, from: "fire" | "stink"): void {
  let loose = 0;
  for (const hero of currentFight(game) ? [] : heroesOf(game)) {
    for (const item of hero.items) {
      const { kind, warTrained } = kindOfItem(game, item);
      if (kind !== "mount" || warTrained) continue;
      loose += 1;
      game.emit({
        type: "gear",
        variant: `shies-${from}`,
        who: who(hero),
        items: [countItem(game, item)],
        ruling: "mounts",
      });
    }
  }
  if (loose > 0) passTime(game, loose * rule(game, "time.catch-mount"));
}

/** A blaze frightens them every time, and a foul smell only in a place that is new. */
export function leadMountsIn(game: Game, isNew: boolean): void {
  const area = currentArea(game);
  if (isAblaze(area)) shyMounts(game, "fire");
  else if (isNew && thingsIn(area).some((thing) => propertiesOf(game, area, thing).includes("foul")))
    shyMounts(game, "stink");
}
