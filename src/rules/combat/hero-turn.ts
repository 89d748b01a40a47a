import { best } from "../../base/lists.ts";
import type { Power } from "../../content/schema/powers.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { type Check, makeCheck } from "../creature/checks.ts";
import { compulsionOn, isFreeToAct, isHelpless, putUnder } from "../creature/conditions.ts";
import { bind, isGone, letGo } from "../creature/harm.ts";
import { bonusOf } from "../creature/influences.ts";
import { moveOf, runOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import { type Game, rule, type World } from "../game.ts";
import { canAim, targetsFoes } from "../magic/aiming.ts";
import { castSpell, powerOf, useItem } from "../magic/casting.ts";
import { readySpells, spellOf } from "../magic/spellbook.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Fight, Order } from "../state/fight.ts";
import { heroStrikes } from "./attack.ts";
import { apart, canSee, creatureById, foesOf, inReach, Moves, takePlaceAgainst } from "./field.ts";
import { approach, walk, withdraw } from "./hero-moves.ts";
import { orderFor } from "./orders.ts";
import { foeInTheOpen, standingOrder } from "./standing-orders.ts";
import { turnUndead } from "./turning.ts";
import { favoursShooting, isStalking, meleeWeapon, missileWeapon, torchWeapon } from "./weapons.ts";
import { wrestle } from "./wrestling.ts";

/** Whether a hero told to attack would shoot: it takes a clear shot, no foe in reach, and a reason not to charge. */
export function wouldShoot(world: World, fight: Fight, hero: Hero, target: Creature): boolean {
  if (!missileWeapon(world, hero) || isStalking(world, hero) || !canSee(fight, hero, target)) return false;
  if (foesOf(world, fight, hero).some((foe) => inReach(hero, foe) && !isHelpless(world, foe))) return false;
  return (
    favoursShooting(world, fight, hero) ||
    new Moves(world, fight, hero).nextTo(target, moveOf(world, hero)) === undefined
  );
}

export function mustDraw(fight: Fight, hero: Hero, shooting: boolean): boolean {
  const inHand = fight.inHand[hero.id];
  return inHand !== undefined && inHand !== (shooting ? "missile" : "melee");
}

function attack(game: Game, fight: Fight, hero: Hero, target: Creature): void {
  const shooting = wouldShoot(game, fight, hero, target);
  if (!shooting && favoursShooting(game, fight, hero) && !canSee(fight, hero, target)) {
    const sighted = new Moves(game, fight, hero)
      .within(moveOf(game, hero))
      .find((at) => canSee(fight, { ...hero, at }, target));
    if (sighted !== undefined) {
      walk(game, fight, hero, sighted);
      return;
    }
  }
  const weapon = (shooting ? missileWeapon(game, hero) : undefined) ?? meleeWeapon(game, hero);
  const drawing = mustDraw(fight, hero, shooting);
  fight.inHand[hero.id] = shooting ? "missile" : "melee";
  if (drawing) game.emit({ type: "action", variant: "draws", who: who(hero), weapon: weapon.name, ruling: "drawing" });
  const hurling = weapon.returns && canSee(fight, hero, target);
  if (!drawing && (shooting || hurling || approach(game, fight, hero, target))) rainBlows(game, hero, target, shooting);
}

function rainBlows(game: Game, hero: Hero, target: Creature, shooting: boolean): void {
  for (let blows = 1 + bonusOf(game, hero, "extraAttacks"); blows > 0 && !isGone(target); blows--) {
    // The first blow may have cost the hero the weapon, or the last arrow.
    const weapon = shooting ? missileWeapon(game, hero) : meleeWeapon(game, hero);
    if (weapon) heroStrikes(game, hero, target, weapon);
  }
}

export const hidingCheck = (world: World, hero: Hero): Check => ({
  hero,
  ability: "dex",
  modifier: rule(world, "check.hide") - bonusOf(world, hero, "stealth"),
});

/** A thief slips out of sight and draws a blade. */
function hide(game: Game, fight: Fight, hero: Hero): void {
  const hidden = makeCheck(game, hidingCheck(game, hero));
  game.emit({ type: "action", variant: hidden ? "hides" : "spotted", who: who(hero), ruling: "backstab" });
  if (!hidden) return;
  putUnder(game, hero, "hidden");
  fight.inHand[hero.id] = "melee";
}

/** The target of a spell or item. If the chosen foe is gone, the nearest other will do; with none, it is kept. */
function aim(world: World, fight: Fight, hero: Hero, power: Power, id: string): Creature | undefined {
  const chosen = creatureById(world, fight, id);
  if (!targetsFoes(power)) return chosen && !isGone(chosen) ? chosen : undefined;
  const foes = foesOf(world, fight, hero).filter((foe) => canAim(fight, hero, power, foe));
  return foes.find((foe) => foe === chosen) ?? best(foes, (foe) => -apart(hero, foe));
}

export function castOrdered(game: Game, fight: Fight, hero: Hero, order: Extract<Order, { kind: "cast" }>): void {
  const target = aim(game, fight, hero, spellOf(game, order.spell).power, order.target);
  if (target && readySpells(game, hero).includes(order.spell)) castSpell(game, hero, order.spell, target);
}

function obey(game: Game, fight: Fight, hero: Hero, order: Order): void {
  const target = "target" in order ? creatureById(game, fight, order.target) : undefined;
  if (rule(game, "oed.grappling") && order.kind !== "grapple")
    for (const foe of fight.band.monsters) letGo(game, hero, foe);
  if (order.kind === "attack" && target) {
    attack(game, fight, hero, target);
  } else if (order.kind === "torch" && target) {
    if (approach(game, fight, hero, target)) heroStrikes(game, hero, target, torchWeapon(game));
  } else if ((order.kind === "grapple" || order.kind === "shove") && target) {
    if (approach(game, fight, hero, target)) wrestle(game, fight, hero, target, order.kind);
  } else if (order.kind === "hide") {
    hide(game, fight, hero);
  } else if (order.kind === "bind" && target?.side === "party") {
    if (!approach(game, fight, hero, target)) return;
    bind(target);
    game.emit({ type: "action", variant: "binds", who: who(hero), target: who(target), ruling: "falling" });
  } else if (order.kind === "move") {
    if (new Moves(game, fight, hero).stepsTo(order.to) <= runOf(game, hero)) withdraw(game, fight, hero, order.to);
    else game.emit({ type: "action", variant: "blocked", who: who(hero) });
  } else if (order.kind === "hold") {
    const foe = foesOf(game, fight, hero).find((near) => inReach(hero, near) || wouldShoot(game, fight, hero, near));
    if (foe) attack(game, fight, hero, foe);
  } else if (order.kind === "turn") {
    turnUndead(game, fight, hero);
  } else if (order.kind === "use") {
    const item = hero.items.find(
      ({ kind, spell, charges }) => kind === order.item && spell === order.spell && charges !== 0,
    );
    const power = item && powerOf(game, item);
    // A thing may not be what it seemed, so one that turns out not to be for foes falls on its user.
    const mark = power && !targetsFoes(power) && target?.side === "monsters" ? hero.id : order.target;
    const aimed = power && aim(game, fight, hero, power, mark);
    if (item && aimed) useItem(game, hero, item, aimed);
  } else if (order.kind === "cast") {
    if (spellOf(game, order.spell).innate) castOrdered(game, fight, hero, order);
    else fight.casting.push(hero.id);
  }
}

export function followStandingOrders(game: Game, fight: Fight, hero: Hero): void {
  if (!fight.open) {
    obey(game, fight, hero, standingOrder(game, fight, hero));
    return;
  }
  const foe = foeInTheOpen(game, fight, hero);
  if (!foe) return;
  takePlaceAgainst(fight, foe);
  rainBlows(game, hero, foe, false);
}

export function heroTurn(game: Game, fight: Fight, hero: Hero): void {
  if (rule(game, "oed.grappling") && !isFreeToAct(game, hero))
    for (const foe of fight.band.monsters) letGo(game, hero, foe);
  if (isHelpless(game, hero) || hero.at === null) return;
  const compulsion = compulsionOn(game, hero);
  if (compulsion) kindOfCondition(game, compulsion).heroTurn?.(game, fight, hero, compulsion);
  else if (fight.orders[hero.id]) obey(game, fight, hero, orderFor(game, fight, hero));
  else followStandingOrders(game, fight, hero);
}
