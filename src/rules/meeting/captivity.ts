import { bind } from "../creature/harm.ts";
import { survivors } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { crossInto, refuge } from "../exploring/walking.ts";
import { currentArea, type Game, heroesOf, rule } from "../game.ts";
import { addItem, kindOfItem, takeItem } from "../party/items.ts";
import { hookOf } from "../traits/registry.ts";

/** A group with nobody standing may be taken alive. Returns how it gets away, to be run once its dead are laid down. */
export function takeCaptive(game: Game): (() => void) | undefined {
  const area = currentArea(game);
  const captives = heroesOf(game).filter(({ dead }) => !dead);
  const captor = area.bands
    .flatMap((band) => (band.mood === "hostile" ? survivors(band) : []))
    .find((monster) => hookOf(game, monster, "captor"));
  const way = captor && captives.length > 0 ? refuge(game) : undefined;
  if (!captor || !way || !game.chance([rule(game, "monsters.captives"), 6], "taken alive")) return undefined;
  for (const hero of captives) {
    bind(hero);
    hero.hp = 1;
    const wealth = hero.items.filter((item) => item.worth !== undefined || kindOfItem(game, item).kind === "gold");
    for (const item of wealth) addItem(area.loot, takeItem(hero.items, item));
  }
  game.emit({ type: "ability", variant: "captures", who: who(captor), ruling: "captivity" });
  return () => {
    // No torch burns meanwhile.
    game.state.clock += rule(game, "time.captive");
    crossInto(game, way, true);
  };
}
