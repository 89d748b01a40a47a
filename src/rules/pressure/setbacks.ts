import type { EffectOf } from "../../content/schema/effects.ts";
import { pickFrom } from "../../dice/stream.ts";
import { who } from "../events.ts";
import {
  activeGroup,
  currentArea,
  DAY,
  type Game,
  heroesOf,
  isConscious,
  leaderOf,
  openFrame,
  queueEffects,
  rule,
  standing,
  underPressure,
} from "../game.ts";
import { makeNoise, passTime } from "../party/clock.ts";
import { separate } from "../party/groups.ts";
import { addItem, countItem, isPrize, spend, takeItem } from "../party/items.ts";
import type { Hero } from "../state/creatures.ts";
import type { FrameOf, Precaution, Scope } from "../state/game.ts";
import { holdsOff } from "../things/barriers.ts";
import { strainInTheDark } from "./strain.ts";
import { addMarker, crackIn } from "./stress.ts";

/** One roll on the encounter table, met in passing. */
export function queueEncounter(game: Game, precaution?: Precaution): void {
  queueEffects(game, [{ do: "roll", table: "@encounter" }], { passing: true, ...(precaution && { precaution }) });
}

/** Time and encounters, met where the group stands and as it has prepared for them. */
function standFast(game: Game, minutes: number, encounters: number, precaution?: Precaution): void {
  if (precaution) game.emit({ type: "precaution", variant: precaution, who: who(leaderOf(game)), ruling: "delay" });
  if (precaution === "dark") strainInTheDark(game);
  passTime(game, minutes + (precaution === "watch" ? rule(game, "delay.watch") : 0), true);
  for (let met = 0; met < encounters; met++) queueEncounter(game, precaution);
}

/** A ration, some time and some encounters. */
export function delay(game: Game, precaution?: Precaution): void {
  const leader = leaderOf(game);
  const fed = spend(heroesOf(game), "ration", 1) > 0;
  game.emit({ type: "delay", variant: fed ? "fed" : "hungry", who: who(leader), ruling: "delay" });
  if (!fed) addMarker(game, leader, "exhaustion");
  standFast(game, rule(game, "delay.minutes"), rule(game, "delay.encounters"), precaution);
}

export function backtrack(game: Game, precaution?: Precaution): void {
  game.emit({ type: "backtrack", who: who(leaderOf(game)), ruling: "backtrack" });
  standFast(game, rule(game, "time.task"), rule(game, "backtrack.encounters"), precaution);
}

/** The loud way past an obstacle, which is a house rule. */
export function batter(game: Game): void {
  game.emit({ type: "precaution", variant: "battered", who: who(leaderOf(game)), ruling: "loud-way" });
  passTime(game, rule(game, "time.careful"), true);
  makeNoise(game, "battering");
}

/** Under the house rules the player says how a row's setback is to be met. */
export function meetSetback(game: Game, what: FrameOf<"setback">["what"]): void {
  if (underPressure(game)) openFrame(game, { kind: "setback", what, exit: null });
  else (what === "delay" ? delay : backtrack)(game);
}

/** Whether monsters that come during a setback pass by or are kept out. Otherwise a watch is ready for them. */
export function wardsOff(game: Game, { passing, precaution }: Scope): boolean {
  if (precaution === "dark" && game.chance([rule(game, "delay.dark"), 6], "they pass by")) {
    game.emit({ type: "precaution", variant: "passed-by", who: who(leaderOf(game)), ruling: "delay" });
    return true;
  }
  if (precaution === "watch") activeGroup(game).ready = true;
  return passing && holdsOff(game);
}

/** Someone who has nobody to be parted from is delayed instead. */
export function separateOrDelay(game: Game, heroes: Hero[], to?: EffectOf<"separate">["to"]): void {
  if (!separate(game, heroes, to)) delay(game);
}

/** It falls on whoever has been `strained`, or else first on those who already carry a marker that could break them. */
export function rollStress(game: Game, from: EffectOf<"stress">["from"], strained?: readonly Hero[]): void {
  const heroes = (strained ?? standing(game)).filter(isConscious);
  if (heroes.length === 0) return;
  const marked = heroes.filter((hero) => crackIn(hero));
  const hero = pickFrom(game.dice, marked.length > 0 ? marked : heroes);
  game.emit({ type: "stress", variant: from, who: who(hero), ruling: "pressure" });
  queueEffects(game, [{ do: "roll", table: "@stress" }], {
    targets: [hero.id],
    stressed: true,
    ...(from !== "place" && { added: true }),
  });
  const crack = strained && crackIn(hero);
  if (crack) addMarker(game, hero, crack);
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

export function loseSupplies(game: Game, what: "ration" | "rations" | "torches", hero: Hero, stressed: boolean): void {
  const heroes = heroesOf(game);
  const mouths = what === "rations" ? heroes.length : 1;
  const meals = what === "rations" ? Math.max(1, Math.round(DAY / rule(game, "meals.minutes"))) : 1;
  const [kind, wanted] = what === "torches" ? ["torch", rule(game, "light.bundle")] : ["ration", mouths * meals];
  const count = spend(heroes, kind, wanted);
  const items = count > 0 ? [countItem(game, { kind, count })] : [];
  const blameless = !stressed && count > 0 && what !== "ration";
  game.emit({
    type: "loss",
    variant: count > 0 ? what : "nothing",
    who: who(hero),
    items,
    ...(blameless && { blameless }),
    ruling: "stress",
  });
  if (kind === "ration") for (const hungry of heroes.slice(count, mouths)) addMarker(game, hungry, "exhaustion");
}
