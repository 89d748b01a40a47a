import { sum } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { HeroClass, Skill } from "../../content/schema/heroes.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import type { CreatureType, Tag } from "../../content/schema/terms.ts";
import { rule, type World } from "../game.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import { hookOf, kindOf, traitsOf, traitsOfKind } from "../traits/registry.ts";
import { conditionWith } from "./conditions.ts";
import { gearOf, UNARMOURED } from "./gear.ts";
import { bonusOf, influencesOn, scoreOf, scoreUnder, totalOf } from "./influences.ts";
import { followsOed, hitDiceOf } from "./monsters.ts";

const POUNDS_PER_STONE = 14;

export function modifierOf(score: number): number {
  if (score >= 9) return score >= 18 ? 3 : score >= 16 ? 2 : score >= 13 ? 1 : 0;
  return score >= 6 ? -1 : score >= 4 ? -2 : -3;
}

export const classOf = (world: World, hero: Hero): HeroClass => entry(world.content.classes, hero.class);
export const hasSkill = (world: World, hero: Hero, skill: Skill): boolean =>
  classOf(world, hero).skills.includes(skill);

export const FRAIL_HIT_DIE = 6;

/** Thieves and wizards would rather shoot than stand in the front rank. */
export const hangsBack = (world: World, hero: Hero): boolean => classOf(world, hero).hitDie <= FRAIL_HIT_DIE;

/** A hero's level, or a monster's whole hit dice. */
export const levelOf = (world: World, creature: Creature): number =>
  creature.side === "party" ? creature.level : hitDiceOf(world, creature);

export function thac0Of(world: World, creature: Creature): number {
  if (creature.side === "party") {
    const { attackRate } = classOf(world, creature);
    return 20 - Math.floor((creature.level * attackRate[0]) / attackRate[1]);
  }
  const kind = kindOf(world, creature);
  const byHitDice = hookOf(world, creature, "hitDice") || (kind.source === "classic" && rule(world, "oed.blocks"));
  return byHitDice ? 20 - hitDiceOf(world, creature) : kind.thac0;
}

/** The save of a monster that has none printed. */
const saveByHitDice = (dice: number): number =>
  dice < 1 ? 19 : dice <= 2 ? 17 : dice <= 4 ? 16 : dice <= 6 ? 14 : dice <= 9 ? 13 : 12;

/** Demons, the undead, and anything hostile that has the wits to mean it. */
export function isEvil(world: World, creature: Creature): boolean {
  if (creature.side === "party") return false;
  const { type, attitude, mind } = kindOf(world, creature);
  return type === "demon" || type === "undead" || (attitude === "hostile" && mind !== "mindless" && mind !== "animal");
}

export function saveOf(world: World, creature: Creature, against?: Creature): number {
  const influences = influencesOn(world, creature);
  const bonus =
    totalOf(influences, "save") + (against && isEvil(world, against) ? totalOf(influences, "againstEvil") : 0);
  if (creature.side === "party") return rule(world, "hero.save") - Math.floor(creature.level / 2) - bonus;
  const { save } = kindOf(world, creature);
  return (hookOf(world, creature, "hitDice") ? saveByHitDice(hitDiceOf(world, creature)) : save) - bonus;
}

function monsterArmour(world: World, monster: Monster, attacker?: Creature): number {
  if (monster.tally.unarmoured) return UNARMOURED;
  const kind = kindOf(world, monster);
  for (const trait of traitsOfKind(kind)) {
    const ac = trait.armour?.(monster, attacker);
    if (ac !== undefined) return ac;
  }
  return kind.ac;
}

/** A thief can never wear more than leather, and learns to dodge instead. */
const dodgeOf = (world: World, hero: Hero): number =>
  hero.level >= rule(world, "thief.dodge") && hasSkill(world, hero, "stealth")
    ? Math.floor(hero.level / rule(world, "thief.dodge"))
    : 0;

