import { counted, noteOf, percent } from "../../base/words.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import type { World } from "../../rules/game.ts";
import { currentArea, rule } from "../../rules/game.ts";
import {
  canHelp,
  giftFor,
  help,
  incite,
  incitingCheck,
  pilfer,
  pilferingCheck,
} from "../../rules/inhabitants/dealings.ts";
import { factionOf, factionOfKind, rivalsOf } from "../../rules/inhabitants/factions.ts";
import { hideFromPatrol, lyingLowCheck, patrolIn, waylayPatrol } from "../../rules/inhabitants/patrols.ts";
import { countItem } from "../../rules/party/items.ts";
import type { Band } from "../../rules/state/creatures.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import type { Faction } from "../../rules/state/inhabitants.ts";
import type { Offer } from "../choice.ts";
import { surely } from "../choice.ts";
import { alarmNote } from "./setbacks.ts";

/** What can be done about a patrol that has been heard, besides hurrying on. */
export function* patrolOffers(world: World): Generator<Offer> {
  const minutes = patrolIn(world);
  if (minutes === null) return;
  const check = lyingLowCheck(world);
  const odds = checkOdds(world, check);
  const base = { kind: "patrol", menu: ["Pause"], minutes } satisfies Partial<Offer>;
  const note = `${percent(odds)}: alarm -${rule(world, "alarm.escape")}, or caught unready`;
  yield {
    ...base,
    id: "lie-low",
    label: "Hide from the patrol",
    note,
    odds,
    resolve: (game) => hideFromPatrol(game, check),
  };
  yield {
    ...base,
    id: "waylay",
    label: "Ambush the patrol",
    note: "first strike, and more bodies",
    resolve: waylayPatrol,
  };
}

export function wantOf(world: World, faction: Faction): string {
  const gift = giftFor(world, faction);
  return gift ? counted(countItem(world, gift)) : `the blood of ${rivalsOf(world, faction)}`;
}

/** What can be put to a faction, through any of its members who will listen. */
export function* factionOffers(world: World, { monster, stance }: FrameOf<"talk">): Generator<Offer> {
  const faction = factionOfKind(world, monster);
  if (!faction || faction.mood === "leaderless") return;
  if (canHelp(world, faction)) {
    const label =
      faction.want === "blood" ? "Tell of the rivals you have killed" : `Give them ${wantOf(world, faction)}`;
    const stakes = surely("ally", ...(faction.want === "blood" ? [] : (["supplies"] as const)));
    yield {
      id: "help",
      kind: "option",
      label,
      note: "friends: they show the way, and send no patrols",
      stakes,
      resolve: (game) => help(game, faction),
    };
  }
  if (stance === "beaten" || world.state.level.feud || faction.tried.includes("incite")) return;
  const check = incitingCheck(world, faction);
  const odds = checkOdds(world, check);
  yield {
    id: "incite",
    kind: "attempt",
    label: `Set them on ${rivalsOf(world, faction)}`,
    odds,
    note: `${check.hero.name} ${percent(odds)}, or ${alarmNote(world, rule(world, "alarm.escape"))}`,
    stakes: { pass: ["ally"], fail: ["fight"], maybe: [] },
    resolve: (game) => incite(game, faction, check),
  };
}

/** A household that is at peace with the party can be robbed, once. */
export function* pilferingOffers(world: World, band: Band): Generator<Offer> {
  const faction = band.den && band.mood === "calm" ? factionOf(world, band) : undefined;
  if (!faction || faction.tried.includes("pilfer") || currentArea(world).loot.length === 0) return;
  const check = pilferingCheck(world);
  const odds = checkOdds(world, check);
  yield {
    id: "pilfer",
    kind: "ambush",
    label: "Rob them by stealth",
    odds,
    note: noteOf(`${check.hero.name} ${percent(odds)}`, alarmNote(world, rule(world, "alarm.battering"))),
    resolve: (game) => pilfer(game, faction, band, check),
  };
}
