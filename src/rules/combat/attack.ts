import { sum } from "../../base/lists.ts";
import { noteOf, signed } from "../../base/words.ts";
import type { Influence } from "../../content/schema/influences.ts";
import type { Strike } from "../../content/schema/monsters.ts";
import { isFreeToAct, isHelpless } from "../creature/conditions.ts";
import type { Arms } from "../creature/gear.ts";
import { gearOf } from "../creature/gear.ts";
import { harm, isGone } from "../creature/harm.ts";
import { bonusOf } from "../creature/influences.ts";
import { hitDiceOf } from "../creature/monsters.ts";
import { sourceOf } from "../creature/source.ts";
import { hasSkill, isEvil, isImmune, strengthOf } from "../creature/stats.ts";
import { applyEffect } from "../effects/registry.ts";
import { who } from "../events.ts";
import { currentFight, type Game, rule, type World } from "../game.ts";
import { spend } from "../party/items.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { spring } from "../talents/hooks.ts";
import { hookOf, kindOf, traitsOf } from "../traits/registry.ts";
import { type Blow, rollAttack } from "./attack-roll.ts";
import { foesOf, inReach } from "./field.ts";
import { isStalking, meleeWeapon, tagsOf } from "./weapons.ts";

/** How many times over a great blow does its damage. */
export const GREAT_BLOW = 2;

function isUnaware(world: World, hero: Hero, foe: Creature): boolean {
  const fight = currentFight(world);
  const ambushed = fight?.firstStrike === "party" && fight.round <= 1;
  return ambushed || isStalking(world, hero) || isHelpless(world, foe);
}

/** A thief does twice the damage, or at higher levels more, to a foe that is unaware or is busy with someone else. */
export function backstabMultiple(world: World, hero: Hero, target: Creature): number {
  if (!hasSkill(world, hero, "backstab") || target.side === "party" || isImmune(world, target, ["backstab"])) return 1;
  const busy = target.facing !== null && target.facing !== hero.id;
  return busy || isUnaware(world, hero, target) ? 1 + Math.ceil(hero.level / rule(world, "thief.backstab")) : 1;
}

const FOES_THAT_ARE: Record<NonNullable<Influence["versus"]>["foe"], (world: World, foe: Monster) => boolean> = {
  "off-balance": (_, { conditions }) => conditions.length > 0,
  wounded: (_, { hp, maxHp }) => hp * 2 <= maxHp,
  large: (world, foe) => kindOf(world, foe).large === true,
  evil: isEvil,
};

const damageVersus = (world: World, hero: Hero, foe: Creature): number =>
  sum(gearOf(world, hero).influences, ({ versus }) =>
    versus && foe.side === "monsters" && FOES_THAT_ARE[versus.foe](world, foe) ? versus.damage : 0,
  );

export function heroStrikes(game: Game, hero: Hero, target: Creature, weapon: Arms, parting = false): void {
  const missile = weapon.missile === true;
  if (weapon.ammunition && spend([hero], weapon.ammunition, 1) === 0) return;
  const multiple = parting ? 1 : backstabMultiple(game, hero, target);
  // A busy foe is the common case, and a line for each would break up the telling of every round.
  if (multiple > 1 && isUnaware(game, hero, target)) {
    const variant = missile ? "snipes" : "backstabs";
    game.emit({ type: "action", variant, who: who(hero), target: who(target), ruling: "backstab" });
  }
  if (!rollAttack(game, hero, target, { weapon: weapon.name, plus: weapon.plus, missile, parting })) return;
  const bonus =
    weapon.plus +
    bonusOf(game, hero, "damage") +
    damageVersus(game, hero, target) +
    (missile ? 0 : strengthOf(game, hero));
  const cause = target.side === "party" ? `${hero.name}'s own ${weapon.name}` : weapon.name;
  const purpose = noteOf(
    "damage",
    multiple > 1 && `times ${multiple} for a backstab`,
    bonus !== 0 && `then ${signed(bonus)}`,
  );
  const rolled = game.roll(weapon.damage, purpose, "damage", hero.id) * multiple + bonus;
  harm(game, target, rolled, { cause, by: hero, tags: tagsOf(weapon), plus: weapon.plus });
  if (weapon.onHit) for (const effect of weapon.onHit) applyEffect(game, effect, target, { cause, by: hero, tags: [] });
  // A torch or a fist leaves the hero's own weapon out of it.
  if (target.side === "monsters")
    for (const { onStruck } of traitsOf(game, target))
      if (onStruck && weapon === meleeWeapon(game, hero)) onStruck(game, target, hero);
  if (target.side === "monsters") spring(game, hero, isGone(target) ? "kill" : "hit", target);
}

export function monsterStrikes(
  game: Game,
  monster: Monster,
  target: Creature,
  strike: Strike,
  { missile, parting, great }: Pick<Blow, "missile" | "parting" | "great">,
): void {
  const traits = traitsOf(game, monster);
  monster.facing = target.id;
  for (const trait of traits) trait.beforeStrike?.(monster);
  const natural = rollAttack(game, monster, target, {
    weapon: strike.name,
    plus: strike.toHit ?? 0,
    missile,
    parting,
    great,
  });
  if (!natural && target.side === "party" && !missile) spring(game, target, "dodge", monster);
  if (!natural) return;
  const source = sourceOf(monster);
  if (target.side === "monsters")
    source.plus = Math.floor(hitDiceOf(game, monster) / rule(game, "attack.hit-dice-per-plus"));
  const [times, purpose] = great ? [GREAT_BLOW, "damage, doubled for a great blow"] : [1, "damage"];
  if (strike.damage) harm(game, target, times * game.roll(strike.damage, purpose, "damage", monster.id), source);
  else currentFight(game)?.struck.push(target.id);
  if (strike.onHit) for (const effect of strike.onHit) applyEffect(game, effect, target, source);
  if (target.side === "party") for (const trait of traits) trait.onHit?.(game, monster, target, strike, natural);
  if (target.side === "party" && !missile) spring(game, target, "struck", monster);
}

/** The foes who would get a blow at a creature that turned to run. */
export function partingAttackers(world: World, fight: Fight, runner: Creature): Creature[] {
  return foesOf(world, fight, runner).filter(
    (foe) =>
      inReach(foe, runner) &&
      isFreeToAct(world, foe) &&
      (foe.side === "monsters" ? !hookOf(world, foe, "isSpent")?.(foe) : (fight.inHand[foe.id] ?? "melee") === "melee"),
  );
}

export function partingAttack(game: Game, attacker: Creature, runner: Creature): void {
  if (isGone(runner) || runner.hp <= 0) return;
  if (attacker.side === "party") {
    heroStrikes(game, attacker, runner, meleeWeapon(game, attacker), true);
    return;
  }
  const strike = kindOf(game, attacker).routines[attacker.routines[0] ?? 0]?.strikes.at(-1);
  if (strike) monsterStrikes(game, attacker, runner, strike, { missile: false, parting: true });
}
