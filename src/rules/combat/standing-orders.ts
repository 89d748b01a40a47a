import { best } from "../../base/lists.ts";
import { conditionWith, isFreeToAct } from "../creature/conditions.ts";
import { isTooPlain } from "../creature/harm.ts";
import { half, isImmune, moveOf } from "../creature/stats.ts";
import { heroesOf, rule, type World } from "../game.ts";
import { hasFlame } from "../light.ts";
import { areaOf } from "../magic/aiming.ts";
import { spellOf } from "../magic/spellbook.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Fight, Order } from "../state/fight.ts";
import { PEBBLE } from "../things/subject.ts";
import { traitsOf } from "../traits/registry.ts";
import { apart, canSee, creatureById, foesOf, inReach, Moves, withRoom } from "./field.ts";
import { postFor } from "./moving.ts";
import { hasClearThrow } from "./props.ts";
import { favoursShooting, meleeWeapon, missileWeapon, tagsOf } from "./weapons.ts";

const OUT_OF_THE_FIGHT = -1000;

/** Among equally handy foes, the ones still fighting come first, then the most wounded. */
function weakest(world: World, foes: readonly Creature[]): Creature | undefined {
  return best(foes, (foe) => (isFreeToAct(world, foe) ? 0 : OUT_OF_THE_FIGHT) + foe.maxHp - foe.hp);
}

/** The foes that a hero can attack this round: those in reach, or else in sight of a shooter, or else half a move off. */
function handyFoes(world: World, fight: Fight, hero: Hero, foes: Creature[]): Creature[] {
  const adjacent = foes.filter((foe) => inReach(hero, foe));
  if (adjacent.length > 0 || foes.length === 0) return adjacent;
  const seen = favoursShooting(world, fight, hero) ? foes.filter((foe) => canSee(fight, hero, foe)) : [];
  if (seen.length > 0) return seen;
  const moves = new Moves(world, fight, hero);
  const handy = foes.filter((foe) => moves.nextTo(foe, half(moveOf(world, hero))) !== undefined);
  return handy.sort((a, b) => apart(hero, a) - apart(hero, b));
}

/** Sleepers are left to lie while anything that is awake can be got at. */
function pickFoe(world: World, fight: Fight, hero: Hero, foes: Creature[]): Creature | undefined {
  const awake = foes.filter((foe) => !conditionWith(world, foe, "fragile"));
  const active = handyFoes(world, fight, hero, awake);
  const handy = active.length > 0 || awake.length === foes.length ? active : handyFoes(world, fight, hero, foes);
  return (
    handy.find(({ id }) => id === fight.aims[hero.id]) ??
    weakest(world, handy) ??
    best(foes, (foe) => -apart(hero, foe))
  );
}

/** One who has no bow, and no way through to the foe, can still throw a stone. */
function isStuckBehind(world: World, fight: Fight, hero: Hero, foe: Creature): boolean {
  if (inReach(hero, foe) || missileWeapon(world, hero) || !hasClearThrow(world, fight, hero, foe)) return false;
  return !meleeWeapon(world, hero).returns && new Moves(world, fight, hero).nextTo(foe, Infinity) === undefined;
}

/** Whether the weapon that a hero would use on this foe cannot hurt it. */
export function isFutile(world: World, fight: Fight, hero: Hero, foe: Creature): boolean {
  if (traitsOf(world, foe).length === 0) return false;
  const shooting = favoursShooting(world, fight, hero) && !inReach(hero, foe);
  const arms = (shooting && missileWeapon(world, hero)) || meleeWeapon(world, hero);
  return isImmune(world, foe, tagsOf(arms)) || isTooPlain(world, foe, { tags: tagsOf(arms), plus: arms.plus });
}

/** On open ground the fight is to the finish: nobody stops to bind a wound, or takes a place that they cannot use. */
export function foeInTheOpen(world: World, fight: Fight, hero: Hero): Creature | undefined {
  const foes = withRoom(world, fight, foesOf(world, fight, hero));
  const foe = foes.length > 1 ? weakest(world, foes) : foes[0];
  return foe && !isFutile(world, fight, hero, foe) ? foe : undefined;
}

/** Left to themselves, heroes wait for a friend's spell to land before they charge into its area. */
function wouldRunIntoASpell(world: World, fight: Fight, hero: Hero, foe: Creature): boolean {
  const areas = heroesOf(world).flatMap((caster) => {
    const order = fight.orders[caster.id];
    const target = order?.kind === "cast" && creatureById(world, fight, order.target);
    return (target && areaOf(world, spellOf(world, order.spell).power, caster, target)) || [];
  });
  if (areas.length === 0 || inReach(hero, foe) || favoursShooting(world, fight, hero)) return false;
  return areas.includes(postFor(world, fight, hero, foe) ?? -1);
}

/** What a hero does unless told otherwise. It never spends a spell or an item. */
export function standingOrder(world: World, fight: Fight, hero: Hero): Order {
  const dying = heroesOf(world).find(
    (ally) => ally.bleeding && ally.hp <= rule(world, "death.bind-at") && !conditionWith(world, ally, "beyondHelp"),
  );
  if (dying && new Moves(world, fight, hero).nextTo(dying, half(moveOf(world, hero))) !== undefined) {
    return { kind: "bind", target: dying.id };
  }
  const foes = foesOf(world, fight, hero);
  const mending = foes.find((foe) => conditionWith(world, foe, "awaitsFire"));
  if (mending && hasFlame(world)) return { kind: "torch", target: mending.id };
  const foe = pickFoe(world, fight, hero, foes);
  if (!foe || hero.habit === "hold" || wouldRunIntoASpell(world, fight, hero, foe)) return { kind: "hold" };
  if (isStuckBehind(world, fight, hero, foe)) return { kind: "throw", thing: PEBBLE.id, target: foe.id };
  const disguised = foe.side === "monsters" && foe.guise;
  return {
    kind: !disguised && hasFlame(world) && isFutile(world, fight, hero, foe) ? "torch" : "attack",
    target: foe.id,
  };
}
