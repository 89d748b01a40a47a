import { without } from "../../base/lists.ts";
import { stepIn } from "../combat/field.ts";
import { survivors } from "../creature/monsters.ts";
import { routesFrom } from "../dungeon/routes.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, type Game, heroesOf, isConscious, rule, underPressure } from "../game.ts";
import { queueEncounter } from "../pressure/setbacks.ts";
import { addStrain, frighten } from "../pressure/strain.ts";
import type { Fight } from "../state/fight.ts";
import type { Group } from "../state/game.ts";
import { wanderingCheck } from "./clock.ts";
import { isSplit, merge } from "./groups.ts";

/** Every area a split group enters, or wait it makes, is its turn. For the lost it is one encounter nearer the rest. */
export function takeTurnApart(game: Game, checked = false): void {
  const group = activeGroup(game);
  group.turnTaken = isSplit(game);
  if (group.apart !== null || (group.errand === "scout" && group.cameFrom !== null)) {
    addStrain(game, "alone");
    frighten(game, "alone");
  }
  if (group.apart === null) return;
  group.apart -= 1;
  if (checked) return;
  if (underPressure(game)) queueEncounter(game);
  else wanderingCheck(game, "cut off");
}

export const othersOf = (world: World): Group[] => without(world.state.groups, activeGroup(world));

/** The next group to be played. Those that have been left at a post are passed over. */
export function nextToPlay({ state: { groups, active } }: World): number {
  const order = groups.map((_, step) => (active + 1 + step) % groups.length);
  return order.find((index) => !["wait", "hold"].includes(groups[index]?.errand ?? "")) ?? active;
}

/** The din of a fight brings any group within earshot, at a place a round. */
export function comeRunning(game: Game, fight: Fight): void {
  if (!isSplit(game) || fight.queue.length > 0 || survivors(fight.band).length === 0) return;
  const routes = routesFrom(game.state.level, currentArea(game));
  for (const other of othersOf(game)) {
    const { length = Infinity, held } = routes.get(other.area) ?? {};
    if (held || other.frames.length > 0 || length > Math.min(fight.round, rule(game, "separation.earshot"))) continue;
    const heroes = heroesOf(game, other);
    game.emit({ type: "apart", variant: "charges", heroes: heroes.map(who), ruling: "separation" });
    merge(game, activeGroup(game), other);
    for (const hero of heroes) {
      if (isConscious(hero)) stepIn(game, fight, hero, fight.entries.party);
      else hero.at = fight.entries.party;
    }
  }
}
