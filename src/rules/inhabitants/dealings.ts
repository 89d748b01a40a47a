import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { hasSkill } from "../creature/stats.ts";
import type { World } from "../game.ts";
import { currentArea, faceArea, type Game, heroesOf, rule } from "../game.ts";
import { spend, stockOf } from "../party/items.ts";
import { gatherLoot } from "../party/loot.ts";
import type { Band, Item } from "../state/creatures.ts";
import type { Faction } from "../state/inhabitants.ts";
import { readMap } from "../trail/leads.ts";
import { lowerAlarm, raiseAlarm } from "./alarm.ts";
import { tellOf } from "./factions.ts";

const WANTED = { food: "ration", light: "torch", gold: "gold" } as const;

/** What would have to be handed over. Blood is paid in other ways. */
export function giftFor(world: World, { want }: Faction): Item | undefined {
  if (want === "blood") return undefined;
  const count =
    want === "gold" ? rule(world, "faction.gold") * world.state.level.depth : rule(world, "faction.supplies");
  return { kind: WANTED[want], count };
}

export function canHelp(world: World, faction: Faction): boolean {
  if (faction.mood === "friend" || faction.mood === "leaderless") return false;
  const gift = giftFor(world, faction);
  return gift ? stockOf(heroesOf(world), gift.kind) >= gift.count : faction.avenged === true;
}

export function help(game: Game, faction: Faction): void {
  const gift = giftFor(game, faction);
  if (gift) spend(heroesOf(game), gift.kind, gift.count);
  faction.mood = "friend";
  tellOf(game, faction, "helped");
  lowerAlarm(game, rule(game, "alarm.wary"));
  readMap(game, "talk");
}

/** Friends take less persuading. */
export const incitingCheck = (world: World, faction: Faction): Check =>
  bestCheck(world, "cha", faction.mood === "friend" ? -rule(world, "check.incite") : rule(world, "check.incite"));

export function incite(game: Game, faction: Faction, check: Check): void {
  const passed = makeCheck(game, check);
  faction.tried.push("incite");
  if (passed) game.state.level.feud = true;
  tellOf(game, faction, passed ? "incited" : "unmoved", check.hero);
  if (!passed) raiseAlarm(game, "escape");
}

export const pilferingCheck = (world: World): Check =>
  bestCheck(world, "dex", (hero) => (hasSkill(world, hero, "stealth") ? 0 : rule(world, "check.pilfer")));

/** The loss is noticed sooner or later, so even a theft that comes off makes a foe. */
export function pilfer(game: Game, faction: Faction, household: Band, check: Check): void {
  const passed = makeCheck(game, check);
  const area = currentArea(game);
  faction.tried.push("pilfer");
  faction.mood = "foe";
  tellOf(game, faction, passed ? "robbed" : "caught", check.hero);
  raiseAlarm(game, "theft");
  if (passed) {
    area.robbed = faction.kind;
    gatherLoot(game, area);
    return;
  }
  household.mood = "hostile";
  faceArea(game, area);
}
