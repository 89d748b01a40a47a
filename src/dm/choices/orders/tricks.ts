import { best } from "../../../base/lists.ts";
import { listed, noteOf, percent } from "../../../base/words.ts";
import { mean } from "../../../dice/odds.ts";
import { blowOdds, hitOdds } from "../../../rules/combat/attack-roll.ts";
import { inReach } from "../../../rules/combat/field.ts";
import { diceOfHazard, landingOf } from "../../../rules/combat/hazards.ts";
import { postFor } from "../../../rules/combat/moving.ts";
import {
  canSetAlight,
  canThrow,
  canTopple,
  crushingDice,
  fallsOn,
  flareDice,
  hasClearThrow,
  missileFrom,
  propsIn,
  topplingCheck,
  WEBS,
} from "../../../rules/combat/props.ts";
import { canBeTripped, isSolid, shovingOdds, shovingPost, trippingCheck } from "../../../rules/combat/tricks.ts";
import { checkOdds } from "../../../rules/creature/checks.ts";
import { isTooPlain } from "../../../rules/creature/harm.ts";
import { isImmune } from "../../../rules/creature/stats.ts";
import { rule, standing } from "../../../rules/game.ts";
import { hasFlame } from "../../../rules/light.ts";
import type { Creature, Monster } from "../../../rules/state/creatures.ts";
import type { Subject } from "../../../rules/things/subject.ts";
import { PEBBLE, the } from "../../../rules/things/subject.ts";
import type { Offer } from "../../choice.ts";
import { landingName } from "../../view/plan.ts";
import type { Ordering } from "./ordering.ts";

const WRESTLING = "then Strength against Strength";

/** Says so, if a foe has something wound up that this would spoil. */
const spoils = ({ forecast }: Ordering, foe: Monster): string | false =>
  forecast.threats.some(({ monster, intent }) => monster === foe && intent.windUp) && "breaks its wind-up";

function* shoveOffers(ordering: Ordering, foe: Monster): Generator<Offer> {
  const { world, fight, hero, moves } = ordering;
  const post = isSolid(world, foe) ? shovingPost(world, fight, hero, foe, moves) : undefined;
  if (post === undefined) return;
  const landing = landingOf(world, fight, post, foe);
  const { hazard, slams } = landing;
  const bruises = slams && !isTooPlain(world, foe, { tags: ["blunt"], plus: 0 }) && !isImmune(world, foe, ["blunt"]);
  const dice = hazard ? diceOfHazard(world, hazard) : bruises && rule(world, "ground.wall");
  const odds = shovingOdds(world, fight, hero, foe);
  const parting = ordering.partingAt(post);
  const leaves = hazard || slams ? "reeling" : undefined;
  yield ordering.offer(
    "Shove",
    { kind: "shove", target: foe.id },
    {
      label: `Shove ${ordering.name(foe)} ${leaves ? `into the ${landingName(landing)}` : "back"}`,
      note: noteOf(
        percent(odds),
        dice && `${dice} damage`,
        leaves ? "it loses an action" : spoils(ordering, foe),
        ordering.risksOf(post, parting),
      ),
      odds,
      area: [landing.to],
      move: { damage: dice ? mean(dice) : 0, leaves, parting, ground: true, hazard: hazard !== undefined },
    },
  );
}

function* tripOffers(ordering: Ordering, foe: Monster): Generator<Offer> {
  const { world, fight, hero, moves } = ordering;
  const post = canBeTripped(world, foe) ? postFor(world, fight, hero, foe, moves) : undefined;
  if (post === undefined) return;
  const odds = checkOdds(world, trippingCheck(world, fight, hero, foe));
  const parting = ordering.partingAt(post);
  const note = noteOf(
    percent(odds),
    "prone: -4 to hit, +4 to be hit",
    spoils(ordering, foe),
    ordering.risksOf(post, parting),
  );
  yield ordering.offer(
    "Trip",
    { kind: "trip", target: foe.id },
    { label: `Trip ${ordering.name(foe)}`, note, odds, move: { leaves: "prone", parting } },
  );
}

