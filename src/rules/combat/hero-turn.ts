import { entry } from "../../content/content.ts";
import type { Power } from "../../content/schema/powers.ts";
import { pickFrom } from "../../dice/stream.ts";
import { makeCheck } from "../creature/checks.ts";
import { conditionTotal, conditionWith, endConditions, isHelpless, kindOfCondition } from "../creature/conditions.ts";
import { bind, isGone } from "../creature/harm.ts";
import { moveOf, runOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import { type Game, standing, type World } from "../game.ts";
import { stepsBetween } from "../geometry.ts";
import { best } from "../lists.ts";
import { kindOfItem } from "../party/items.ts";
import { castSpell, targetsFoes, useItem } from "../party/powers.ts";
import type { Condition, Creature, Hero } from "../state/creatures.ts";
import type { Fight, Order } from "../state/fight.ts";
import { heroStrikes } from "./attack.ts";
import { apart, canSee, creatureById, foesOf, inReach, Moves } from "./field.ts";
import { approach, walk, withdraw } from "./hero-moves.ts";
import { standingOrder } from "./standing-orders.ts";
import { turnUndead } from "./turning.ts";
import { favoursShooting, meleeWeapon, torchWeapon, weaponOf } from "./weapons.ts";

/** Whether a hero told to attack would shoot: it takes a clear shot, no foe in reach, and a reason not to charge. */
export function wouldShoot(world: World, fight: Fight, hero: Hero, target: Creature): boolean {
  if (!weaponOf(world, hero, "missile") || !canSee(fight, hero, target)) return false;
  if (foesOf(world, fight, hero).some((foe) => inReach(hero, foe) && !isHelpless(world, foe))) return false;
  return (
    favoursShooting(world, fight, hero) ||
    new Moves(world, fight, hero).nextTo(target, moveOf(world, hero)) === undefined
  );
}

export function mustDraw(fight: Fight, hero: Hero, shooting: boolean): boolean {
  return fight.inHand[hero.id] !== "either" && fight.inHand[hero.id] !== (shooting ? "missile" : "melee");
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
  const weapon = (shooting ? weaponOf(game, hero, "missile") : undefined) ?? meleeWeapon(game, hero);
  const drawing = mustDraw(fight, hero, shooting);
  fight.inHand[hero.id] = shooting ? "missile" : "melee";
  if (drawing) game.emit({ type: "action", variant: "draws", who: who(hero), weapon: weapon.name, ruling: "drawing" });
  if (drawing || (!shooting && !approach(game, fight, hero, target))) return;
  for (let blows = 1 + conditionTotal(game, hero, "extraAttacks"); blows > 0 && !isGone(target); blows--) {
    // The first blow may have cost the hero the weapon.
    heroStrikes(game, hero, target, shooting ? weapon : meleeWeapon(game, hero));
  }
}

export const canAim = (fight: Fight, hero: Hero, power: Power, foe: Creature): boolean =>
  canSee(fight, hero, foe) && apart(hero, foe) <= (power.range ?? Infinity);

/** The target of a spell or item. If the chosen foe is gone, the nearest other will do; with none, it is kept. */
function aim(world: World, fight: Fight, hero: Hero, power: Power, id: string): Creature | undefined {
  const chosen = creatureById(world, fight, id);
  if (!targetsFoes(power)) return chosen && !isGone(chosen) ? chosen : undefined;
  const foes = foesOf(world, fight, hero).filter((foe) => canAim(fight, hero, power, foe));
  return foes.find((foe) => foe === chosen) ?? best(foes, (foe) => -apart(hero, foe));
}

export function castOrdered(game: Game, fight: Fight, hero: Hero, order: Extract<Order, { kind: "cast" }>): void {
  const target = aim(game, fight, hero, entry(game.content.spells, order.spell).power, order.target);
  if (target) castSpell(game, hero, order.spell, target);
}

/** The order a hero will follow: the one given, if it still makes sense. */
export function orderFor(world: World, fight: Fight, hero: Hero): Order {
  const order = fight.orders[hero.id];
  if (!order) return standingOrder(world, fight, hero);
  if (order.kind !== "attack" && order.kind !== "torch" && order.kind !== "bind") return order;
  const target = creatureById(world, fight, order.target);
  const moot = !target || isGone(target) || (order.kind === "bind" && target.side === "party" && !target.bleeding);
  if (moot) return standingOrder(world, fight, hero);
  // With the way to the target blocked, a hero fights whoever is blocking it.
  const blocker =
    order.kind === "bind" || inReach(hero, target)
      ? undefined
      : foesOf(world, fight, hero).find((foe) => inReach(hero, foe));
  const blocked = blocker && new Moves(world, fight, hero).nextTo(target, moveOf(world, hero)) === undefined;
  return blocked ? { ...order, target: blocker.id } : order;
}

function obey(game: Game, fight: Fight, hero: Hero, order: Order): void {
  const target = "target" in order ? creatureById(game, fight, order.target) : undefined;
  if (order.kind === "attack" && target) {
    attack(game, fight, hero, target);
  } else if (order.kind === "torch" && target) {
    if (approach(game, fight, hero, target)) heroStrikes(game, hero, target, torchWeapon(game));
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
    const { power } = kindOfItem(game, { kind: order.item });
    const aimed = power && aim(game, fight, hero, power, order.target);
    if (aimed) useItem(game, hero, order.item, aimed);
  } else if (order.kind === "cast") {
    if (entry(game.content.spells, order.spell).innate) castOrdered(game, fight, hero, order);
    else fight.casting.push(hero.id);
  }
}

/** Returns whether the hero broke free. */
export function struggle(game: Game, hero: Hero, hold: Condition): boolean {
  const free = makeCheck(game, { hero, ability: "str", modifier: kindOfCondition(game, hold).escape ?? 0 });
  if (free) endConditions(game, hero, (_, condition) => condition === hold);
  game.emit({ type: "action", variant: free ? "escapes" : "struggles", who: who(hero) });
  return free;
}

function runFromFoes(game: Game, fight: Fight, hero: Hero): void {
  const foes = foesOf(game, fight, hero);
  const safety = (at: number): number => Math.min(...foes.map((foe) => stepsBetween(foe.at ?? at, at)));
  const refuge = best(new Moves(game, fight, hero).within(moveOf(game, hero)), safety);
  const cornered = refuge === undefined || hero.at === null || safety(refuge) <= safety(hero.at);
  game.emit({ type: "outburst", variant: cornered ? "freezes" : "flees", who: who(hero) });
  if (!cornered) withdraw(game, fight, hero, refuge);
}

function turnOnAlly(game: Game, fight: Fight, hero: Hero): void {
  const ally = best(
    standing(game).filter((other) => other !== hero),
    (other) => -apart(hero, other),
  );
  if (!ally) obey(game, fight, hero, standingOrder(game, fight, hero));
  else if (approach(game, fight, hero, ally)) heroStrikes(game, hero, ally, meleeWeapon(game, hero));
}

function actAtRandom(game: Game, fight: Fight, hero: Hero): void {
  const whim = game.roll("1d4", "a bewildered hero: fights, strikes an ally, wanders, or babbles");
  if (whim === 1) obey(game, fight, hero, standingOrder(game, fight, hero));
  else if (whim === 2) turnOnAlly(game, fight, hero);
  else game.emit({ type: "outburst", variant: whim === 3 ? "wanders" : "babbles", who: who(hero) });
  const nearby = whim === 3 ? new Moves(game, fight, hero).within(2) : [];
  if (nearby.length > 0) withdraw(game, fight, hero, pickFrom(game.dice, nearby));
}

const BREAKDOWNS = { flee: runFromFoes, berserk: turnOnAlly, erratic: actAtRandom };

export function heroTurn(game: Game, fight: Fight, hero: Hero): void {
  if (isHelpless(game, hero) || hero.at === null) return;
  const hold = conditionWith(game, hero, "escape");
  const broken = conditionWith(game, hero, "behaviour");
  const behaviour = broken && kindOfCondition(game, broken).behaviour;
  if (hold) struggle(game, hero, hold);
  else if (behaviour) BREAKDOWNS[behaviour](game, fight, hero);
  else obey(game, fight, hero, orderFor(game, fight, hero));
}
