import { mean } from "../../dice/odds.ts";
import { conditionWith, isHelpless } from "../creature/conditions.ts";
import { isGone } from "../creature/harm.ts";
import { bonusOf } from "../creature/influences.ts";
import { moveOf, strengthOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { backstabMultiple, heroStrikes } from "./attack.ts";
import { hitOdds } from "./attack-roll.ts";
import { asIfAt, canSee, foesOf, inReach, Moves } from "./field.ts";
import { approach, postFor, withdraw } from "./moving.ts";
import { favoursShooting, isStalking, meleeWeapon, missileWeapon } from "./weapons.ts";

/** Whether a hero told to attack would shoot: it takes a clear shot, no foe in reach, and a reason not to charge. */
function wouldShoot(world: World, fight: Fight, hero: Hero, target: Creature): boolean {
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

export function attack(game: Game, fight: Fight, hero: Hero, target: Creature): void {
  const shooting = wouldShoot(game, fight, hero, target);
  const stepped = hero.id in fight.steps;
  if (!shooting && !stepped && favoursShooting(game, fight, hero) && !canSee(fight, hero, target)) {
    const sighted = new Moves(game, fight, hero).within(moveOf(game, hero)).find((at) => canSee(fight, { at }, target));
    if (sighted !== undefined) {
      withdraw(game, fight, hero, sighted);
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

export function rainBlows(game: Game, hero: Hero, target: Creature, shooting: boolean): void {
  for (let blows = 1 + bonusOf(game, hero, "extraAttacks"); blows > 0 && !isGone(target); blows--) {
    // The first blow may have cost the hero the weapon, or the last arrow.
    const weapon = shooting ? missileWeapon(game, hero) : meleeWeapon(game, hero);
    if (weapon) heroStrikes(game, hero, target, weapon);
  }
}

/** Strikes or shoots at whatever can be got at without moving, starting with `first`. Sleepers are left to lie. */
export function attackFromHere(game: Game, fight: Fight, hero: Hero, first?: Creature): void {
  const foes = foesOf(game, fight, hero)
    .filter((foe) => foe === first || !conditionWith(game, foe, "fragile"))
    .sort((a, b) => Number(b === first) - Number(a === first) || a.hp / a.maxHp - b.hp / b.maxHp);
  const foe = foes.find((near) => inReach(hero, near)) ?? foes.find((far) => wouldShoot(game, fight, hero, far));
  if (foe) attack(game, fight, hero, foe);
}

/** What would come of an order to attack, as things stand. */
export interface Prospective {
  shooting: boolean;
  /** Why no blow would be struck this round, if none would. */
  hindered?: "drawing" | "blocked";
  from: Square | null;
  odds: number;
  /** The mean of a hit. */
  damage: number;
}

export function prospectOfAttack(
  world: World,
  fight: Fight,
  hero: Hero,
  foe: Creature,
  moves?: Moves,
  step = fight.steps[hero.id],
): Prospective {
  return asIfAt(hero, step, () => {
    const shooting = wouldShoot(world, fight, hero, foe);
    const weapon = (shooting && missileWeapon(world, hero)) || meleeWeapon(world, hero);
    const afar = shooting || (weapon.returns && canSee(fight, hero, foe));
    const post = afar
      ? hero.at
      : step === undefined
        ? postFor(world, fight, hero, foe, moves)
        : inReach(hero, foe)
          ? step
          : undefined;
    const bonus = weapon.plus + bonusOf(world, hero, "damage") + (shooting ? 0 : strengthOf(world, hero));
    return {
      shooting,
      hindered: mustDraw(fight, hero, shooting) ? "drawing" : post === undefined ? "blocked" : undefined,
      from: post ?? hero.at,
      odds: asIfAt(hero, post, () => hitOdds(world, hero, foe, shooting)),
      damage: Math.max(1, mean(weapon.damage) * backstabMultiple(world, hero, foe) + bonus),
    };
  });
}
