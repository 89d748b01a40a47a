import type { Strike } from "../../content/schema/monsters.ts";
import { conditionTotal, endConditions, isFreeToAct, isHelpless } from "../creature/conditions.ts";
import { applyEffect } from "../creature/effects.ts";
import { harm, isGone } from "../creature/harm.ts";
import { hasDropped, kindOf, traitOf } from "../creature/monsters.ts";
import { armourOf, modifierOf, thac0Of } from "../creature/stats.ts";
import { who } from "../events.ts";
import { currentFight, type Game, isLit, type World } from "../game.ts";
import { carried, spend } from "../party/items.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { corrode, hug, sap } from "./contact.ts";
import { foesOf, inReach } from "./field.ts";
import { type Arms, meleeWeapon, weaponOf } from "./weapons.ts";

const AGAINST_THE_HELPLESS = 4;
const IN_THE_DARK = -4;

/** Classic's test, with the house rule that a natural 20 always hits and a 1 always misses. */
export function attackHits(natural: number, modifier: number, thac0: number, ac: number): boolean {
  return natural === 20 || (natural !== 1 && thac0 - (natural + modifier) <= ac);
}

function attackModifier(world: World, attacker: Creature, target: Creature, missile: boolean): number {
  const modifier = conditionTotal(world, attacker, "attack") + (isHelpless(world, target) ? AGAINST_THE_HELPLESS : 0);
  if (attacker.side === "monsters") return modifier;
  const plus = weaponOf(world, attacker, missile ? "missile" : "melee")?.plus ?? 0;
  const dark = !isLit(world) ? IN_THE_DARK : 0;
  return modifier + dark + plus + modifierOf(missile ? attacker.scores.dex : attacker.scores.str);
}

export function hitOdds(world: World, attacker: Creature, target: Creature, missile = false): number {
  const needed =
    thac0Of(world, attacker) - armourOf(world, target, attacker) - attackModifier(world, attacker, target, missile);
  return Math.min(19, Math.max(1, 21 - needed)) / 20;
}

interface Blow {
  weapon: string;
  missile: boolean;
  parting: boolean;
}

function rollAttack(game: Game, attacker: Creature, target: Creature, blow: Blow): { hit: boolean; natural: number } {
  const modifier = attackModifier(game, attacker, target, blow.missile);
  const thac0 = thac0Of(game, attacker);
  const ac = armourOf(game, target, attacker);
  const roll = game.record("1d20", `${attacker.name} attacks AC ${ac}, ${thac0 - ac - modifier} or more`);
  const hit = attackHits(roll.total, modifier, thac0, ac);
  roll.label = hit ? "hit" : "miss";
  game.emit({
    type: "attack",
    who: who(attacker),
    target: who(target),
    ...blow,
    natural: roll.total,
    modifier,
    thac0,
    ac,
    hit,
  });
  endConditions(game, attacker, (kind) => kind.unseen === true);
  return { hit, natural: roll.total };
}

export function heroStrikes(game: Game, hero: Hero, target: Creature, weapon: Arms, parting = false): void {
  const missile = weapon.missile === true;
  if (weapon.ammunition && !carried(hero, weapon.ammunition)) return;
  const { hit } = rollAttack(game, hero, target, { weapon: weapon.name, missile, parting });
  if (weapon.ammunition) spend([hero], weapon.ammunition, 1);
  if (!hit) return;
  const bonus = (weapon.plus ?? 0) + conditionTotal(game, hero, "damage") + (missile ? 0 : modifierOf(hero.scores.str));
  harm(game, target, game.roll(weapon.damage, "damage") + bonus, {
    cause: `${hero.name}'s own ${weapon.name}`,
    by: hero,
    tags: [weapon.tag],
    enchanted: (weapon.plus ?? 0) > 0,
  });
  // A torch or a fist leaves the hero's own weapon out of it.
  if (target.side === "monsters" && weapon.name === weaponOf(game, hero, "melee")?.name)
    corrode(game, target, hero, "melee");
}

export function monsterStrikes(
  game: Game,
  monster: Monster,
  target: Creature,
  strike: Strike,
  blow: Omit<Blow, "weapon">,
): void {
  monster.facing = target.id;
  monster.tally.landed = 1;
  // Its routines outlast the fight, so the one drop stays spent if the party comes back.
  if (traitOf(game, monster, "drops")) monster.routines = [];
  const { hit, natural } = rollAttack(game, monster, target, { weapon: strike.name, ...blow });
  if (!hit) return;
  currentFight(game)?.struck.push(target.id);
  const source = { cause: monster.name, by: monster, tags: [] };
  if (strike.damage) harm(game, target, game.roll(strike.damage, "damage"), source);
  for (const effect of strike.onHit ?? []) applyEffect(game, effect, target, source);
  if (target.side === "monsters") return;
  hug(game, monster, target, strike, natural);
  corrode(game, monster, target, "armour");
  sap(game, monster, target);
}

/** The foes who would get a blow at a creature that turned to run. */
export function partingAttackers(world: World, fight: Fight, runner: Creature): Creature[] {
  return foesOf(world, fight, runner).filter(
    (foe) =>
      inReach(foe, runner) &&
      isFreeToAct(world, foe) &&
      !hasDropped(world, foe) &&
      (foe.side === "monsters" || (fight.inHand[foe.id] ?? "missile") !== "missile"),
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
