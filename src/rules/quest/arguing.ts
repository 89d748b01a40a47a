import { required } from "../../base/lists.ts";
import { comeToBlows } from "../combat/fighting-on.ts";
import type { Check } from "../creature/checks.ts";
import { makeCheck } from "../creature/checks.ts";
import { countMonsters, survivors } from "../creature/monsters.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, leaderOf, rule } from "../game.ts";
import { breakOff, payFor } from "../meeting/encounters.ts";
import { spend } from "../party/items.ts";
import type { Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { achieve } from "./progress.ts";
import { isSeeking } from "./quest.ts";

export const pointsToWin = (world: World): number => rule(world, "parley.points") - world.state.quest.points;

/** How many more arguments can fail before the fight starts. */
export function patienceLeft(world: World): number {
  const { argued, points } = world.state.quest;
  return rule(world, "parley.patience") - (argued.length - points);
}

/** In a quest to parley, a case can be put to the chief. */
export const canArgue = (world: World, { band }: Fight): boolean =>
  band.yields === true && isSeeking(world) && patienceLeft(world) > 0;

function score(game: Game, fight: Fight, id: string, hero: Hero, variant: EventOf<"parley">["variant"]): void {
  const { quest } = game.state;
  const monsters = survivors(fight.band);
  quest.argued.push(id);
  if (variant.endsWith("passed")) quest.points += 1;
  const chief = monsters.find(({ title }) => title) ?? required(monsters[0], "a chief");
  const foes = countMonsters(game, monsters);
  game.emit({ type: "parley", variant, who: who(hero), target: who(chief), foes, ruling: "arguing" });
  if (pointsToWin(game) <= 0) {
    payFor(game, monsters);
    fight.band.mood = "calm";
    breakOff(game, fight, true);
    achieve(game);
  } else if (patienceLeft(game) <= 0) comeToBlows(game, fight);
}

export const argue = (game: Game, fight: Fight, check: Check): void =>
  score(game, fight, check.ability, check.hero, makeCheck(game, check) ? "argue-passed" : "argue-failed");

export const priceOfAGift = (world: World): number => rule(world, "price.gift") * world.state.quest.depth;

export function makeGift(game: Game, fight: Fight): void {
  spend(heroesOf(game), "gold", priceOfAGift(game));
  score(game, fight, "gift", leaderOf(game), "gift-passed");
}
