import { remove, required } from "../../base/lists.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { isFreeToAct } from "../creature/conditions.ts";
import { canThink, countMonsters, survivors } from "../creature/monsters.ts";
import { half, moveOf } from "../creature/stats.ts";
import { exitsOf } from "../dungeon/routes.ts";
import type { EventOf } from "../events.ts";
import { crossInto, refuge, walkTo } from "../exploring/walking.ts";
import type { World } from "../game.ts";
import { currentArea, type Game, heroesOf, isConscious, rule, standing } from "../game.ts";
import { stockOf } from "../party/items.ts";
import type { Band, Monster } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { Fight } from "../state/fight.ts";
import { catchInTrap } from "../things/catching.ts";
import { VERY_HARD } from "../things/deed.ts";
import { hookAmong, kindOf } from "../traits/registry.ts";
import { breakOff } from "./encounters.ts";

/** What can be let fall to stop a chase: food for beasts, and coin for anything that can count. */
export type Sop = "food" | "coin";

export interface Chase {
  /** In 6. */
  chance: number;
  /** What would save the party, if it gets away. */
  relief: Extract<EventOf<"pursuit">["variant"], "outrun" | "door" | Sop>;
}

const chasersOf = (world: World, { band }: Fight): Monster[] =>
  band.role === "guards" ? [] : survivors(band).filter((monster) => isFreeToAct(world, monster));

export const priceOfSop = (world: World, fight: Fight, sop: Sop): number =>
  sop === "food" ? 1 : rule(world, "pursuit.coin") * chasersOf(world, fight).length;

/** Whether the party has this to drop, and the chasers would stop for it. */
export function wouldStopFor(world: World, fight: Fight, sop: Sop): boolean {
  const kinds = chasersOf(world, fight).map((monster) => kindOf(world, monster));
  const tempted = sop === "food" ? kinds.some(({ mind }) => mind === "animal") : kinds.some(canThink);
  return tempted && stockOf(heroesOf(world), sop === "food" ? "ration" : "gold") >= priceOfSop(world, fight, sop);
}

/** The party goes at the pace of its slowest, and a door can be slammed behind it. */
export function chaseTo(world: World, fight: Fight, to: Area, sop?: Sop): Chase {
  const chasers = chasersOf(world, fight);
  const slowest = Math.min(...standing(world).map((hero) => moveOf(world, hero)));
  const pace = heroesOf(world).every(isConscious) ? slowest : Math.min(slowest, half(rule(world, "hero.move")));
  const lead = Math.max(0, ...chasers.map((monster) => moveOf(world, monster))) - pace;
  const tracked = hookAmong(world, chasers, "tracks");
  const base = tracked || lead > 0 ? rule(world, "pursuit.faster") : lead === 0 ? rule(world, "pursuit.even") : 0;
  const way = exitsOf(world.state.level, currentArea(world)).find((exit) => exit.from === to.id || exit.to === to.id);
  const barred = way?.kind === "door" && base > 0 && !hookAmong(world, chasers, "passesDoors");
  const handed = chasers.some((monster) => canThink(kindOf(world, monster)));
  const delay = (barred ? rule(world, "pursuit.door") * (handed ? 1 : 2) : 0) + (sop ? rule(world, "pursuit.sop") : 0);
  return { chance: Math.max(0, base - delay), relief: sop ?? (barred ? "door" : "outrun") };
}

/** The band leaves `from` for wherever the party now is, and is met there. */
function followParty(game: Game, band: Band, from: Area): void {
  remove(from.bands, band);
  currentArea(game).bands.push(
    Object.assign(band, {
      mood: "hostile",
      comesFrom: from.id,
      refused: ["talk", "bribe", "sneak", "threaten"],
    } satisfies Partial<Band>),
  );
}

/** Once the party is in the next area, sees whether the band is on its heels. */
export function giveChase(game: Game, band: Band, from: Area, { chance, relief }: Chase): void {
  const foes = countMonsters(game, survivors(band));
  if (foes.length === 0 || band.role === "guards") return;
  const caught = chance > 0 && game.chance([chance, 6], "they keep up");
  game.emit({ type: "pursuit", variant: caught ? "caught" : relief, foes, ruling: "fleeing" });
  if (caught) followParty(game, band, from);
}

/** Monsters at home can be drawn back to the last place, before any blow is struck. Guards keep their post. */
export function luringCheck(world: World, { band, round, rematch }: Fight): Check | undefined {
  const monsters = survivors(band);
  const rooted = monsters.some((monster) => moveOf(world, monster) <= 1);
  if (round > 0 || rematch || rooted || band.role !== "lair" || band.surprised || !refuge(world)) return undefined;
  const shrewd = monsters.some((monster) => kindOf(world, monster).mind === "high");
  return bestCheck(world, "cha", rule(world, "check.lure") + (shrewd ? VERY_HARD : 0));
}

/** Returns whether they follow. If they do, the party is waiting for them, and so is any trap that it has left set. */
export function lure(game: Game, fight: Fight, check: Check): boolean {
  const { band } = fight;
  const [from, to] = [currentArea(game), required(refuge(game), "somewhere to lure them")];
  const passed = makeCheck(game, check);
  const foes = countMonsters(game, survivors(band));
  game.emit({ type: "pursuit", variant: passed ? "lured" : "unmoved", foes, ruling: "luring" });
  if (!passed) return false;
  breakOff(game, fight, false);
  crossInto(game, to, true);
  walkTo(game, to.heart);
  catchInTrap(game, band);
  band.lured = true;
  if (band.monsters.length > 0) followParty(game, band, from);
  return true;
}