export function armourOf(world: World, creature: Creature, attacker?: Creature): number {
  if (creature.side === "monsters") return monsterArmour(world, creature, attacker) + bonusOf(world, creature, "ac");
  const gear = gearOf(world, creature);
  const influences = creature.conditions.length === 0 ? gear.influences : influencesOn(world, creature);
  const againstEvil = totalOf(influences, "againstEvil");
  const warded = againstEvil > 0 && attacker && isEvil(world, attacker) ? againstEvil : 0;
  const nimble = modifierOf(scoreUnder(world, influences, creature, "dex")) + dodgeOf(world, creature);
  return gear.ac - nimble + totalOf(influences, "ac") - warded;
}

/** OED gives a monster half its hit dice. */
export const strengthOf = (world: World, creature: Creature): number =>
  creature.side === "party" ? modifierOf(scoreOf(world, creature, "str")) : Math.floor(hitDiceOf(world, creature) / 2);

export const loadOf = (world: World, hero: Hero): number =>
  sum(hero.items, (item) => item.count * entry(world.content.items, item.kind).weight);

/** The pounds that a creature carries at full speed. Up to twice that goes at half speed. */
export function capacityOf(world: World, creature: Creature): number {
  if (creature.side === "monsters") {
    return (hitDiceOf(world, creature) * 2 + 10) * POUNDS_PER_STONE * (kindOf(world, creature).quadruped ? 2 : 1);
  }
  const own =
    (scoreOf(world, creature, "str") * rule(world, "carrying.pounds")) /
    (conditionWith(world, creature, "small") ? 2 : 1);
  return Math.floor(own) + bonusOf(world, creature, "carries");
}

export const isBurdened = (world: World, hero: Hero): boolean => loadOf(world, hero) > capacityOf(world, hero);

/** Halves round down, to no less than 1. */
export const half = (amount: number): number => Math.max(1, Math.floor(amount / 2));

export function moveOf(world: World, creature: Creature): number {
  if (creature.side === "monsters") return kindOf(world, creature).fly ?? kindOf(world, creature).move;
  const move = Math.max(1, rule(world, "hero.move") - creature.markers.exhaustion);
  return isBurdened(world, creature) ? half(move) : move;
}

/** A creature that does nothing else can run twice its move. */
export const runOf = (world: World, creature: Creature): number => 2 * moveOf(world, creature);

const MENTAL: readonly Tag[] = ["sleep", "hold", "fear", "charm"];
const UNLIVING: readonly Tag[] = [...MENTAL, "death", "backstab"];
const THOUGHTLESS: readonly CreatureType[] = ["construct", "slime", "plant"];

/** What OED spares a whole family of creatures. Whatever a priest can turn is undead, whichever source it is from. */
function familyImmunities(world: World, kind: MonsterKind): readonly Tag[] | undefined {
  if (kind.type === "undead" || traitsOfKind(kind).some(({ turnable }) => turnable)) return UNLIVING;
  if (!followsOed(world, kind)) return undefined;
  return kind.mind === "mindless" || THOUGHTLESS.includes(kind.type) ? MENTAL : undefined;
}

export function shares(list: readonly Tag[] | undefined, tags: readonly Tag[]): boolean {
  if (list) for (const tag of tags) if (list.includes(tag)) return true;
  return false;
}

export function isImmune(world: World, creature: Creature, tags: readonly Tag[]): boolean {
  if (tags.length === 0) return false;
  if (creature.side === "monsters") {
    const kind = kindOf(world, creature);
    let familyHolds = true;
    for (const trait of traitsOfKind(kind)) {
      const immune = trait.immunity?.(tags);
      if (immune) return true;
      if (immune === false) familyHolds = false;
    }
    if (familyHolds && shares(familyImmunities(world, kind), tags)) return true;
  }
  return influencesOn(world, creature).some(({ immune }) => shares(immune, tags));
}

/** Whether it takes only half damage. */
export const isResistant = (world: World, creature: Creature, tags: readonly Tag[], plus = 0): boolean =>
  tags.length > 0 &&
  (traitsOf(world, creature).some((trait) => trait.halves?.(tags, plus)) ||
    influencesOn(world, creature).some(({ resists }) => shares(resists, tags)));