function* propOffers(ordering: Ordering, prop: Subject): Generator<Offer> {
  const { world, fight, hero, moves, foes } = ordering;
  const { id: thing, at = null } = prop;
  const post = postFor(world, fight, hero, { at }, moves);
  if (post === undefined) return;
  const parting = ordering.partingAt(post);
  const beside = foes.filter((foe, index) => foes.findIndex((other) => other.at === foe.at) === index);
  for (const foe of canTopple(prop) ? beside.filter((each) => fallsOn(prop, each)) : []) {
    const [dice, odds] = [crushingDice(prop), checkOdds(world, topplingCheck(hero, prop))];
    const both = foes.filter((other) => other.at === foe.at).length > 1;
    yield ordering.offer(
      "Things",
      { kind: "topple", thing, target: foe.id },
      {
        label: `Tip ${the(prop)} onto ${ordering.name(foe)}`,
        note: noteOf(
          percent(odds),
          `${dice} and prone${both ? " for both there" : ""}`,
          ordering.risksOf(post, parting),
        ),
        odds,
        area: foe.at === null ? [] : [foe.at],
        move: { damage: mean(dice), leaves: "prone", parting, ground: true },
      },
    );
  }
  const atop = canSetAlight(world, prop) ? beside.find((foe) => foe.at === at) : undefined;
  if (!atop || at === null) return;
  const dice = flareDice(world, prop);
  yield ordering.offer(
    "Things",
    { kind: "burn", thing, target: atop.id },
    {
      label: `Set fire to ${the(prop)} under ${ordering.name(atop)}`,
      note: noteOf(`certain, ${dice} fire`, "burns on", ordering.risksOf(post, parting)),
      odds: 1,
      area: [at],
      move: { damage: mean(dice), parting, ground: true },
    },
  );
}

function* webOffers(ordering: Ordering): Generator<Offer> {
  const { world, fight, foes } = ordering;
  const inWebs = ({ at }: Creature): boolean => at !== null && fight.webs.includes(at);
  const foe = foes.find(inWebs) ?? foes[0];
  if (!foe || fight.webs.length === 0 || !hasFlame(world)) return;
  const [dice, friends] = [rule(world, "ground.flame"), standing(world).filter(inWebs)];
  yield ordering.offer(
    "Things",
    { kind: "burn", thing: WEBS, target: foe.id },
    {
      label: "Set fire to the webs",
      note: noteOf(
        `certain, ${dice} fire to all in them`,
        friends.length > 0 && `CATCHES ${listed(friends.map(({ name }) => name))}`,
      ),
      odds: 1,
      area: fight.webs,
      move: { damage: mean(dice) * Math.max(0, foes.filter(inWebs).length - friends.length), ground: true },
    },
  );
}

export function throwOffer(ordering: Ordering, prop: Subject, foe: Monster): Offer {
  const { world, hero } = ordering;
  const { damage, tag } = missileFrom(world, prop);
  const odds = blowOdds(world, hero, foe, { plus: 0, missile: true });
  const harmless = isImmune(world, foe, [tag]) || isTooPlain(world, foe, { tags: [tag], plus: 0 });
  return ordering.offer(
    "Throw",
    { kind: "throw", thing: prop.id, target: foe.id },
    {
      label: `Throw ${the(prop)} at ${ordering.name(foe)}`,
      note: harmless
        ? "it cannot hurt it"
        : noteOf(percent(odds), `${damage}${tag === "fire" ? " fire" : ""}`, spoils(ordering, foe)),
      odds,
      move: { damage: harmless ? 0 : mean(damage), ground: prop !== PEBBLE },
    },
  );
}

export function* trickOffers(ordering: Ordering): Generator<Offer> {
  const { world, fight, hero, foes } = ordering;
  const props = propsIn(world);
  for (const foe of foes) yield* shoveOffers(ordering, foe);
  for (const foe of foes) yield* tripOffers(ordering, foe);
  for (const foe of rule(world, "oed.grappling") ? foes.filter((each) => inReach(hero, each)) : []) {
    const note = `${percent(hitOdds(world, hero, foe))}, ${WRESTLING}`;
    yield ordering.offer("Pin", { kind: "grapple", target: foe.id }, { label: `Pin ${ordering.name(foe)}`, note });
  }
  for (const prop of props) yield* propOffers(ordering, prop);
  yield* webOffers(ordering);
  // A menu needs only the best thing to throw. A sentence can name any.
  const missile = best(props.filter(canThrow), (prop) => mean(missileFrom(world, prop).damage)) ?? PEBBLE;
  for (const foe of foes) if (hasClearThrow(world, fight, hero, foe)) yield throwOffer(ordering, missile, foe);
}
