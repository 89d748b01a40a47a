import { noteOf, percent, signed } from "../../../base/words.ts";
import { backstabMultiple } from "../../../rules/combat/attack.ts";
import { hitOdds } from "../../../rules/combat/attack-roll.ts";
import { edgesOf } from "../../../rules/combat/edges.ts";
import { asIfAt } from "../../../rules/combat/field.ts";
import { isFutile } from "../../../rules/combat/standing-orders.ts";
import { footingAt } from "../../../rules/combat/terrain.ts";
import { prospectOfAttack } from "../../../rules/combat/weapon-play.ts";
import { conditionWith } from "../../../rules/creature/conditions.ts";
import { half, moveOf } from "../../../rules/creature/stats.ts";
import type { Square } from "../../../rules/geometry.ts";
import { hasFlame } from "../../../rules/light.ts";
import type { Monster } from "../../../rules/state/creatures.ts";
import { hookOf, traitsOf } from "../../../rules/traits/registry.ts";
import type { Offer } from "../../choice.ts";
import type { Ordering } from "./ordering.ts";

const HINDRANCES = { drawing: "must change weapons first", blocked: "cannot get at it this round" };

function attackOffer(ordering: Ordering, foe: Monster, step?: Square): Offer {
  const { world, fight, hero, moves } = ordering;
  const { shooting, hindered, from, odds, damage } = prospectOfAttack(world, fight, hero, foe, moves, step);
  const [openly, unawares] = shooting ? ["Shoot", "Snipe at"] : ["Attack", "Backstab"];
  const futile = isFutile(world, fight, hero, foe);
  const edges = asIfAt(hero, from, () => edgesOf(world, fight, hero, foe, shooting));
  const parting = ordering.partingAt(from);
  const { height, cover } = footingAt(world, fight, step ?? null);
  const ground = step === undefined ? "" : ` from ${height ? "up on" : "behind"} the ${height ?? cover}`;
  const terms = noteOf(
    percent(odds),
    ...edges.map(([name, amount]) => `${name} ${signed(amount)}`),
    ordering.risksOf(from, parting),
  );
  return ordering.offer(
    "Attack",
    { kind: "attack", target: foe.id },
    {
      label: `${backstabMultiple(world, hero, foe) > 1 ? unawares : openly} ${ordering.name(foe)}${ground}`,
      note: futile ? "this weapon cannot hurt it" : hindered ? HINDRANCES[hindered] : terms,
      odds,
      step,
      move: { damage: futile || hindered ? 0 : damage, parting, ground: step !== undefined },
    },
  );
}

/** The nearest square that would give an edge against this foe: high ground, or for a shot, cover. */
function vantageOn(ordering: Ordering, foe: Monster, vantages: readonly Square[]): Square | undefined {
  const { world, fight, hero, moves } = ordering;
  return vantages.find((at) => {
    const { shooting, hindered } = prospectOfAttack(world, fight, hero, foe, moves, at);
    return !hindered && (shooting || footingAt(world, fight, at).height);
  });
}

function* torchOffers(ordering: Ordering, foe: Monster): Generator<Offer> {
  const { world, fight, hero } = ordering;
  const flammable =
    conditionWith(world, foe, "awaitsFire") || isFutile(world, fight, hero, foe) || hookOf(world, foe, "torch");
  if (!flammable || !hasFlame(world)) return;
  const gist = traitsOf(world, foe).some(({ torch }) => torch === "best") && ({ role: "harm", amount: 1 } as const);
  yield ordering.offer(
    "Attack",
    { kind: "torch", target: foe.id },
    {
      label: `Swing the torch at ${ordering.name(foe)}`,
      note: `${percent(hitOdds(world, hero, foe))}, 1d4 fire`,
      ...(gist && { gist }),
    },
  );
}

export function* attackOffers(ordering: Ordering): Generator<Offer> {
  const { world, fight, hero, moves, foes } = ordering;
  const vantages = moves.within(half(moveOf(world, hero))).filter((at) => {
    const { height, cover, blaze } = footingAt(world, fight, at);
    return at !== hero.at && !blaze && (height ?? cover);
  });
  for (const foe of foes) yield attackOffer(ordering, foe);
  for (const foe of foes) {
    const vantage = vantageOn(ordering, foe, vantages);
    if (vantage !== undefined) yield attackOffer(ordering, foe, vantage);
    yield* torchOffers(ordering, foe);
  }
}
