import { listed, noteOf, percent, plural } from "../../base/words.ts";
import {
  attacksInHand,
  comeToBlows,
  commandable,
  fightOn,
  fightRound,
  isHopeless,
  isStandOff,
} from "../../rules/combat/fighting-on.ts";
import { canYield, retreat, retreatFrom, standOff, yieldTo } from "../../rules/combat/retreat.ts";
import { prospectOfAttack } from "../../rules/combat/weapon-play.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import { heroesOf, styleOf, type World } from "../../rules/game.ts";
import type { Sop } from "../../rules/meeting/pursuit.ts";
import { chaseTo, lure, luringCheck, priceOfSop, wouldStopFor } from "../../rules/meeting/pursuit.ts";
import { wealthOf } from "../../rules/party/items.ts";
import type { Area } from "../../rules/state/dungeon.ts";
import type { Fight } from "../../rules/state/fight.ts";
import type { Offer } from "../choice.ts";

/** What the party knows may be waiting where it falls back to. */
function risksOfGoing(world: World, to: Area): string {
  return noteOf(
    to.kind === "room" && styleOf(world).revisits && "a revisit check",
    to.traps.some(({ state }) => state === "found") && "a trap behind",
  );
}

function* retreating(world: World, fight: Fight): Generator<Offer> {
  const way = retreatFrom(world, fight);
  if (!way) return;
  const { to, orderly, blows, holds, swallowed } = way;
  const price = noteOf(
    holds.length > 0 && `if ${listed(holds.map(({ hero }) => hero.name))} can break free`,
    blows.size > 0 && plural(blows.size, "blow"),
    swallowed.length > 0 && `${listed(swallowed.map((hero) => hero.name))} dies`,
  );
  const chanceWith = (sop?: Sop): number => (orderly ? 0 : chaseTo(world, fight, to, sop).chance);
  const sops = chanceWith() > 0 ? (["food", "coin"] as const).filter((sop) => wouldStopFor(world, fight, sop)) : [];
  for (const sop of [undefined, ...sops]) {
    const chance = chanceWith(sop);
    const dropped = sop && (sop === "food" ? "a ration" : `${priceOfSop(world, fight, sop)} gp`);
    yield {
      id: sop ? `retreat:${sop}` : "retreat",
      kind: "retreat",
      label: orderly ? "Retreat" : dropped ? `Flee, and drop ${dropped}` : "Flee",
      note: noteOf(price || "no parting blows", chance > 0 && `${chance} in 6 they follow`, risksOfGoing(world, to)),
      odds: 1 - chance / 6,
      stakes: { pass: price ? ["harm"] : [], fail: chance > 0 ? ["fight"] : [], maybe: [] },
      resolve: (game) => retreat(game, fight, way, sop),
    };
  }
}

function* luring(world: World, fight: Fight): Generator<Offer> {
  const check = commandable(world).length > 0 && luringCheck(world, fight);
  if (!check) return;
  const odds = checkOdds(world, check);
  yield {
    id: "lure",
    kind: "lure",
    label: "Lure",
    note: percent(odds),
    about: "Draws them back to the last place, where you strike first. Failure gives them the first blow.",
    odds,
    resolve: (game) => lure(game, fight, check) || comeToBlows(game, fight),
  };
}

function* yielding(world: World, fight: Fight): Generator<Offer> {
  const wealth = canYield(fight) ? wealthOf(world, heroesOf(world)) : 0;
  if (wealth > 0)
    yield {
      id: "yield",
      kind: "yield",
      label: "Yield",
      note: `lose ${wealth} gp`,
      resolve: (game) => yieldTo(game, fight),
    };
}

/** Quotes someone who can strike, and names those who cannot get at their foes. */
function leadingOdds(world: World, fight: Fight): string | undefined {
  const attacks = attacksInHand(world, fight);
  if (isHopeless(world, attacks)) return "your weapons cannot hurt it";
  const prospects = attacks
    .filter(({ futile }) => !futile)
    .map(({ hero, target }) => ({ hero, ...prospectOfAttack(world, fight, hero, target) }));
  const lead = prospects.find(({ hindered }) => !hindered);
  const blocked = prospects.filter(({ hindered }) => hindered === "blocked").map(({ hero }) => hero.name);
  return (
    noteOf(
      lead && `${lead.hero.name} hits ${percent(lead.odds)}`,
      blocked.length > 0 && `${listed(blocked)} blocked`,
    ) || undefined
  );
}

export function* fightOffers(world: World, fight: Fight): Generator<Offer> {
  const label = fight.queue.length > 0 ? "Finish round" : "Fight";
  yield {
    id: "fight",
    kind: "fight",
    label,
    note: leadingOdds(world, fight),
    resolve: (game) => fightRound(game, fight),
  };
  yield {
    id: "fight-on",
    kind: "fight-on",
    label: "Fight on",
    note: "until a decision",
    resolve: (game) => fightOn(game, fight),
  };
  if (isStandOff(world, fight) && fight.queue.length === 0)
    yield {
      id: "break-off",
      kind: "retreat",
      label: "Break off",
      note: "a stand-off: no blows, no pursuit",
      odds: 1,
      resolve: (game) => standOff(game, fight),
    };
  yield* retreating(world, fight);
  yield* luring(world, fight);
  yield* yielding(world, fight);
}
