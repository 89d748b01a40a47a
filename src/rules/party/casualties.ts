import { without } from "../../base/lists.ts";
import { withArticle } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { bind, killHero } from "../creature/harm.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, type Game, heroesOf, standing } from "../game.ts";
import { takeCaptive } from "../meeting/captivity.ts";
import type { Hero } from "../state/creatures.ts";
import { addThing } from "../things/things.ts";
import { mournParty } from "../town/homecoming.ts";
import { traitsOfKind } from "../traits/registry.ts";
import { disband } from "./groups.ts";
import { addItem } from "./items.ts";

/** A dead hero's pack stays where they fell. */
function layToRest(game: Game, hero: Hero): void {
  const area = currentArea(game);
  const group = activeGroup(game);
  group.heroes = without(group.heroes, hero.id);
  for (const item of hero.items.splice(0)) addItem(area.loot, item);
  addThing(area, "house/slain", area.heart, { name: `${hero.name}'s body` });
  hero.diedOn = game.state.level.depth;
  area.memory = { kind: "death", of: hero.name };
  const killer = hero.hurtBy?.monster;
  if (killer)
    for (const trait of traitsOfKind(entry(game.content.monsters, killer))) trait.onVictimLeft?.(game, area, killer);
}

/** Outside a fight, the fallen are bound at once and the dead laid down. Returns whether the whole group was lost or taken. */
export function tendCasualties(game: Game): boolean {
  const group = activeGroup(game);
  const getAway = standing(game).length === 0 ? takeCaptive(game) : undefined;
  const lost = standing(game).length === 0;
  if (lost) game.emit({ type: "group-lost", heroes: heroesOf(game).map(who), ruling: "falling" });
  for (const hero of heroesOf(game)) {
    if (lost && !hero.dead) killHero(game, hero);
    if (hero.dead) layToRest(game, hero);
    else if (hero.bleeding) bind(hero);
  }
  getAway?.();
  if (!lost) return getAway !== undefined;
  const others = game.state.groups.find((other) => other !== group);
  if (!others) {
    mournParty(game);
    return true;
  }
  disband(game, group, others);
  game.emit({ type: "switch", heroes: heroesOf(game).map(who) });
  return true;
}

export function fateOf({ hurtBy }: Hero): string {
  if (!hurtBy) return "the dungeon";
  return hurtBy.monster ? withArticle(hurtBy.cause) : hurtBy.cause;
}
