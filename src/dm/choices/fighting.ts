import { listed, noteOf, percent, plural } from "../../base/words.ts";
import { hitOdds } from "../../rules/combat/attack-roll.ts";
import { attacksInHand, fightOn, fightRound, isHopeless } from "../../rules/combat/fighting-on.ts";
import { wouldShoot } from "../../rules/combat/hero-turn.ts";
import { canYield, retreat, retreatFrom, yieldTo } from "../../rules/combat/retreat.ts";
import { heroesOf, type World } from "../../rules/game.ts";
import { wealthOf } from "../../rules/party/items.ts";
import type { Fight } from "../../rules/state/fight.ts";
import type { Offer } from "../choice.ts";

function* retreating(world: World, fight: Fight): Generator<Offer> {
  const way = retreatFrom(world, fight);
  if (!way) return;
  const { orderly, blows, holds, swallowed } = way;
  const price = noteOf(
    holds.length > 0 && `if ${listed(holds.map(({ hero }) => hero.name))} can break free`,
    blows.size > 0 && plural(blows.size, "blow"),
    swallowed.length > 0 && `${listed(swallowed.map((hero) => hero.name))} dies`,
  );
  yield {
    id: "retreat",
    kind: "retreat",
    label: orderly ? "Retreat" : "Flee",
    note: price || "free",
    stakes: { pass: price ? ["harm"] : [], fail: [], maybe: [] },
    resolve: (game) => retreat(game, fight, way),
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

function leadingOdds(world: World, fight: Fight): string | undefined {
  const attacks = attacksInHand(world, fight);
  if (isHopeless(world, attacks)) return "your weapons cannot hurt it";
  const lead = attacks.find(({ futile }) => !futile);
  if (!lead) return undefined;
  const { hero, target } = lead;
  return `${hero.name} hits ${percent(hitOdds(world, hero, target, wouldShoot(world, fight, hero, target)))}`;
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
  yield* retreating(world, fight);
  yield* yielding(world, fight);
}
