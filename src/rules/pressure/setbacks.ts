import type { EffectOf } from "../../content/schema/effects.ts";
import { pickFrom } from "../../dice/stream.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, DAY, type Game, heroesOf, leaderOf, queueEffects, rule, standing } from "../game.ts";
import { passTime } from "../party/clock.ts";
import { separate } from "../party/groups.ts";
import { addItem, countItem, isPrize, spend, takeItem } from "../party/items.ts";
import type { Hero } from "../state/creatures.ts";
import { addMarker } from "./stress.ts";

/** One roll on the encounter table, met in passing. */
export function queueEncounter(game: Game): void {
  queueEffects(game, [{ do: "roll", table: "@encounter" }], { passing: true });
}

/** A ration, some time and some encounters. */
export function delay(game: Game): void {
  const leader = leaderOf(game);
  const fed = spend(heroesOf(game), "ration", 1) > 0;
  game.emit({ type: "delay", variant: fed ? "fed" : "hungry", who: who(leader), ruling: "delay" });
  if (!fed) addMarker(game, leader, "exhaustion");
  passTime(game, rule(game, "delay.minutes"), true);
  for (let met = 0; met < rule(game, "delay.encounters"); met++) queueEncounter(game);
}

/** Its encounters are met in the next areas, one in each. */
export function backtrack(game: Game): void {
  activeGroup(game).owed += rule(game, "backtrack.encounters");
  game.emit({ type: "backtrack", who: who(leaderOf(game)), ruling: "backtrack" });
}

/** Someone who has nobody to be parted from is delayed instead. */
export function separateOrDelay(game: Game, heroes: Hero[], to?: EffectOf<"separate">["to"]): void {
  if (!separate(game, heroes, to)) delay(game);
}

/** Strain finds the cracks: heroes who already carry a marker that could break them are struck first. */
export function rollStress(game: Game, from: EffectOf<"stress">["from"]): void {
  const heroes = standing(game);
  if (heroes.length === 0) return;
  const marked = heroes.filter(({ markers }) => markers.fear + markers.anger + markers.disorientation > 0);
  const hero = pickFrom(game.dice, marked.length > 0 ? marked : heroes);
  game.emit({ type: "stress", variant: from, who: who(hero), ruling: "pressure" });
  queueEffects(game, [{ do: "roll", table: "@stress" }], {
    targets: [hero.id],
    ...(from !== "place" && { added: true }),
  });
}

/** What is lost is never the prize or anything worn, and a search here can turn it up again. */
export function mislayItem(game: Game, hero: Hero): void {
  const loose = hero.items.filter((item) => !item.equipped && !isPrize(game, item));
  if (loose.length === 0) {
    game.emit({ type: "loss", variant: "nothing", who: who(hero), items: [] });
    return;
  }
  const area = currentArea(game);
  const lost = takeItem(hero.items, pickFrom(game.dice, loose));
  addItem(area.mislaid, lost);
  area.searchedBy = [];
  game.emit({ type: "loss", variant: "item", who: who(hero), items: [countItem(game, lost)], ruling: "lost-items" });
}

export function loseSupplies(game: Game, what: "ration" | "rations" | "torches", hero: Hero): void {
  const heroes = heroesOf(game);
  const mouths = what === "rations" ? heroes.length : 1;
  const meals = what === "rations" ? Math.max(1, Math.round(DAY / rule(game, "meals.minutes"))) : 1;
  const [kind, wanted] = what === "torches" ? ["torch", rule(game, "light.bundle")] : ["ration", mouths * meals];
  const count = spend(heroes, kind, wanted);
  const items = count > 0 ? [countItem(game, { kind, count })] : [];
  game.emit({ type: "loss", variant: count > 0 ? what : "nothing", who: who(hero), items, ruling: "stress" });
  if (kind === "ration") for (const hungry of heroes.slice(count, mouths)) addMarker(game, hungry, "exhaustion");
}
