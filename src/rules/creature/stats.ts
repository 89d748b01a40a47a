import { entry } from "../../content/content.ts";
import type { HeroClass, Skill } from "../../content/schema/heroes.ts";
import type { Tag } from "../../content/schema/terms.ts";
import type { World } from "../game.ts";
import { sum } from "../lists.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import { DEFAULT_MOVE, POUNDS_PER_STRENGTH } from "../tuning.ts";
import { conditionTotal, conditionWith, kindOfCondition } from "./conditions.ts";
import { kindOf, traitOf } from "./monsters.ts";

const UNARMOURED = 10;
const MODIFIER_STEPS = [4, 6, 9, 13, 16, 18];

export const modifierOf = (score: number): number => MODIFIER_STEPS.filter((step) => score >= step).length - 3;

export const classOf = (world: World, hero: Hero): HeroClass => entry(world.content.classes, hero.class);
export const hasSkill = (world: World, hero: Hero, skill: Skill): boolean =>
  classOf(world, hero).skills.includes(skill);

export function thac0Of(world: World, creature: Creature): number {
  if (creature.side === "monsters") return kindOf(world, creature).thac0;
  const [gained, perLevels] = classOf(world, creature).attackRate;
  return 20 - Math.floor((creature.level * gained) / perLevels);
}

export function saveOf(world: World, creature: Creature): number {
  const base = creature.side === "monsters" ? kindOf(world, creature).save : 17 - Math.floor(creature.level / 2);
  return base - conditionTotal(world, creature, "save");
}

function heroArmour(world: World, hero: Hero): number {
  let ac = UNARMOURED;
  for (const item of hero.items) {
    if (!item.equipped) continue;
    const kind = entry(world.content.items, item.kind);
    if (kind.kind === "armour") ac -= UNARMOURED - (kind.ac ?? UNARMOURED);
    if (kind.kind === "shield") ac -= kind.ac ?? 0;
    if (kind.ac !== undefined) ac -= item.plus ?? 0;
  }
  return ac - modifierOf(hero.scores.dex);
}

function monsterArmour(world: World, monster: Monster, attacker?: Creature): number {
  if (monster.tally.unarmoured) return UNARMOURED;
  const airborne = traitOf(world, monster, "airborne");
  if (airborne && !monster.tally.landed) return airborne.ac;
  const front = traitOf(world, monster, "armoured-front");
  return front && attacker && monster.facing === attacker.id ? front.ac : kindOf(world, monster).ac;
}

export function armourOf(world: World, creature: Creature, attacker?: Creature): number {
  const base = creature.side === "party" ? heroArmour(world, creature) : monsterArmour(world, creature, attacker);
  return base + conditionTotal(world, creature, "ac");
}

export const loadOf = (world: World, hero: Hero): number =>
  sum(hero.items, (item) => item.count * entry(world.content.items, item.kind).weight);

/** The pounds a hero carries at full speed. Up to twice that goes at half speed. */
export const capacityOf = (world: World, hero: Hero): number =>
  Math.floor((hero.scores.str * POUNDS_PER_STRENGTH) / (conditionWith(world, hero, "small") ? 2 : 1));
export const isBurdened = (world: World, hero: Hero): boolean => loadOf(world, hero) > capacityOf(world, hero);

/** Halves round down, to no less than 1. */
export const half = (amount: number): number => Math.max(1, Math.floor(amount / 2));

export function moveOf(world: World, creature: Creature): number {
  if (creature.side === "monsters") return kindOf(world, creature).fly ?? kindOf(world, creature).move;
  const move = Math.max(1, DEFAULT_MOVE - creature.markers.exhaustion);
  return isBurdened(world, creature) ? half(move) : move;
}

/** A creature that does nothing else can run twice its move. */
export const runOf = (world: World, creature: Creature): number => 2 * moveOf(world, creature);

export function isImmune(world: World, creature: Creature, tags: readonly Tag[]): boolean {
  const blocks = (immune: readonly Tag[] | undefined): boolean => immune?.some((tag) => tags.includes(tag)) ?? false;
  const nature = traitOf(world, creature, "immune");
  return (
    (blocks(nature?.to) && !blocks(nature?.except)) ||
    creature.conditions.some((condition) => blocks(kindOfCondition(world, condition).immune))
  );
}
