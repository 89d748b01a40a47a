import { REELING } from "../combat/hazards.ts";
import { approach, withdraw } from "../combat/moving.ts";

// Conditions that take a creature's actions out of its own hands.

import { best } from "../../base/lists.ts";
import { pickFrom } from "../../dice/stream.ts";
import { heroStrikes, partingAttack, partingAttackers } from "../combat/attack.ts";
import { apart, foesOf, Moves } from "../combat/field.ts";
import { followStandingOrders } from "../combat/hero-turn.ts";
import { engage } from "../combat/monster-turn.ts";
import { quarry } from "../combat/quarry.ts";
import { meleeWeapon } from "../combat/weapons.ts";
import { canCarryOff, carryOff, heldBy, struggle } from "../combat/wrestling.ts";
import { isGone, removeMonster } from "../creature/harm.ts";
import { survivors } from "../creature/monsters.ts";
import { moveOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import { type Game, isConscious, queueEffects, standing } from "../game.ts";
import { stepsBetween } from "../geometry.ts";
import { separate } from "../party/groups.ts";
import { mislayItem } from "../pressure/setbacks.ts";
import type { Condition, Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import type { Actor } from "../traits/hooks.ts";
import { hookOf } from "../traits/registry.ts";
import { defineCondition } from "./registry.ts";

defineCondition(({ escape: modifier }) => modifier !== undefined, {
  restrains: true,
  heroTurn: (game, _fight, hero, hold) => struggle(game, hero, hold),
  monsterTurn: ({ game, monster }, hold) => struggle(game, monster, hold),
});

function runFromFoes(game: Game, fight: Fight, hero: Hero): void {
  const foes = foesOf(game, fight, hero);
  const safety = (at: number): number => Math.min(...foes.map((foe) => stepsBetween(foe.at ?? at, at)));
  const refuge = fight.open ? undefined : best(new Moves(game, fight, hero).within(moveOf(game, hero)), safety);
  const cornered = refuge === undefined || hero.at === null || safety(refuge) <= safety(hero.at);
  game.emit({ type: "outburst", variant: cornered ? "freezes" : "flees", who: who(hero) });
  if (!cornered) withdraw(game, fight, hero, refuge);
}

/** The last monster to run takes along a hero that it has hold of, if it can carry the weight. */
function flee(actor: Actor): void {
  const { game, fight, monster } = actor;
  if (monster.title) {
    game.emit({ type: "outburst", variant: "freezes", who: who(monster) });
    return;
  }
  const leave = hookOf(game, monster, "flee");
  if (leave) {
    leave(actor);
    return;
  }
  for (const hero of partingAttackers(game, fight, monster)) partingAttack(game, hero, monster);
  if (isGone(monster)) return;
  const prey = heldBy(game, monster).find((hero) => isConscious(hero) && canCarryOff(game, monster, hero));
  removeMonster(game, monster, "fled");
  game.emit({ type: "flight", who: who(monster) });
  if (prey && survivors(fight.band).length === 0) carryOff(game, monster, prey);
}

defineCondition(({ behaviour }) => behaviour === "flee", {
  heroTurn: runFromFoes,
  monsterTurn: flee,
  outOfFight(game, hero) {
    if (!separate(game, [hero])) game.emit({ type: "outburst", variant: "freezes", who: who(hero) });
  },
});

const onceOnTheMap =
  (act: (actor: Actor) => void) =>
  (actor: Actor): void => {
    if (actor.monster.at !== null) act(actor);
  };

/** Out of a fight, the sight of a friend going down ends a fit early. */
const eachRound =
  (act: (game: Game, hero: Hero) => void) =>
  (game: Game, hero: Hero, { rounds }: Condition): void => {
    const company = standing(game).length;
    for (let round = 0; round < (rounds ?? 1) && standing(game).length === company; round++) act(game, hero);
    game.emit({ type: "outburst", variant: "calms", who: who(hero) });
  };

function lashOut(game: Game, hero: Hero): void {
  const others = standing(game).filter((other) => other !== hero);
  if (others.length > 0) heroStrikes(game, hero, pickFrom(game.dice, others), meleeWeapon(game, hero));
  else babble(game, hero);
}

function babble(game: Game, hero: Hero): void {
  game.emit({ type: "outburst", variant: "babbles", who: who(hero) });
  queueEffects(game, [{ do: "wanderers" }]);
}

function turnOnAlly(game: Game, fight: Fight, hero: Hero): void {
  const ally = best(
    standing(game).filter((other) => other !== hero),
    (other) => -apart(hero, other),
  );
  if (!ally) followStandingOrders(game, fight, hero);
  else if (approach(game, fight, hero, ally)) heroStrikes(game, hero, ally, meleeWeapon(game, hero));
}

function turnOnItsOwn(actor: Actor): void {
  const { fight, monster } = actor;
  engage(
    actor,
    survivors(fight.band).filter((other) => other !== monster && other.at !== null),
  );
}

defineCondition(({ behaviour }) => behaviour === "berserk", {
  heroTurn: turnOnAlly,
  monsterTurn: onceOnTheMap(turnOnItsOwn),
  outOfFight: eachRound(lashOut),
});

defineCondition(({ behaviour }) => behaviour === "frenzy", {
  heroTurn: followStandingOrders,
  monsterTurn: onceOnTheMap((actor) => engage(actor, quarry(actor))),
  outOfFight: eachRound(lashOut),
});

defineCondition(({ behaviour }) => behaviour === "erratic", {
  heroTurn(game, fight, hero) {
    const whim = game.roll("1d4", "a bewildered hero: fights, strikes an ally, wanders, or babbles", "ruling", hero.id);
    if (whim === 1) followStandingOrders(game, fight, hero);
    else if (whim === 2) turnOnAlly(game, fight, hero);
    else game.emit({ type: "outburst", variant: whim === 3 ? "wanders" : "babbles", who: who(hero) });
    const nearby = whim === 3 && !fight.open ? new Moves(game, fight, hero).within(2) : [];
    if (nearby.length > 0) withdraw(game, fight, hero, pickFrom(game.dice, nearby));
  },
  monsterTurn: onceOnTheMap((actor) => {
    const { game, monster } = actor;
    const whim = game.roll(
      "1d4",
      "a bewildered monster: fights, strikes its own side, or stands gaping",
      "ruling",
      monster.id,
    );
    if (whim === 1) engage(actor, quarry(actor));
    else if (whim === 2) turnOnItsOwn(actor);
    else game.emit({ type: "ability", variant: "gapes", who: who(monster) });
  }),
  outOfFight: eachRound((game, hero) => {
    const whim = game.roll(
      "1d4",
      "a bewildered hero: drops something, strikes an ally, wanders, or babbles",
      "ruling",
      hero.id,
    );
    if (whim === 1) mislayItem(game, hero);
    else if (whim === 2) lashOut(game, hero);
    else if (whim === 3) game.emit({ type: "outburst", variant: "wanders", who: who(hero) });
    else babble(game, hero);
  }),
});

const loseTheAction = (): void => {};

defineCondition(({ id }) => id === REELING, { heroTurn: loseTheAction, monsterTurn: loseTheAction });
